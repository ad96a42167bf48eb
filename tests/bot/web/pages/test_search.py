import pytest

from tests.bot.web.pages.conftest import solved_thread, store


def test_the_fix_comes_before_the_excerpt_and_matches_are_marked(maintainer):
    store(maintainer.bot, solved_thread(1))
    page = maintainer.get("/search", q="out of memory").text
    assert (
        page.index("Confirmed fix")
        < page.index("to 4 to fix the <mark>memory</mark>")
        < page.index("RuntimeError")
    )


@pytest.mark.parametrize(
    ("filters", "shown"),
    [
        ({}, {1, 2, 3}),
        ({"repo": "example/other"}, {3}),
        ({"is": "unresolved"}, {2}),
        ({"kind": "shape"}, set()),
        ({"before": "2025-02-01"}, {1, 3}),
    ],
)
def test_filters_narrow_the_results(maintainer, filters, shown):
    late = solved_thread(2, comments=(), created_at="2025-03-01T00:00:00Z")
    store(maintainer.bot, solved_thread(1), late, solved_thread(3, repo="example/other"))
    page = maintainer.get("/search", q="out of memory", **filters).text
    assert {number for number in (1, 2, 3) if f"/issues/{number}" in page} == shown


def test_a_stranger_learns_nothing_of_a_private_repository(stranger):
    store(stranger.bot, solved_thread(1), solved_thread(2, repo="example/secret", private=True))
    page = stranger.get("/search", q="out of memory").text
    assert "example/trainer" in page
    assert "secret" not in page + stranger.get("/diagnose").text
    hidden, absent = (
        stranger.get("/search", q="memory", repo=name) for name in ("example/secret", "example/none")
    )
    assert (hidden.status_code, hidden.text) == (400, absent.text)
    assert "example/secret#2" in stranger.sign_in().get("/search", q="out of memory").text


def test_markup_and_script_addresses_stay_text(maintainer):
    store(maintainer.bot, solved_thread(1, "<img src=x onerror=alert(1)> memory", url="javascript:alert(1)"))
    page = maintainer.get("/search", q='"><img src=x> memory').text
    assert "&lt;<mark>img</mark>" in page
    assert "<img src=x" not in page
    assert "javascript:" not in page


@pytest.mark.parametrize(
    "query", [{"kind": "x"}, {"is": "x"}, {"before": "soon"}, {"q": "memory", "page": "0"}]
)
def test_a_bad_query_is_refused(maintainer, query):
    assert maintainer.get("/search", **query).status_code == 400


def test_a_repository_that_has_turned_private_is_not_even_named(stranger):
    store(stranger.bot, solved_thread(1, repo="example/secret"))
    store(stranger.bot, solved_thread(1, repo="example/secret", private=True))
    for page in (stranger.get("/search", q="memory"), stranger.get("/diagnose")):
        assert "example/secret" not in page.text


def test_a_posted_line_gets_an_address_of_its_own_without_its_secrets(maintainer):
    sent = maintainer.post("/search", q=f" bus error ghp_{'a1' * 18}\r\n", repo="", kind="worker")
    assert sent.status_code == 303
    assert sent.location.startswith("/search?q=bus+error+") and sent.location.endswith("&kind=worker")
    assert "a1a1" not in sent.location


def test_a_line_too_long_for_an_address_is_answered_in_place(maintainer):
    store(maintainer.bot, solved_thread(1))
    assert "/issues/1" in maintainer.post("/search", q="out of memory " + "内存" * 200).text


def test_a_fix_puts_a_thread_first_only_if_it_is_about_the_words(maintainer):
    store(
        maintainer.bot,
        solved_thread(1, "CUDA out of memory", comments=()),
        solved_thread(2, "Training stops"),
        solved_thread(3, "How much memory do the docs need?", body="I would like to build them."),
    )
    page = maintainer.get("/search", q="OOM").text
    assert sorted((1, 2, 3), key=lambda number: page.index(f"/issues/{number}")) == [2, 1, 3]
