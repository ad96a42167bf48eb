import pytest

from classifier.reading import read_report
from knowledge.advice import Sources, advise
from knowledge.causes.base import load_knowledge
from knowledge.project.project import Project
from knowledge.project.snapshot import Snapshot
from knowledge.project.statements import with_project_statements
from knowledge.releases.index import ReleaseIndex
from knowledge.scoring.scorer import Logistic, Scorer
from knowledge.statement import Statement

LOOP = """\
import soundfile
import yaml
from skimage.io import imread
import fast_ops

def fit(rows):
    width = rows.widths[0]
    return averge(rows)
"""
FILES = {
    "pyproject.toml": '[project]\nname = "tabkit"\nversion = "0.5.0"\n'
    'dependencies = ["torch>=1.13,<2.0", "scipy~=1.2.0", "numpy>=1.20", "PyYAML", "scikit-image"]\n',
    "README.md": "# Tabkit\n## Empty tables\n`ValueError: the table has no usable rows` means a bad path.\n",
    "tabkit/__init__.py": "from tabkit.loop import fit\n",
    "tabkit/loop.py": LOOP,
    "tabkit/plots/__init__.py": "from tabkit.plots.bars import *\n",
    "tabkit/plots/bars.py": "def bars(): ...\nclass Style: ...\n",
    "tabkit/labs/__init__.py": "from tabkit.labs.boost import Booster\n",
    "tabkit/labs/boost.py": "class Booster: ...\nclass Stump: ...\nclass Style: ...\n",
    "tools/fast_ops/build.py": "",
    "helpers/io.py": "",
    "datasets/iris.py": "",
}
NO_COMPILE = "AttributeError: module 'torch' has no attribute 'compile'"
NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
NO_BOOSTER = "ImportError: cannot import name 'Booster' from 'tabkit'"
NO_IMREAD = "ImportError: cannot import name 'imread' from 'scipy.misc'"


def crash(error, more="", *, line="go()", inside=None, function="<module>"):
    """`line` is the reporter's own, and `inside` a line of the project that it led to."""
    text = f'Traceback (most recent call last):\n  File "/home/kim/go.py", line 2, in <module>\n    {line}\n'
    if inside:
        text += f'  File "/env/site-packages/tabkit/loop.py", line 2, in {function}\n    {inside}\n'
    return read_report("It crashes", f"```\n{text}{error}\n```\n{more}")


def no_module(name):
    return f"ModuleNotFoundError: No module named '{name}'"


def project_of(files):
    return Project.of(Snapshot(files, "lab/tabkit"))


def said(report, files=FILES):
    """The texts of the project's statements that nothing rules out, by id."""
    advice = advise(report, Sources(read_project=lambda _: project_of(files)))
    own = (s for s in advice.proposed if s.source == "project" and not s.ruled_out)
    return {statement.id.removeprefix("project/"): statement.text for statement in own}


def beside(report, topic):
    """The statements by id, once a cause has proposed a step on `topic`."""
    assessment = load_knowledge().assess(report)
    step = Statement("step", "cause", "step", topic, "Do it.")
    return {
        s.id: s for s in with_project_statements([step], assessment, project_of(FILES).inspect(assessment))
    }


def test_a_library_that_is_too_old_gets_the_projects_range():
    assert said(crash(NO_COMPILE, "torch 1.10.0")) == {
        "requirements": 'Install what the project supports, with `pip install "torch>=1.13,<2.0"`. '
        "You have `torch 1.10.0`, but `pyproject.toml` asks for `>=1.13,<2.0`."
    }


def test_one_that_is_too_new_has_an_id_of_its_own():
    assert list(said(crash(NO_IMREAD, "scipy 1.11.0"))) == ["requirements/too-new"]


def test_no_general_step_names_another_version_of_the_same_package():
    scorer = Scorer(helps=Logistic(1, {"source cause step": 2}), misleads=Logistic(-5, {}))
    sources = Sources(releases=ReleaseIndex(), read_project=lambda _: project_of(FILES), scorer=scorer)
    advice = advise(crash(NO_COMPILE, "torch 1.10.0"), sources)
    first, *rest = (statement for statement in advice.selection.shown if statement.role == "step")
    assert (first.id, first.settles) == ("project/requirements", {"torch-version"})
    assert "torch-version" in [statement.topic for statement in advice.proposed]
    assert "torch-version" not in [statement.topic for statement in rest]


def test_a_card_that_needs_a_newer_build_is_not_sent_to_an_older_one():
    found = beside(crash(NO_KERNEL, "torch 2.4.0 on an RTX 5090"), "torch-version")
    assert found["project/requirements/too-new"].ruled_out
    assert not found["step"].ruled_out


def test_a_conflict_that_pip_printed_is_not_repeated():
    error = (
        "ERROR: tabkit 0.5.0 has requirement torch<2.0, but you'll have torch 2.4.0 which is incompatible."
    )
    assert said(read_report("Install fails", f"```\n{error}\n```\ntorch==2.4.0")) == {}


def test_a_capped_library_that_lacks_a_name_needs_no_stated_version():
    assert said(crash(NO_IMREAD))["pinned"].startswith('Run `pip install "scipy~=1.2.0"`')


@pytest.mark.parametrize(
    ("error", "more"),
    [(NO_IMREAD, "scipy 1.2.1"), ("AttributeError: module 'numpy' has no attribute 'float'", "")],
)
def test_a_version_in_range_or_a_range_with_no_cap_is_no_step(error, more):
    assert said(crash(error, more)) == {}


def test_the_cap_is_no_remedy_for_another_library_that_misses_a_name():
    frame = '  File "/env/site-packages/viz/io.py", line 3, in <module>\n    from scipy.misc import imread\n'
    assert said(crash(frame + NO_IMREAD)) == {}


def test_a_changelog_item_is_quoted_without_its_link():
    item = "- Fix KeyError: 'n_rounds' ([#52](https://github.com/lab/tabkit/pull/52))"
    found = said(crash("KeyError: 'n_rounds'", "tabkit==0.4.0"), {"CHANGELOG.md": f"## 0.5.0\n{item}\n"})
    assert found["fixed-upstream"].endswith("'n_rounds' (#52)`.")


@pytest.mark.parametrize(
    ("line", "version", "opening"),
    [
        ('width = rows["all_widths"]', "tabkit==0.4.0", "Update the project from `0.4.0` to `0.5.0`"),
        ('width = rows["all_widths"]', "", "Update the project to the latest commit"),
        ('width = rows["all_widths"]', "tabkit==0.5.0", ""),
        ("width = rows.widths[0]", "tabkit==0.4.0", ""),
    ],
)
def test_updating_is_a_step_only_if_the_failing_line_has_changed(line, version, opening):
    found = said(crash("KeyError: 'all_widths'", version, inside=line, function="fit"))
    assert [text.partition(". ")[0] for text in found.values()] == ([opening] if opening else [])


def test_whoever_has_the_latest_is_not_told_to_update():
    assert beside(crash("KeyError: 'a'", "tabkit==0.5.0"), "project-version")["step"].ruled_out
    assert not beside(crash("KeyError: 'a'", "tabkit==0.4.0"), "project-version")["step"].ruled_out


def test_a_module_of_the_project_is_not_to_be_fetched_with_pip():
    found = beside(crash(no_module("helpers")), "install")
    assert "`PYTHONPATH=.`" in found["project/own-module"].text
    assert found["step"].ruled_out


@pytest.mark.parametrize(("name", "more"), [("datasets", ""), ("tabkit", "I ran pip install -U tabkit.")])
def test_a_librarys_name_or_an_installed_copy_is_not_a_matter_of_the_path(name, more):
    assert said(crash(no_module(name), more)) == {}


@pytest.mark.parametrize(
    ("error", "line", "right"),
    [
        (NO_BOOSTER, "from tabkit import Booster", "tabkit.labs import Booster"),
        (
            "ImportError: cannot import name 'Booster'",
            "from tabkit import Booster",
            "tabkit.labs import Booster",
        ),
        (
            "AttributeError: module 'tabkit' has no attribute 'Stump'",
            "tabkit.Stump()",
            "tabkit.labs.boost import Stump",
        ),
        (no_module("tabkit.boost"), "from tabkit.boost import Stump", "tabkit.labs.boost import Stump"),
    ],
)
def test_a_name_that_has_moved_gets_its_shortest_import(error, line, right):
    assert said(crash(error, line=line))["moved-name"].startswith(f"Use `from {right}`")


def test_a_moved_name_is_no_reason_to_update():
    assert beside(crash(NO_BOOSTER), "project-version")["step"].ruled_out


@pytest.mark.parametrize(
    ("name", "module", "more"),
    [
        ("Booster", "tabkit", "tabkit==0.3.0"),
        ("Booster", "xgboost", ""),
        ("Style", "tabkit", ""),
        ("fit", "tabkit", ""),
    ],
)
def test_no_import_is_offered_that_may_be_the_wrong_one(name, module, more):
    found = said(crash(f"ImportError: cannot import name '{name}' from '{module}'", more))
    assert found.keys() <= {"present"}


def test_a_package_that_the_project_imports_and_does_not_require_is_named():
    found = said(crash(no_module("soundfile"), inside="import soundfile"))
    assert found["undeclared"] == (
        "Run `python -m pip install soundfile`. The fault is the project's: "
        "`tabkit/loop.py` imports it, and no requirement declares it."
    )


def test_an_undeclared_import_is_ours_and_is_said_once():
    report = crash(no_module("soundfile"), "tabkit==0.3.0", inside="import soundfile")
    advice = advise(report, Sources(read_project=lambda _: project_of(FILES)))
    assert advice.project.is_ours
    assert [s.id for s in advice.selection.shown if "pip install" in s.text] == ["project/undeclared"]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (
            "pyproject.toml",
            FILES["pyproject.toml"] + '[project.optional-dependencies]\ntests = ["soundfile"]\n'
            'all = ["soundfile", "rich"]\naudio = ["soundfile>=0.10"]',
        ),
        ("setup.cfg", "[options.extras_require]\naudio =\n    soundfile"),
        ("setup.py", "AUDIO = ['soundfile']\nsetup(extras_require={'audio': AUDIO})"),
    ],
)
def test_a_package_of_an_extra_names_the_extra(path, text):
    found = said(crash(no_module("soundfile"), inside="import soundfile"), FILES | {path: text})
    assert '`pip install "tabkit[audio]"`' in found["undeclared"]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("README.md", "First run `conda install soundfile`."),
        ("tabkit/loop.py", "if SOUND:\n    import soundfile"),
    ],
)
def test_a_documented_or_optional_import_is_no_fault(path, text):
    assert said(crash(no_module("soundfile"), inside="import soundfile"), FILES | {path: text}) == {}


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("yaml", "import yaml"),
        ("skimage", "from skimage.io import imread"),
        ("fast_ops", "import fast_ops"),
        ("cffi", "import soundfile"),
    ],
)
def test_a_required_package_a_built_one_or_a_librarys_need_is_not(name, line):
    assert said(crash(no_module(name), inside=line)) == {}


def test_nothing_is_undeclared_where_no_requirements_can_be_read():
    files = FILES | {"pyproject.toml": '[project]\nname = "tabkit"\n'}
    assert said(crash(no_module("soundfile"), inside="import soundfile"), files) == {}


def test_the_section_that_quotes_the_error_is_named():
    assert "`Empty tables`" in said(crash("ValueError: the table has no usable rows"))["docs"]


def test_only_a_defect_that_the_source_shows_is_called_a_bug():
    slip = crash("NameError: name 'averge' is not defined", inside="return averge(rows)", function="fit")
    other = crash(
        "TypeError: 'int' object is not subscriptable", inside="width = rows.widths[0]", function="fit"
    )
    assert said(slip)["ours"].startswith("`tabkit/loop.py:8` is current code")
    assert said(other) == {}
