import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.storage.sign_ins import new_link
from knowledge.threads import ThreadComment
from tests.bot.conftest import OUT_OF_MEMORY
from tests.bot.web.pages.browser.conftest import press, shown
from tests.bot.web.pages.conftest import solved_thread, store

pytestmark = [pytest.mark.system, pytest.mark.xdist_group("browser")]

FRAMES = "".join(
    f'  File "/home/user/trainer/stage_{n}.py", line {n}, in forward\n    return inner(batch)\n'
    for n in range(60)
)
NO_LABELS = f"Traceback (most recent call last):\n{FRAMES}KeyError: 'labels'"
BARS = "".join(f"Loading shards: {n}%|{'█' * 150}| {n}/100 [00:01<00:00]\n" for n in range(12))


def search(page, text, path="/search", button="Search"):
    page.goto(path)
    page.get_by_role("textbox", name="A few words").fill(text)
    press(page, button)


def titles(page):
    return page.locator(".hit h2").all_inner_texts()


def diagnose(page, text="", **files):
    if files:
        chosen = [
            {"name": f"{name}.log", "mimeType": "text/plain", "buffer": log.encode()}
            for name, log in files.items()
        ]
        page.get_by_label("choose files").set_input_files(chosen)
    page.get_by_label("Paste a log").fill(text)
    press(page, "Diagnose")
    return page.locator(".reply").inner_text()


@pytest.mark.parametrize("log", [NO_LABELS, BARS + NO_LABELS], ids=["long", "bars"])
def test_a_long_log_finds_what_the_command_line_finds(page, bot, log):
    others = [
        solved_thread(n, f"Crash {n}", body=f"Traceback (most recent call last):\n{FRAMES}OSError: {n}")
        for n in range(1, 6)
    ]
    store(bot, *others, solved_thread(6, "No labels", body=NO_LABELS.replace(FRAMES, FRAMES[-160:])))
    printed = CliRunner().invoke(main, ["search", "-", "--json"], input=log, env=bot.environ).stdout
    search(page, log)
    assert titles(page) == [hit["title"] for hit in json.loads(printed)["results"]]
    assert "No labels" in titles(page)


def test_code_in_a_fix_is_shown_as_code(page, bot):
    fix = 'Install `"numpy>=1.26,<2"` and set this:\n```python\nif memory < 2**20:\n    stop()\n```'
    comments = (ThreadComment(fix, "keeper", "OWNER"), ThreadComment("Thanks, that fixed it!", "reporter"))
    store(bot, solved_thread(1, comments=comments))
    search(page, "numpy memory")
    assert page.locator(".fix code").all_inner_texts() == [
        '"numpy>=1.26,<2"',
        "if memory < 2**20:\n    stop()",
    ]


def test_an_abbreviation_finds_the_threads_with_fixes_first_a_count_and_more_pages(page, bot):
    unsolved = [solved_thread(n, "CUDA out of memory", comments=()) for n in range(4, 81)]
    store(bot, *(solved_thread(n, "Training stops") for n in (1, 2, 3)), *unsolved)
    search(page, "OOM")
    assert "80 threads, 3 with a fix." in shown(page)
    assert titles(page)[:4] == ["Training stops"] * 3 + ["CUDA out of memory"]
    for _ in range(3):
        press(page, "Next", "link")
    assert len(titles(page)) == 5 and "Next" not in shown(page)


def test_after_going_back_a_file_does_not_go_along_with_the_next_log(page):
    page.goto("/diagnose")
    assert "out of memory" in diagnose(page, train=OUT_OF_MEMORY)
    page.go_back()
    assert "KeyError: 'labels'" in diagnose(page, NO_LABELS)
    assert "out of memory" not in page.get_by_label("Paste a log").input_value()


def test_every_file_is_read(page):
    page.goto("/diagnose")
    survivor = (
        "RuntimeError: NCCL communicator was aborted on rank 0. Watchdog caught collective operation timeout"
    )
    assert "the GPU ran out of memory" in diagnose(page, rank0=survivor, rank1=OUT_OF_MEMORY)


@pytest.mark.parametrize("given", [{"text": OUT_OF_MEMORY}, {"train": OUT_OF_MEMORY}], ids=["pasted", "file"])
def test_going_back_from_a_cause_shows_the_diagnosis_with_its_text_to_add_to(page, given):
    page.goto("/diagnose")
    diagnose(page, **given)
    press(page, "About this cause", "link")
    page.go_back()
    assert "the GPU ran out of memory" in shown(page)
    text = page.get_by_label("Paste a log").input_value()
    assert text == OUT_OF_MEMORY
    assert "out of memory" in diagnose(page, f"python train.py --batch_size 48\n{text}")
    assert "batch_size 48" in shown(page).partition("What was read")[2]


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        ("ModuleNotFoundError: No module named 'albumentations'", "package-not-installed"),
        ("RuntimeError: DataLoader worker (pid 4121) is killed by signal: Bus error.", "shared-memory-full"),
        (OUT_OF_MEMORY, "gpu-out-of-memory"),
    ],
    ids=["package", "bus-error", "log"],
)
def test_a_real_error_finds_its_cause_alone(page, error, cause):
    search(page, error, "/causes", "Filter")
    assert "This matches" in shown(page) and "1 cause in 1 kind." in shown(page)
    assert page.locator(".columns a").get_attribute("href") == f"/causes/{cause}"


def test_a_causes_page_says_when_each_step_is_given(page):
    page.goto("/causes/gpu-out-of-memory")
    assert "Only if the " in shown(page) and "where it applies" not in shown(page)


def test_an_unknown_address_gets_a_page(page):
    assert page.goto("/nothing").status == 404
    assert shown(page).startswith("Not Found")
    press(page, "To the first page", "link")
    assert "Search past resolutions" in shown(page)


def test_signing_in_leads_to_the_page_that_was_asked_for(signed_out, bot):
    signed_out.goto("/maintainer/activity?status=posted")
    assert shown(signed_out).startswith("Sign in")
    signed_out.goto(new_link(bot.engine))
    assert "Nothing matches these filters." in shown(signed_out)
