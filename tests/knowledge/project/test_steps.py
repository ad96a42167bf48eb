import pytest

from classifier.reading import read_report
from knowledge.causes.base import load_knowledge
from knowledge.project.project import Project
from knowledge.project.snapshot import Snapshot

PROJECT = Project.of(Snapshot({"requirements.txt": "torch>=1.13,<2.0\nnumpy<1.24\n"}))
NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"


def steps(error, versions):
    report = read_report("It crashes", f"```\n{error}\n```\n{versions}")
    return PROJECT.inform(load_knowledge().assess(report))[0].checklist


@pytest.mark.parametrize(
    ("error", "versions", "general"),
    [
        ("AttributeError: module 'torch' has no attribute 'compile'", "torch 1.10.0", "Upgrade torch"),
        ("AttributeError: module 'numpy' has no attribute 'float'", "numpy 1.26.4", "the project names"),
        ("RuntimeError: Numpy is not available", "numpy 2.0.1, torch 1.13.1", "numpy<2"),
    ],
)
def test_no_general_step_names_another_version_of_the_same_package(error, versions, general):
    first, *rest = steps(error, versions)
    assert first.startswith("Install what the project supports")
    assert general not in " ".join(rest)


def test_a_card_that_needs_a_newer_build_is_not_sent_to_an_older_one():
    found = steps(NO_KERNEL, "torch 2.4.0 on an RTX 5090")
    assert "2.7 or newer" in found[0]
    assert "<2.0" not in " ".join(found)


def test_a_changelog_item_is_quoted_without_its_link():
    item = "- Fix KeyError: 'n_rounds' ([#52](https://github.com/lab/tabkit/pull/52))"
    project = Project.of(Snapshot({"CHANGELOG.md": f"## 0.5.0\n{item}\n"}, "lab/tabkit"))
    report = read_report("It crashes", "```\nKeyError: 'n_rounds'\n```\ntabkit==0.4.0")
    assert project.inform(load_knowledge().assess(report))[0].checklist[0].endswith("'n_rounds' (#52)`.")
