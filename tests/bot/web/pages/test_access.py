import re
import time

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.storage.sign_ins import new_link, sign_ins
from bot.web.pages import limits
from tests.bot.web.pages.conftest import Visitor

OPENABLE = ("/search", "/diagnose", "/causes")
CHROME = "text/html,application/xhtml+xml,image/avif,*/*;q=0.8,application/signed-exchange;v=b3;q=0.7"


def page_requests(bot):
    """Every method of every page, so that a new page is covered too."""
    for rule in bot.web.application.url_map.iter_rules():
        if rule.endpoint.startswith("pages.") and not rule.endpoint.startswith(
            ("pages.access", "pages.static")
        ):
            yield from (
                (method, re.sub("<.*?>", "1", rule.rule)) for method in rule.methods & {"GET", "POST"}
            )


def test_every_page_needs_signing_in(bot):
    requests = list(page_requests(bot))
    assert ("POST", "/diagnose") in requests
    assert {bot.web.open(path, method=method).location for method, path in requests} == {"/sign-in"}


def test_opening_the_public_pages_opens_no_other(stranger):
    for method, path in page_requests(stranger.bot):
        is_closed = stranger.client.open(path, method=method).location == "/sign-in"
        assert is_closed != path.startswith(OPENABLE), path


def test_no_form_is_taken_without_its_token(maintainer):
    posts = [path for method, path in page_requests(maintainer.bot) if method == "POST"]
    assert {maintainer.client.post(path).status_code for path in [*posts, "/sign-out"]} == {400}


def test_another_visitors_token_is_refused(maintainer):
    token = re.search(r'csrf_token" value="([^"]+)', Visitor(maintainer.bot).sign_in().get("/search").text)[1]
    assert maintainer.post("/diagnose", log="Killed", csrf_token=token).status_code == 400


def test_a_link_signs_in_one_browser(bot):
    link, first, second = new_link(bot.engine), Visitor(bot), Visitor(bot)
    cookie = first.get(link).headers["Set-Cookie"]
    assert all(flag in cookie for flag in ("HttpOnly", "SameSite=Lax"))
    assert first.get("/search").status_code == 200
    assert second.get(link).status_code == 403
    assert second.get("/search").status_code == 303


def test_behind_https_the_cookie_is_secure(bot):
    assert (
        "Secure"
        in bot.web.get(new_link(bot.engine), headers={"X-Forwarded-Proto": "https"}).headers["Set-Cookie"]
    )


def test_links_and_sessions_expire(maintainer, bot):
    link = new_link(bot.engine)
    with bot.engine.begin() as connection:
        assert link.rpartition("/")[2] not in str(connection.execute(sign_ins.select()).all())
        connection.execute(sign_ins.update().values(expires_at=time.time() - 1))
    assert maintainer.get("/search").status_code == 303
    assert maintainer.get(link).status_code == 403


def test_a_copied_cookie_ends_with_signing_out(maintainer):
    copy = Visitor(maintainer.bot)
    copy.client.set_cookie("trainmedic", maintainer.client.get_cookie("trainmedic").value)
    assert copy.get("/search").status_code == 200
    maintainer.post("/sign-out")
    assert copy.get("/search").status_code == 303


def test_a_session_holds_in_another_process(maintainer, start_bot):
    elsewhere = Visitor(start_bot(TRAINMEDIC_HOME=str(maintainer.bot.settings.home)))
    elsewhere.client.set_cookie("trainmedic", maintainer.client.get_cookie("trainmedic").value)
    assert elsewhere.get("/search").status_code == 200


def test_the_command_gives_a_link_and_takes_sessions_back(bot):
    def run(*arguments):
        return CliRunner().invoke(main, ["sign-in", *arguments], env=bot.environ).output.strip()

    visitor = Visitor(bot)
    visitor.get(run("--url", "https://medic.example.com/").removeprefix("https://medic.example.com"))
    assert visitor.get("/search").status_code == 200
    assert run("--revoke") == "Sessions and links ended: 1."
    assert visitor.get("/search").status_code == 303


@pytest.mark.parametrize("path", ["/search", "/causes/nothing", "/nothing", "/sign-in"])
def test_pages_and_errors_allow_nothing_from_elsewhere(stranger, path):
    response = stranger.client.get(path, headers={"Accept": "text/html"})
    policy = response.headers["Content-Security-Policy"]
    assert response.mimetype == "text/html"
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_a_flood_of_searches_is_refused_and_other_pages_stay(stranger, monkeypatch):
    monkeypatch.setitem(limits.HEAVY_A_MINUTE, False, 2)
    assert [stranger.get("/search", q="memory").status_code for _ in range(3)] == [200, 200, 429]
    assert stranger.get("/causes").status_code == 200
    assert stranger.sign_in().get("/search", q="memory").status_code == 200


@pytest.mark.parametrize(
    ("accept", "mimetype"),
    [("*/*", "application/json"), ("application/json", "application/json"), (CHROME, "text/html")],
)
@pytest.mark.parametrize("path", ["/nothing", "/sign-out"])
def test_only_a_browser_gets_a_page_for_an_address_that_leads_nowhere(bot, path, accept, mimetype):
    assert bot.web.get(path, headers={"Accept": accept}).mimetype == mimetype


@pytest.mark.parametrize("address", ["/causes/a%0D%0Ab", "/causes/a%3Fb%23c%25", "/search?q=a%26b+c"])
def test_signing_in_leads_to_the_very_address_that_was_asked_for(bot, address):
    bot.web.get(address)
    assert bot.web.get(new_link(bot.engine)).location == address
