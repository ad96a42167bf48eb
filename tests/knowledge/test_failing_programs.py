"""Each program really fails as its cause describes, and really works once the checklist's step is taken."""

import ast
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rigs.advice import proposal

HERE = Path(__file__).parent
PROGRAMS = sorted((HERE / "failing_programs").glob("*.py"))

pytestmark = pytest.mark.xdist_group("failing programs")


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")
    subprocess.run([sys.executable, HERE / "run_programs.py", folder], check=True, stdin=subprocess.DEVNULL)
    return folder


def outcome(folder):
    """The status, and the output as a shell would show it."""
    status = int((folder / "status").read_text())
    output = (folder / "output").read_text(errors="replace")
    return status, output + (signal.strsignal(-status) if status < 0 else "")


def step_of(program):
    assignments = (node for node in ast.parse(program.read_text()).body if isinstance(node, ast.Assign))
    return next(ast.literal_eval(node.value) for node in assignments if node.targets[0].id == "STEP")


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_the_real_failure_gets_its_cause_and_the_step_cures_it(runs, program):
    status, output = outcome(runs / f"{program.stem}.broken")
    proposed = proposal(output)
    assert status != 0
    assert proposed.cause and proposed.cause.id == program.stem.replace("_", "-"), output
    assert any(step_of(program) in step for step in proposed.checklist)
    status, output = outcome(runs / f"{program.stem}.fixed")
    assert status == 0, output
