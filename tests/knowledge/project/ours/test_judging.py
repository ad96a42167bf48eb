import pytest

from classifier.reading import read_report
from knowledge.causes.base import load_knowledge
from knowledge.project.project import Project
from knowledge.project.snapshot import Snapshot

LOOP = """\
try:
    from apex import amp
except ImportError:
    pass

def pad_volume(shape):
    return shape

class Fitter:
    def fit(self, rows, args):
        self.patience = args.patience
        stalled = self.wait_count > self.patience
        return self.patience + stalled
        warm_steps = args.warmup_share * 100
        padded = pad_volume(rows, mode="edge")
        padded = pad_volume(
            **args.padding)
        scaled = amp.initialize(rows)
        return averge(rows)
        summary = final_score / 2
        rows.apply(pad_volume)
"""
FILES = {
    "pyproject.toml": '[project]\nname = "tabkit"\nversion = "1.0"\ndependencies = ["torch<2"]\n',
    "tabkit/__init__.py": "",
    "README.md": "The report has a `wait_count` column.\n",
    "tabkit/loop.py": LOOP,
}
SITE = "/env/lib/python3.11/site-packages"
GETATTR = (
    f'  File "{SITE}/torch/nn/modules/module.py", line 1709, in __getattr__\n    raise AttributeError(text)\n'
)
NO_COUNT = "AttributeError: 'Fitter' object has no attribute 'wait_count'"
NO_MODE = "TypeError: pad_volume() got an unexpected keyword argument 'mode'"


def is_ours(code, error, inner="", more="", files=FILES):
    """The traceback begins in the reporter's own script."""
    text = (
        'Traceback (most recent call last):\n  File "/home/kim/go.py", line 2, in <module>\n    f.fit(rows)\n'
        f'  File "{SITE}/tabkit/loop.py", line 12, in fit\n    {code}\n{inner}{error}\n'
    )
    assessment = load_knowledge().assess(read_report("It crashes", f"```\n{text}```\n{more}"))
    insight = Project.of(Snapshot(files)).inspect(assessment)
    assert insight.location.state == "same"
    return insight.is_ours


@pytest.mark.parametrize(
    ("code", "error", "inner"),
    [
        ("stalled = self.wait_count > self.patience", NO_COUNT, ""),
        ("stalled = self.wait_count > self.patience", NO_COUNT, GETATTR),
        ('padded = pad_volume(rows, mode="edge")', NO_MODE, ""),
    ],
)
def test_a_defect_that_the_source_proves_is_ours_whoever_called(code, error, inner):
    assert is_ours(code, error, inner)


def test_no_library_version_accounts_for_a_misspelled_name():
    assert is_ours("return averge(rows)", "NameError: name 'averge' is not defined", more="torch 2.4.0")


def test_an_attribute_may_be_inherited_from_another_version_of_a_library():
    assert not is_ours("stalled = self.wait_count > self.patience", NO_COUNT, more="torch 2.4.0")


def test_an_option_that_the_project_never_declares_is_ours():
    crash = (
        "warm_steps = args.warmup_share * 100",
        "AttributeError: 'Namespace' object has no attribute 'warmup_share'",
    )
    parser = FILES | {"tabkit/cli.py": 'parser.add_argument("--patience")\n'}
    assert is_ours(*crash, files=parser)
    assert not is_ours(*crash, files=FILES | {"tabkit/cli.py": 'parser.add_argument("--warmup-share")\n'})


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("return self.patience + stalled", "AttributeError: 'Fitter' object has no attribute 'patience'"),
        ("padded = pad_volume(", NO_MODE),
        ("rows.apply(pad_volume)", "TypeError: apply() missing 1 required positional argument: 'fn'"),
        ("scaled = amp.initialize(rows)", "NameError: name 'amp' is not defined"),
        (
            "summary = final_score / 2",
            "UnboundLocalError: local variable 'final_score' referenced before assignment",
        ),
    ],
)
def test_what_the_reporters_calls_settings_or_packages_can_cause_is_not(code, error):
    assert not is_ours(code, error)
