import pytest

from classifier.reading import read_report
from knowledge.project.docs.finding import Docs, is_doc
from knowledge.project.snapshot import Snapshot

README = """# Finch
Finch trains bird song models with little GPU memory, and its loss is robust.

## Installing apex
Build it from source.

## Troubleshooting
### Out of memory
Lower `batch_size`.

### Loss becomes NaN
Turn off half precision.

### Hangs while downloading
Use the mirror.

### Empty clips
You may see `ValueError: clip 12 is shorter than the analysis window`. Remove that clip.

### Wrong column
`KeyError: 'species'` means that the table has no header.

### Unreadable audio
`AttributeError: 'NoneType' object has no attribute 'shape'` means that a file could not be decoded.

### "invalid device function"
Rebuild the kernels.
"""
NO_LIBRARY = "cannot open shared object file: No such file or directory"
OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."


def section(error, kind, files=None, title="Training fails"):
    body = (
        f'```\nTraceback (most recent call last):\n  File "train.py", line 3, in main\n    go()\n{error}\n```'
    )
    return Docs(Snapshot(files or {"README.md": README})).section_for(read_report(title, body), kind)


@pytest.mark.parametrize(
    ("error", "kind", "heading"),
    [
        (OOM, "gpu-oom", "Out of memory"),
        ("ValueError: clip 907 is shorter than the analysis window", "data", "Empty clips"),
        ("KeyError: 'species'", "data", "Wrong column"),
        ("AttributeError: 'NoneType' object has no attribute 'shape'", "data", "Unreadable audio"),
        ("RuntimeError: CUDA error: invalid device function", "gpu-setup", '"invalid device function"'),
    ],
)
def test_the_section_that_quotes_the_error_is_found(error, kind, heading):
    assert section(error, kind).heading == heading


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        ("KeyError: 'duration'", "data"),
        ("ValueError: the analysis window must be a power of two", "config"),
        ("AttributeError: 'NoneType' object has no attribute 'close'", "code"),
        ("AttributeError: 'list' object has no attribute 'shape'", "code"),
        ("ModuleNotFoundError: No module named 'librosa'", "dependency"),
        ("RuntimeError: CUDA error: invalid device ordinal", "gpu-setup"),
        ("FloatingPointError: loss is nan at step 40", "numerical"),
        ("ModuleNotFoundError: No module named 'apex'", "dependency"),
        ("MemoryError", "host-oom"),
        ("KeyboardInterrupt", "hang"),
    ],
)
def test_a_shared_topic_or_exception_type_is_not_enough(error, kind):
    assert section(error, kind) is None


def test_memory_needs_a_heading_and_not_a_boast():
    boast = {"README.md": "# Finch\n## Features\nStreaming means that you never run out of memory.\n"}
    assert section(OOM, "gpu-oom", boast) is None


def test_a_message_that_countless_faults_share_is_not_linked():
    error = "IndexError: list index out of range"
    assert section(error, "index", {"FAQ.md": f"# FAQ\n## Unknown atoms\n`{error}`\n"}) is None


def test_a_restructured_page_is_read_too():
    page = "Loading\n-------\n\n``OSError: Unable to open file (file signature not found)``\n    Fetch it.\n"
    error = "OSError: Unable to synchronously open file (file signature not found)"
    assert section(error, "data", {"docs/troubleshooting.rst": page}).heading == "Loading"


def test_translations_and_changelogs_do_not_win():
    page = "# CUDA out of memory\nLower the batch size.\n"
    files = {"docs/zh_cn/faq.md": page, "CHANGELOG.md": page, "README.md": README}
    assert section(OOM, "gpu-oom", files).path == "README.md"


def test_one_examples_readme_is_linked_only_for_reports_about_it():
    files = {"examples/sparrow/README.md": "# Out of memory\nLower the batch size.\n"}
    assert section(OOM, "gpu-oom", files) is None
    assert section(OOM, "gpu-oom", files, title="Sparrow fails").line == 1


@pytest.mark.parametrize(
    "unit", ["[", "`", "**a", "<summary>", "- a\n", "# a\n", "if oom ", "a/", "<h1>", "\n"]
)
def test_a_degenerate_page_does_not_hide_the_others(unit):
    files = {"docs/faq.md": unit * (20_000 // len(unit)), "README.md": README}
    assert section("KeyError: 'species'", "data", files).heading == "Wrong column"


def test_one_word_of_an_examples_folder_does_not_make_a_report_about_it():
    files = {"examples/song_model/README.md": "# Out of memory\nLower the batch size.\n"}
    assert section(OOM, "gpu-oom", files, title="My model fails") is None
    assert section(OOM, "gpu-oom", files, title="song_model fails").line == 1


@pytest.mark.parametrize(
    ("quoted", "error", "is_linked"),
    [
        ("No module named 'wren.ops'", "ModuleNotFoundError: No module named 'wren.ops'", True),
        (
            "ImportError: wren.ops is wanted. Module named 'wren.ops'",
            "ImportError: No module named 'wren'",
            False,
        ),
        (f"libfft.so.2: {NO_LIBRARY}", f"ImportError: [pid=3] libfft.so.3: {NO_LIBRARY}", True),
        (f"libfft.so.2: {NO_LIBRARY}", f"ImportError: /opt/adam.so: {NO_LIBRARY}", False),
        (
            "ValueError: no head XYZ for this kind of net",
            "ValueError: no head a.b.C for this kind of net",
            True,
        ),
        ("cannot open xxx.so", f"ImportError: libfft.so.3: {NO_LIBRARY}", True),
        (
            "[Errno 2] No such file or directory: 'a.csv'",
            "OSError: [Errno 2] No such file or directory",
            False,
        ),
    ],
)
def test_the_name_in_a_message_must_be_the_same_or_left_blank(quoted, error, is_linked):
    assert bool(section(error, "dependency", {"FAQ.md": f'# FAQ\n## "{quoted}"\nRebuild.\n'})) is is_linked


def test_which_files_are_docs():
    docs = ["README", "FAQ.md", "docs/a/b.rst", "docs/notes.txt", "site/help.mdx", "docs/faq.qmd"]
    others = ["CHANGELOG.md", "LICENSE.md", "docs/requirements.txt", ".github/ISSUE_TEMPLATE/bug.md", "a.py"]
    assert [path for path in docs + others if is_doc(path)] == docs
