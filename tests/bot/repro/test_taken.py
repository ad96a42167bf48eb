import pytest
import sqlalchemy as sa

from bot.storage.tables import repro_jobs, repro_runs
from tests.bot.repro.reports import FAILS, FAILS_OTHERWISE, SCRIPT, pins, report, traceback

COMMAND = "python my_run.py --dataset_name imdb --model_name_or_path gpt2 --batch_size 4"
LOG = traceback(libraries=["transformers/trainer.py", "yaml/loader.py", "tinylib/sampling.py"])
REPORT = report(f"With transformers 4.40.2, PyYAML==6.0.1 and tinylib==1.2.0:\n\n`{COMMAND}`", SCRIPT, LOG)
INSTALLED = [
    {"name": "transformers", "version": "4.45.0", "modules": ["transformers"]},
    {"name": "pyyaml", "version": "6.0.1", "modules": ["yaml"]},
]


def rows(text):
    table = text.partition("|  | In the report | This run |\n| --- | --- | --- |\n")[2].partition("\n\n")[0]
    return {cells[0]: cells[1:] for line in table.split("\n") if (cells := line[2:-2].split(" | "))}


@pytest.mark.parametrize(
    ("words", "result"), [("", {}), ("", FAILS), ("", FAILS_OTHERWISE), ("env=new,old", {}), ("fixes", FAILS)]
)
def test_every_verdict_says_what_was_not_taken_from_the_report(desk, words, result):
    desk.open_issue(REPORT)
    text = desk.run(f"/medic repro {words}", lambda job: result | {"installed": INSTALLED})
    assert rows(text) == {
        "Script": ["1 script", "**not taken**: the profile's"],
        "Command": [f"`{COMMAND}`", "**not taken**: the profile's, with the report's `batch_size`"],
        "Data": ["`imdb`", "**not taken**: the profile's"],
        "Model": ["`gpt2`", "**not taken**: the profile's"],
        "Version of `transformers`": ["`4.40.2`", "**not taken**: `4.45.0`"],
        "Version of `pyyaml`": ["`6.0.1`", "the same: `6.0.1`"],
        "Version of `tinylib`": ["`1.2.0`", "**not taken**: no version seen"],
    }
    assert "Add `script` to the command" in text
    assert "Add `versions=reported` to install the reporter's `transformers`, `tinylib`." in text


def test_a_report_that_states_nothing_is_not_called_the_same(desk):
    desk.open_issue(report())
    text = desk.run("/medic repro", lambda job: {})
    assert rows(text)["Script"] == ["`my_run.py`", "**not taken**: the profile's"]
    assert rows(text)["Data"] == ["not found", "**not taken**: the profile's"]
    assert "differs from the reporter" not in text


def test_a_parameter_that_the_scripts_command_lacks_is_not_called_taken(desk):
    desk.open_issue(REPORT)
    text = desk.run("/medic repro\n```python\nprint(1)\n```", lambda job: {})
    assert rows(text)["Script"][1] == "**not taken**: the one under the command"
    assert rows(text)["Command"][1] == "**not taken**: the profile's"
    assert "| `batch_size` | `4` | not passed on |" in text
    assert "would change nothing" in desk.command("/medic repro batch_size=2\n```python\nprint(1)\n```").body


def test_the_reporters_versions_are_taken_only_for_listed_packages_and_only_when_asked(desk):
    desk.open_issue(REPORT)
    desk.run("/medic repro", lambda job: {})
    assert pins(desk) == [None]
    installed = [{"name": "tinylib", "version": "1.2.0"}, {"name": "transformers", "version": "4.41.0"}]
    text = desk.run(
        "/medic repro versions=reported Transformers==v4.41.0", lambda job: {"installed": installed}
    )
    assert desk.jobs[0]["packages"]["pins"] == {"tinylib": "1.2.0", "transformers": "4.41.0"}
    assert rows(text)["Version of `tinylib`"] == ["`1.2.0`", "taken: `1.2.0`"]
    assert rows(text)["Version of `transformers`"] == ["`4.40.2`", "**not taken**: `4.41.0`"]


def test_a_version_that_does_not_install_says_nothing_about_the_report(desk):
    desk.open_issue(REPORT)
    text = desk.run("/medic repro versions=reported", lambda job: FAILS | {"status": "not_installed"})
    assert text.startswith("**Not installed**\n\nThis says nothing about the report.")


@pytest.mark.parametrize(
    ("words", "mistake"),
    [
        ("pyyaml==6.0.1", "`pyyaml` is not among the `packages`"),
        ("tinylib==1.*", "needs an exact version"),
        ("tinylib==https://example.test/a.whl", "needs an exact version"),
        ("versions=reported", "states no exact version"),
        ("versions numpy", "`numpy` is not among the `packages`"),
        ("versions", "needs the name of a package"),
        ("versions tinylib tinylib==1.0", "chooses the releases"),
        ("versions tinylib fixes", "one experiment at a time"),
    ],
)
def test_only_exact_versions_of_listed_packages_are_taken(desk, words, mistake):
    assert mistake in desk.command(f"/medic repro {words}").body
    assert desk.runs() == []


def test_a_runner_that_knows_no_packages_is_not_asked_for_them(desk):
    desk.open_issue(REPORT)
    desk.command("/medic repro")
    assert "packages" not in desk.runner.claim(knows_packages=False)["job"]


def test_a_job_with_a_pin_waits_for_a_runner_that_knows_packages(desk):
    comment = desk.command("/medic repro tinylib==1.0")
    assert desk.runner.claim(knows_packages=False) is None
    desk.look()
    assert "It takes one with 2 GPUs, this version of trainmedic" in comment.body
    assert desk.runner.claim()["job"]["packages"]["pins"] == {"tinylib": "1.0"}


def test_a_secret_among_the_installed_names_is_dropped(desk):
    desk.open_issue(REPORT)
    leaked = {"name": "tinylib", "version": "1.0", "modules": ["ghp_" + "a1B2" * 9]}
    text = desk.run("/medic repro", lambda job: {"installed": [leaked, *INSTALLED]})
    assert rows(text)["Version of `transformers`"][1] == "**not taken**: `4.45.0`"
    assert "a1B2" not in text


def test_a_run_that_was_queued_without_the_newer_fields_still_runs(desk):
    comment = desk.command("/medic repro fixes")
    newer = ("script_hash", "packages", "version_fixes", "script_fixes", "versions", "commits")
    with desk.bot.engine.begin() as connection:
        plan = {
            name: part
            for name, part in connection.scalar(sa.select(repro_runs.c.plan)).items()
            if name not in newer
        }
        del plan["reported"]["stated"], plan["reported"]["fingerprint"], plan["profile"]["packages"]
        connection.execute(repro_runs.update().values(plan=plan))
        variant = {"pin": plan["pins"][0], "environment": "new", "change": None}
        connection.execute(repro_jobs.update().values(variant=variant))
    while lease := desk.runner.claim():
        desk.runner.report(lease, **({} if "--batch=32" in lease["job"]["command"] else desk.out_of_memory))
        desk.look()
    assert comment.body.startswith("**Reproduced, and cured by `batch_size=32`**")
    assert rows(comment.body)["Script"][0] == "not read"
