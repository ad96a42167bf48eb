"""The pages of `trainmedic demo --serve`, in real Chromium. SCREENSHOTS names a folder for pictures."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.bot.conftest import OUT_OF_MEMORY
from tests.bot.web.pages.browser.conftest import PATIENCE_MS, press, shown

pytestmark = [pytest.mark.system, pytest.mark.xdist_group("browser")]

LOG = f"python train.py --batch_size 64 --fp16\ntorch 2.4.1\n{OUT_OF_MEMORY}"
REPOSITORIES = {"Post": "example/in-preview#1", "Retry": "example/flaky#1"}
# The texts whose contrast with their ground is under WCAG's 4.5.
FAINT_TEXTS = """() => {
  const light = (colour) => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map((v) => v / 255)
      .map((v) => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ground = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour.startsWith("rgba") ? ground(node.parentElement) : colour;
  };
  return [...document.querySelectorAll("body *:not(svg *)")]
    .filter((node) => [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim()))
    .filter((node) =>
      Math.abs(Math.log(light(getComputedStyle(node).color) / light(ground(node)))) < Math.log(4.5))
    .map((node) => node.textContent);
}"""
UNNAMED_FIELDS = """() => [...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
  .filter((field) => !field.labels.length && !field.ariaLabel).map((field) => field.name)"""


@pytest.fixture(scope="module")
def link():
    command = [sys.executable, "-m", "bot", "demo", "--serve"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            yield next(line.strip() for line in demo.stdout if "/sign-in/" in line)
        finally:
            demo.terminate()
    assert demo.returncode == 0


@pytest.fixture(scope="module")
def open_page(link, chromium):
    origin, first = link.partition("/sign-in")[0], chromium.new_context()
    first.new_page().goto(link, timeout=PATIENCE_MS)

    def open_page(**options):
        context = chromium.new_context(base_url=origin, **{"storage_state": first.storage_state()} | options)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.troubles = []
        page.on("console", lambda message: page.troubles.append(message.text))
        page.on("pageerror", lambda error: page.troubles.append(str(error)))
        page.on("request", lambda sent: sent.url.startswith(origin) or page.troubles.append(sent.url))
        return page

    return open_page


def tour(page):
    """Go to every page in turn, and yield its name."""
    page.goto("/maintainer")
    tabs = page.locator("main a[href^='/maintainer/']").evaluate_all(
        "links => links.map((link) => link.pathname)"
    )
    assert len(tabs) > 5
    fixed = ["/search?q=out+of+memory", "/causes", "/causes/name-not-defined", "/runs", "/runs/2", "/runs/3"]
    for path in ["/maintainer", *dict.fromkeys(tabs), *fixed, "/diagnose"]:
        assert page.goto(path).status == 200, path
        yield path
    page.get_by_label("Paste a log").fill(LOG)
    press(page, "Diagnose")
    expect(page.locator(".log mark")).to_be_visible()
    yield "diagnosis"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [1280, 360])
def test_every_page_is_filled_legible_and_self_contained(open_page, scheme, width):
    page = open_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    for name in tour(page):
        page.locator("details").evaluate_all("folds => folds.forEach((fold) => { fold.open = true })")
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(
                path=Path(folder, f"{'-'.join(re.findall('[a-z0-9]+', name))}-{scheme}-{width}.png"),
                full_page=True,
            )
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        assert (page.evaluate(FAINT_TEXTS), page.evaluate(UNNAMED_FIELDS), page.troubles) == ([], [], []), (
            name
        )
        assert (page.locator("h1").count(), page.locator(".empty").count()) == (1, 0), name
    is_dark = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128")
    assert is_dark == (scheme == "dark")


def test_a_search_takes_only_the_keyboard(open_page):
    page = open_page()
    page.goto("/search")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    page.keyboard.type("bus error in docker\n")
    expect(page.locator(".fix").first).to_contain_text("--shm-size=8g")


def test_a_dropped_file_is_diagnosed_and_its_markup_stays_text(open_page):
    page = open_page()
    page.goto("/diagnose")
    carried = page.evaluate_handle(
        "(log) => { const data = new DataTransfer(); "
        "data.items.add(new File([log], 'a.log')); return data; }",
        f"<img src=x onerror=alert(1)>\n{LOG}",
    )
    page.dispatch_event("body", "drop", {"dataTransfer": carried})
    expect(page.locator(".reply")).to_contain_text("the GPU ran out of memory")
    expect(page.locator(".log")).to_contain_text("<img src=x onerror=alert(1)>")
    assert (page.locator("main img").count(), page.troubles) == (0, [])


def test_the_forms_work_without_scripts(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/diagnose")
    page.get_by_label("choose files").set_input_files(
        {"name": "a.log", "mimeType": "text/plain", "buffer": LOG.encode()}
    )
    page.get_by_role("button", name="Diagnose").click()
    expect(page.locator("aside")).to_contain_text("batch_size")


@pytest.mark.parametrize(
    ("path", "button"), [("/maintainer/previews", "Post"), ("/maintainer/parked", "Retry")]
)
def test_a_maintainers_button_does_its_work(open_page, path, button):
    page = open_page()
    page.goto(path)
    page.get_by_role("button", name=button).first.click()
    expect(page.get_by_role("status").first).to_be_visible()
    for _ in range(PATIENCE_MS // 250):
        if (
            page.goto("/maintainer/activity?status=posted")
            and REPOSITORIES[button] in page.locator("main").inner_text()
        ):
            return
        page.wait_for_timeout(500)
    pytest.fail("nothing was posted")


def test_whoever_signs_out_of_the_demo_has_a_way_back_in(open_page):
    page = open_page(storage_state=None)
    page.goto("/runs")
    press(page, "Get a sign-in link", "link")
    press(page, "Sign out")
    press(page, "Get a sign-in link", "link")
    assert "Search past resolutions" in shown(page)


@pytest.mark.parametrize(
    ("path", "name"), [("/search?q=bus+error", "Read the comment"), ("/maintainer/votes", "example/trainer#")]
)
def test_a_threads_link_leads_to_the_thread(open_page, path, name):
    page = open_page()
    page.goto(path)
    press(page, name, "link")
    assert "stand-in for GitHub: example/trainer#" in page.locator("body").inner_text()


def test_activity_gives_the_result_of_a_run_and_a_link_to_it(open_page):
    page = open_page()
    page.goto("/maintainer/activity")
    assert "Run 2: Reproduced on branch main; not reproduced on branch short-batch" in shown(page)
    assert "Queued" not in page.locator(".list").inner_text()
    press(page, "Run 2", "link")
    assert page.url.endswith("/runs/2")
