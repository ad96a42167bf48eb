"""Real Chromium, in front of a bot whose jobs the test runs."""

import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from bot.storage.sign_ins import new_link

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def chromium():
    assert shutil.which("chromium"), "install Debian's chromium"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def signed_out(chromium, bot):
    server = make_server("127.0.0.1", 0, bot.web.application, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    context = chromium.new_context(base_url=f"http://127.0.0.1:{server.port}")
    context.set_default_timeout(PATIENCE_MS)
    yield context.new_page()
    context.close()
    server.shutdown()


@pytest.fixture
def page(signed_out, bot):
    signed_out.goto(new_link(bot.engine))
    return signed_out


def press(page, name, role="button"):
    """Returns once the page that it leads to has loaded."""
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def shown(page):
    return " ".join(page.locator("main").inner_text().split())
