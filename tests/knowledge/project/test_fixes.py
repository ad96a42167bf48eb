import pytest

from classifier.logs.types import LoggedError
from knowledge.project.changes import Change
from knowledge.project.fixes import Fixes
from knowledge.project.snapshot import Release
from knowledge.project.sources.locating import Location
from knowledge.project.versions.own import OwnVersion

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


@pytest.mark.parametrize(
    ("message", "title"),
    [
        (
            "TypeError: f() got an unexpected keyword argument 'https'",
            "Fix a TypeError (https://example.com/1)",
        ),
        (
            "AttributeError: 'NoneType' object has no attribute 'read'",
            "Fix an AttributeError when we read logs",
        ),
        (
            "AttributeError: 'dict' object has no attribute 'float'",
            "Fix 'dict' object has no attribute 'yaml'",
        ),
        ("ModuleNotFoundError: No module named 'keras'", "Fix No module named 'keras.engine'"),
        ("KeyError: 'blocks.85.weight'", "Fix the size of blocks.100.weight"),
        ("IndexError: list index out of range", "Fix an IndexError in the plots, and speed up batching"),
        ("IndexError: list index out of range", "Fix IndexError: too many indices for array in pad_batch"),
        (
            "FileNotFoundError: [Errno 2] No such file or directory: 'data/train.txt'",
            "Fix FileNotFoundError: [Errno 2] No such file or directory: 'git'",
        ),
        (
            "RuntimeError: The size of tensor a (8) must match the size of tensor b (4) at dimension 1",
            "Fix export: The size of tensor a (3) must match the size of tensor b (2) at dimension 1",
        ),
    ],
)
def test_words_that_many_faults_share_are_no_match(message, title):
    assert fix_for(message, title) is None


def test_the_release_notes_of_a_bumped_dependency_are_not_the_projects():
    bump = Change("pull", "pull/1", "Bump datasets from 2.1 to 2.2", f"Fix {KEY_ERROR}", at="2025-02-01")
    error = LoggedError(KEY_ERROR, 1, KEY_ERROR)
    assert Fixes([bump], RELEASES).for_error(error, at(), OLD, is_general=False) is None


@pytest.mark.parametrize(
    ("message", "title"),
    [
        ("IndexError: list index out of range", "Fix a crash of `pad_batch` on empty samples"),
        (KEY_ERROR, "pad_batch no longer needs loss_mask"),
    ],
)
def test_a_mended_function_is_enough_once_the_failing_line_has_changed(message, title):
    assert fix_for(message, title, state="changed").tag == "v1.2.0"
    assert fix_for(message, title) is None


def test_a_crash_of_that_function_that_does_not_name_the_key_is_another():
    assert fix_for(KEY_ERROR, "Fix a crash of `pad_batch` on empty samples", state="changed") is None


@pytest.mark.parametrize(
    "title",
    [
        "Fix a KeyError on missing scores",
        "Fix KeyError without a scores key",
        "Fix KeyError for scores in pad_batch",
    ],
)
def test_a_key_that_is_a_plain_word_counts_where_it_is_meant_as_one(title):
    assert fix_for("KeyError: 'scores'", title)
    assert fix_for("KeyError: 'scores'", "Fix a KeyError when plotting scores") is None
