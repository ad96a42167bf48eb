"""action.yml, and the workflows as docs/action.md gives them."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from functools import reduce
from pathlib import Path

import pytest
import yaml

from bot.repository.config.file import PATH

ROOT = Path(__file__).parents[3]
ACTION_TEXT = (ROOT / "action.yml").read_text()
ACTION = yaml.safe_load(ACTION_TEXT)
PLAIN, NIGHTLY, WITH_GPUS = re.findall(
    r"```yaml\n(.*?)```", (ROOT / "docs" / "action.md").read_text(), re.DOTALL
)
# Makes environments that also see the packages of this one, so that pip needs no index.
PYTHON = f"""#!/bin/sh
"{sys.executable}" "$@" || exit
for site in venv/lib/*/site-packages; do
    [ "$3" != venv ] || echo "{sysconfig.get_path("purelib")}" > "$site/borrowed.pth"
done
"""
OFFLINE = {"PIP_NO_INDEX": "1"}


def test_no_expression_but_a_condition_holds_an_events_text_and_none_is_in_a_script():
    expressions = re.findall(r"\$\{\{.*?\}\}", ACTION_TEXT + PLAIN + NIGHTLY + WITH_GPUS)
    used = set(re.findall(r"github\.event\b[\w.]*|github\.head_ref", "".join(expressions)))
    assert used == {"github.event.issue.number"}
    assert not any("${{" in step.get("run", "") for step in ACTION["runs"]["steps"])


@pytest.mark.parametrize("text", [PLAIN, WITH_GPUS])
def test_a_workflow_that_answers_has_no_schedule_drops_no_event_and_has_the_least_permissions(text):
    workflow = yaml.safe_load(text)
    # YAML reads the key `on` as true.
    assert workflow[True].keys() == {"issues", "issue_comment"}
    assert workflow["jobs"]["answer"]["concurrency"]["queue"] == "max"
    assert workflow["permissions"] == {"contents": "read", "issues": "write", "pull-requests": "read"}


def holds(condition, context):
    """Evaluates as much of GitHub's expressions as these conditions use."""

    def look_up(path):
        return reduce(lambda value, key: (value or {}).get(key), path.split("."), context)

    python = re.sub(
        r"\b(?:github|inputs|runner|steps)\.[\w.]+", lambda path: f"look_up({path[0]!r})", condition
    )
    python = re.sub(r"!(?=look_up)", "not ", python).replace("&&", "and").replace("||", "or")
    return bool(
        eval(python, {"look_up": look_up, "contains": lambda text, part: part in (text or "").lower()})
    )


@pytest.mark.parametrize("text", [PLAIN, WITH_GPUS])
def test_no_job_starts_for_a_comment_that_cannot_matter(actions, github, crash, maintainer, text):
    def starts(payload):
        return holds(yaml.safe_load(text)["jobs"]["answer"]["if"], {"github": {"event": payload}})

    said = [
        (crash.user, "More output"),
        (maintainer, "/medic help"),
        (maintainer, "Same Error"),
        (maintainer, "+1"),
    ]
    assert [starts(actions.commented(crash, *one)[1]) for one in said] == [True, True, True, False]
    assert starts(github.shapes.comment_event(crash, crash.comments[-1], "deleted"))
    assert starts(actions.opened(crash)[1])
    crash.is_pull_request = True
    assert not starts(actions.commented(crash, maintainer, "/medic help")[1])


@pytest.mark.parametrize(
    ("body", "environment", "is_installed"),
    [
        ("![x](y)", "github-hosted", True),
        ("A log", "github-hosted", False),
        ("<img src=y>", "self-hosted", False),
    ],
)
def test_tesseract_is_installed_for_a_picture_on_githubs_runners(body, environment, is_installed):
    [step] = [step for step in ACTION["runs"]["steps"] if "tesseract" in step["name"]]
    context = {
        "github": {"event": {"issue": {"body": body}}},
        "runner": {"environment": environment, "os": "Linux"},
    }
    assert holds(step["if"], context) == is_installed


def test_after_a_skip_no_step_runs():
    first, *others = ACTION["runs"]["steps"]
    context = {
        "github": {"event": {"issue": {"body": "![x](y)"}}},
        "inputs": {"runs": ""},
        "runner": {"environment": "github-hosted", "os": "Linux"},
    }
    # The last one waits for an output of the one before it.
    for skip, expected in (("true", False), ("", True)):
        context["steps"] = {first["id"]: {"outputs": {"skip": skip}}}
        assert {holds(step["if"], context) for step in others[:-1]} == {expected}


def actionlint(folder, workflow):
    """In a repository whose own action is this one, so that inputs and outputs are checked."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    program = shutil.which("actionlint", path=path)
    assert program, "actionlint is not installed"
    (folder / ".git").mkdir(exist_ok=True)
    (folder / ".github" / "workflows").mkdir(parents=True, exist_ok=True)
    (folder / ".github" / "actionlint.yaml").write_text("self-hosted-runner: {labels: [gpu]}")
    (folder / ".github" / "workflows" / "w.yml").write_text(workflow.replace("OWNER/trainmedic@main", "./"))
    (folder / "action.yml").write_text(ACTION_TEXT)
    done = subprocess.run(
        [program, "-ignore", 'unexpected key "queue" for "concurrency"'],
        cwd=folder,
        env={"PATH": path},
        capture_output=True,
        text=True,
    )
    return done.returncode, done.stdout + done.stderr


@pytest.mark.system
def test_actionlint_passes_the_workflows_and_the_actions_steps(tmp_path):
    # It does not look into a composite action's steps, so it is given them as those of a workflow.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    outputs = {name: output["value"] for name, output in ACTION["outputs"].items()}
    job = {"runs-on": "ubuntu-latest", "outputs": outputs, "steps": ACTION["runs"]["steps"]}
    steps = yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}})
    for workflow in (PLAIN, NIGHTLY, WITH_GPUS, steps):
        assert actionlint(tmp_path, workflow) == (0, "")
    assert '"hand-ovr" is not defined' in actionlint(tmp_path, WITH_GPUS.replace("hand-over", "hand-ovr"))[1]


def run_step(actions, name, event, inputs, **variables):
    """Runs one of action.yml's scripts as GitHub's runner does."""
    [step] = [step for step in ACTION["runs"]["steps"] if step["name"] == name]
    given = (
        {name: told["default"] for name, told in ACTION["inputs"].items()} | {"token": actions.token} | inputs
    )
    own = {
        variable: re.sub(r"\$\{\{ inputs\.([\w-]+) \}\}", lambda found: str(given[found[1]]), value)
        for variable, value in step["env"].items()
    }
    environ = os.environ | actions.environ(event) | {"GITHUB_ACTION_PATH": str(ROOT)} | variables | own
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
    done = subprocess.run(command, cwd=actions.workspace, env=environ, capture_output=True, text=True)
    return actions.result(environ, done.returncode, done.stdout + done.stderr)


def test_the_first_step_skips_with_nothing_from_the_workspace(actions):
    (actions.workspace / "bot.py").write_text("raise SystemExit('imported from the workspace')")
    inputs, variables = {"python": sys.executable}, {"PYTHONPATH": str(actions.workspace)}
    assert run_step(actions, "Look at the event", ("push", {}), inputs, **variables).outputs == {
        "skip": "true"
    }


def test_an_old_python_is_named_as_the_cause(actions):
    step = run_step(actions, "Install trainmedic", ("push", {}), {"python": "false"})
    assert (step.code, "needs Python 3.11" in step.log) == (1, True)


@pytest.mark.system
def test_the_actions_steps_answer_once_keep_a_mute_and_hand_a_run_over(actions, github, crash, maintainer):
    for module in ("bot", "click", "pip", "sitecustomize", "venv"):
        (actions.workspace / f"{module}.py").write_text("raise SystemExit('imported from the workspace')")
    (python := actions.folder / "python").write_text(PYTHON)
    python.chmod(0o755)
    variables = OFFLINE | {"PYTHONPATH": str(actions.workspace)}
    installed = run_step(actions, "Install trainmedic", ("push", {}), {"python": python}, **variables)
    assert installed.code == 0, installed.log
    [cache] = {step["with"]["path"] for step in ACTION["runs"]["steps"] if "uses" in step}
    cache = Path(cache.replace("${{ runner.temp }}", str(actions.temp)))

    def job(event, inputs=(), **more):
        shutil.rmtree(cache, ignore_errors=True)
        step = run_step(actions, "Run trainmedic", event, dict(inputs), **variables, **more)
        assert step.code == 0, step.log
        return step

    for _ in range(2):
        job(actions.opened(crash))
    assert job(("workflow_dispatch", {})).outputs == {"archive-changed": "true"}
    assert any(cache.iterdir())
    assert len(actions.said(crash)) == 1

    job(actions.commented(crash, crash.user, "/medic mute"))
    before = actions.said(crash)
    crash.edit(
        crash.body + "```\nRuntimeError: DataLoader worker (pid 7) is killed by signal: Bus error.\n```"
    )
    job(("issues", github.shapes.issue_event(crash, "edited")))
    assert actions.said(crash) == before

    other = actions.repository.open_issue("It stops", "No log.", maintainer)
    actions.repository.files[PATH] = b'[repro.profiles.train]\ncommand = ["python3", "-c", "print(6 * 7)"]'
    jobs, event = yaml.safe_load(WITH_GPUS)["jobs"], actions.commented(other, maintainer, "/medic repro")
    runs = job(event, jobs["answer"]["steps"][0]["with"]).outputs["runs"]
    (config := actions.folder / "runner.toml").write_text('name = "gpu-box"')
    job(event, {"runs": runs, "runner-config": config}, RUNNER_ENVIRONMENT="self-hosted")
    [said] = actions.said(other)
    assert "gpu-box" in said
    assert "\n42\n" in said
