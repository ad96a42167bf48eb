import pytest

from classifier.reading import read_report
from knowledge.advice import Sources, advise
from knowledge.project.changes import Change
from knowledge.project.names import source
from knowledge.project.project import Project
from knowledge.project.snapshot import Snapshot
from knowledge.scoring.selection import select
from tests.knowledge.project.test_statements import FILES, NO_BOOSTER, crash, no_module, said

MODELS = """\
class Base:
    def __init__(self, max_depth=3, max_vocab_size=9): ...
class Forest(Base):
    def __init__(self, n_trees=1, **kwargs):
        super().__init__(**kwargs)
    def grow(self, rounds): ...
class DPOLoss: ...
def masked_mean(): ...
"""
NAMED = FILES | {"tabkit/models.py": MODELS}


def keyword(name, line="Forest"):
    error = f"TypeError: __init__() got an unexpected keyword argument '{name}'"
    return crash(error, "```\nfrom tabkit.models import Forest\n```", line=f"{line}({name}=2)")


def no_name(name, module="tabkit.models"):
    return crash(f"ImportError: cannot import name '{name}' from '{module}'")


def test_a_star_import_shortens_the_new_import():
    assert said(no_name("bars", "tabkit"))["moved-name"].startswith("Use `from tabkit.plots import bars`")


def test_a_lazy_package_that_no_longer_lists_a_name_has_lost_it():
    lazy = "import sys\n_names = {'loop': ['fit']}\nsys.modules[__name__] = Lazy(__name__, _names)\n"
    assert (
        "tabkit.labs import Booster"
        in said(crash(NO_BOOSTER), FILES | {"tabkit/__init__.py": lazy})["moved-name"]
    )


def test_a_module_that_has_moved_is_found():
    found = said(crash(no_module("tabkit.boost"), line="import tabkit.boost"))
    assert found["moved-name"].startswith("Use `from tabkit.labs import boost`")


def test_a_clone_counts_and_a_file_that_hides_the_package_does_not():
    assert "moved-name" in said(crash(f"{NO_BOOSTER} (/home/kim/tabkit/tabkit/__init__.py)"))
    assert said(crash(f"{NO_BOOSTER} (/home/kim/tabkit.py)")) == {}


def test_a_development_build_of_the_latest_series_has_its_names():
    assert "moved-name" in said(crash(NO_BOOSTER, "tabkit==0.5.0.dev0"))


def test_a_module_that_may_have_any_name_has_lost_none():
    files = FILES | {"tabkit/__init__.py": "from native import *\n"}
    assert said(crash(NO_BOOSTER), files) == {}


@pytest.mark.parametrize(
    ("path", "notice"),
    [
        ("CHANGELOG.md", "## 0.5.0\n- Renamed the `depth` argument to `max_depth`"),
        ("CHANGELOG.md", "## 0.5.0\n- Deprecated `Forest.depth` in favor of `Forest.max_depth`"),
        ("docs/migrating.md", "`depth` has been replaced by `max_depth`."),
        ("tabkit/models.py", f"{MODELS}# `depth` is deprecated and goes in 0.5. Use `max_depth` instead."),
    ],
)
def test_a_renamed_argument_is_read_from_the_projects_notice(path, notice):
    found = said(keyword("depth"), NAMED | {path: notice})
    assert found["renamed"].startswith("Use `max_depth` in place of `depth`, which `Forest` no longer has")


@pytest.mark.parametrize(
    ("path", "notice"),
    [
        ("CHANGELOG.md", "## 0.5.0\n- Renamed `leaves` to `n_leaves`"),
        ("CHANGELOG.md", "## 0.5.0\n- Use `leaves` with `n_trees` instead of the old default"),
        ("tabkit/other.py", "# `leaves` was renamed to `n_trees`"),
    ],
)
def test_a_notice_about_something_else_is_no_rename(path, notice):
    assert said(keyword("leaves"), NAMED | {path: notice}) == {}


def test_a_commit_tells_of_a_name_that_was_renamed_and_moved():
    commit = Change("commit", "commit/1a2b3c4", "Rename Grower to Booster", url="https://host.test/c/1a2b3c4")
    project = Project.of(Snapshot(FILES, "lab/tabkit"), [commit])
    shown = advise(no_name("Grower", "tabkit"), Sources(read_project=lambda _: project)).selection.shown
    text = next(statement.text for statement in shown if statement.role == "step")
    assert text.startswith("Use `tabkit.labs.Booster` in place of `Grower`")
    assert commit.url in text


@pytest.mark.parametrize(
    ("report", "near"),
    [
        (keyword("ntrees"), "n_trees"),
        (no_name("masked_means"), "masked_mean"),
        (keyword("size"), None),
        (no_name("DDPOLoss"), None),
        (keyword("n_trees"), None),
    ],
)
def test_only_a_plausible_slip_gets_the_nearest_name(report, near):
    opening = [text.partition("?")[0] for text in said(report, NAMED).values()]
    assert opening == ([f"Did you mean `{near}`"] if near else [])


def test_a_class_of_the_reporters_own_is_not_the_projects():
    error = "TypeError: Forest.__init__() got an unexpected keyword argument 'ntrees'"
    assert said(crash(error, "```\nclass Forest:\n```", line="Forest(ntrees=2)"), NAMED) == {}


def test_what_the_release_index_says_already_is_not_said_twice():
    files = {"setup.py": "setup(name='trl')", "trl/__init__.py": ""}
    files["trl/experimental/ppo/__init__.py"] = "class PPOConfig: ..."
    report = read_report(
        "Crash", "```\nImportError: cannot import name 'PPOConfig' from 'trl'\n```\ntrl==1.10.0"
    )
    project = Project.of(Snapshot(files, "lab/trl"))
    proposed = advise(report, Sources(read_project=lambda _: project)).proposed
    assert "project/moved-name" in [statement.id for statement in proposed]
    assert sum("trl.experimental.ppo" in s.text for s in select(proposed).shown) == 1


def test_only_the_modules_that_a_report_needs_are_parsed(monkeypatch):
    parsed, read = set(), source.module_facts
    monkeypatch.setattr(source, "module_facts", lambda module: parsed.add(module.name) or read(module))
    said(crash("KeyError: 'a'"), NAMED)
    assert not parsed
    said(crash(NO_BOOSTER), NAMED)
    assert parsed == {"tabkit", "tabkit.labs", "tabkit.labs.boost"}


@pytest.mark.parametrize("text", ["def (", "x = " + "1 + " * 5000 + "1", "#" * 1_100_000], ids=len)
def test_a_module_that_cannot_be_read_may_have_the_name(text):
    assert said(crash(NO_BOOSTER), FILES | {"tabkit/__init__.py": text}) == {}
