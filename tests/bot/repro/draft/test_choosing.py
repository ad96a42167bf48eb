import pytest

from bot.errors import InputError

MAIN = """
import argparse
def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--lr", type=float, default=0.1)
    loss.backward()
"""
PROGRAM = MAIN + 'if __name__ == "__main__":\n    main()\n'
PACKAGE = {"pyproject.toml": '[project]\nname = "tool"\n', "tool/__init__.py": ""}


def test_a_module_that_only_defines_things_is_not_chosen_for_its_name(draft):
    drafted = draft({"train.py": MAIN, "scripts/sft.py": PROGRAM, "scripts/evaluate.py": PROGRAM})
    assert drafted.command == "python scripts/sft.py --lr 0.1"
    assert "# --script drafts another, such as scripts/evaluate.py." in drafted.text


@pytest.mark.parametrize(
    "packaging",
    [
        {"pyproject.toml": '[project]\nname = "tool"\nscripts.tool-fit = "tool.train:main"'},
        {"pyproject.toml": '[tool.poetry]\nname = "tool"\nscripts.tool-fit = "tool.train:main"'},
        {"setup.py": 'setup(name="tool", entry_points={"console_scripts": ["tool-fit = tool.train:main"]})'},
        {"setup.cfg": "[options]\n[options.entry_points]\nconsole_scripts =\n  tool-fit = tool.train:main"},
    ],
)
def test_a_console_script_is_installed_and_run_by_its_name(draft, packaging):
    drafted = draft(packaging | {"src/tool/__init__.py": "", "src/tool/train.py": PROGRAM})
    assert drafted.command == "tool-fit --lr 0.1"
    assert drafted.profile.setup.commands == (("python", "-m", "pip", "install", "-e", "."),)
    assert not drafted.profile.variables


def test_a_file_with_relative_imports_is_run_as_a_module(draft):
    files = {"src/tool/__init__.py": "", "src/tool/train.py": "from . import data\n" + PROGRAM}
    drafted = draft(files)
    assert drafted.command == "python -m tool.train --lr 0.1"
    assert drafted.profile.variables == {"PYTHONPATH": "src"}


def test_a_version_that_comes_from_git_is_made_up_since_a_job_has_no_git(draft):
    packaging = {"pyproject.toml": PACKAGE["pyproject.toml"] + "[tool.setuptools_scm]"}
    (command,) = draft(packaging | {"train.py": PROGRAM}).profile.setup.commands
    assert command[:3] == ("env", "SETUPTOOLS_SCM_PRETEND_VERSION=0.0.0", "python")


def test_a_tool_on_the_side_is_not_taken_for_training(draft):
    with pytest.raises(InputError, match="found no training script"):
        draft({"contrib/overlay.py": 'if __name__ == "__main__":\n    model.train(False)'})


def test_a_named_file_is_drafted_with_a_warning_if_it_seems_to_start_nothing(draft):
    drafted = draft({"train.py": PROGRAM, "other.py": MAIN}, script="other.py")
    assert drafted.command == "python other.py"
    assert "# other.py shows no `__main__` block" in drafted.text


def test_a_named_file_needs_no_suffix_if_it_is_python(draft):
    files = {"bin/fit": "#!/usr/bin/env python3" + PROGRAM, "bin/go": "#!/bin/sh\npython bin/fit"}
    assert draft(files, script="bin/fit").command == "python bin/fit --lr 0.1"
    with pytest.raises(InputError, match="neither a Python file nor a console script"):
        draft(files, script="bin/go")


@pytest.mark.parametrize(
    "text", ["print 'old'", "if a: pass\n" + "elif b: pass\n" * 1500], ids=["old", "deep"]
)
def test_a_script_that_cannot_be_read_is_drafted_with_no_options(draft, text):
    assert draft({"train.py": text + PROGRAM}).command == "python train.py"


def test_circular_imports_and_classes_come_to_an_end(draft):
    files = {
        "a.py": "from b import *\nfrom b import x\nclass A(B): ...\nC = D\nD = C",
        "b.py": "from a import *\nfrom a import x\nclass B(A): ...",
        "train.py": 'from a import *\nif __name__ == "__main__":\n    A(x(), C(), missing())',
    }
    assert draft(files).command == "python train.py"


def test_names_in_the_checkout_cannot_add_settings(draft):
    config = '"a\\ngpus = 8\\n#": ???'
    program = 'import hydra\n@hydra.main(".", "config")\ndef main(c): ...\nmain()'
    assert draft({"train.py": program, "config.yaml": config}).profile.gpus == 0


def test_the_packages_are_the_known_libraries_that_the_project_uses_and_does_not_hide(draft):
    files = {
        "pyproject.toml": '[project]\nname = "trl"\ndependencies = ["Accelerate>=1", "datasets", "odd"]',
        "datasets/__init__.py": "",
        "train.py": "import os, sklearn, datasets, trl\nfrom transformers import Trainer\n" + PROGRAM,
    }
    assert draft(files).profile.packages == ("scikit-learn", "transformers", "accelerate")
