import pytest

from classifier.logs.types import LoggedError
from knowledge.project.changes import Change
from knowledge.project.fixes import Fixes
from knowledge.project.snapshot import Release
from knowledge.project.sources import Location
from knowledge.project.versions import OwnVersion

RELEASES = [Release("v1.2.0", "2025-03-01T00:00:00Z"), Release("v1.1.0", "2025-01-01T00:00:00Z")]
OLD = OwnVersion("trainer", "1.1.0", False, "1.2.0", "older", "2025-01-01T00:00:00Z")
CURRENT = OwnVersion("trainer", "1.2.0", False, "1.2.0", "current", "2025-03-01T00:00:00Z")
KEY_ERROR = "KeyError: 'loss_mask'"
OUT_OF_MEMORY = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 10 GiB total capacity)"


def at(state="same"):
    return Location("trainer/batching.py", 3, "x", "pad_batch", state, True, False, state == "same", False)


def fix_for(message, title, merged="2025-02-01T00:00:00Z", version=OLD, state="same", **options):
    fixes = Fixes([Change("pull", "pull/1", title, at=merged)], RELEASES)
    options.setdefault("is_general", message == OUT_OF_MEMORY)
    return fixes.for_error(LoggedError(message, 1, message), at(state), version, **options)


@pytest.mark.parametrize(
    ("message", "title"),
    [
        (KEY_ERROR, "Fix KeyError: 'loss_mask' with packed samples"),
        (KEY_ERROR, "Handle a missing `loss_mask` in pad_batch, which crashed"),
        ("IndexError: list index out of range", "Fix an IndexError in pad_batch"),
        ("IndexError: list index out of range", "Fix 'list index out of range' when batching"),
        (
            "ValueError: too few frames in clip 12 for a window of 16",
            'Avoid "too few frames in clip 3 for a window of 8"',
        ),
        (OUT_OF_MEMORY, "Fix CUDA out of memory. Tried to allocate 8 GiB in pad_batch"),
    ],
)
def test_a_change_that_names_the_error_is_its_fix(message, title):
    assert fix_for(message, title).tag == "v1.2.0"


@pytest.mark.parametrize(
    ("message", "title"),
    [
        (KEY_ERROR, "Fix KeyError: 'labels' in pad_batch"),
        (KEY_ERROR, "Add loss_mask to the samples"),
        (KEY_ERROR, "Fix the docs of loss_mask"),
        ("IndexError: list index out of range", "Fix IndexError: list index out of range in the plotter"),
        ("IndexError: list index out of range", "Fix a typo in pad_batch"),
        (OUT_OF_MEMORY, "Fix CUDA out of memory. Tried to allocate 8 GiB when exporting"),
    ],
)
def test_a_change_about_something_close_is_not(message, title):
    assert fix_for(message, title) is None


def test_a_fix_merged_after_the_last_release_is_on_the_default_branch():
    fix = fix_for(KEY_ERROR, f"Fix {KEY_ERROR}", merged="2025-04-01T00:00:00Z", version=CURRENT)
    assert (fix.tag, fix.is_surely_newer) == (None, True)


def test_a_fix_in_the_reporters_version_is_none():
    assert fix_for(KEY_ERROR, f"Fix {KEY_ERROR}", version=CURRENT) is None


def test_without_a_version_only_a_changed_line_suggests_the_fix():
    assert fix_for(KEY_ERROR, f"Fix {KEY_ERROR}", version=None) is None
    assert fix_for(KEY_ERROR, f"Fix {KEY_ERROR}", version=None, state="changed").is_surely_newer is False


def test_a_pull_request_that_closes_an_issue_with_this_error_counts():
    assert fix_for(KEY_ERROR, "Rework the collator, fixes #40", same_threads={40})
    assert fix_for(KEY_ERROR, "Rework the collator, fixes #41", same_threads={40}) is None
