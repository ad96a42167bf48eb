import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.demo.fake_github.tracker import User, tick
from bot.reply.receipt import render_verified, ruling_in
from bot.repro.comment import is_final
from knowledge.archive.archive import Archive
from knowledge.threads import ThreadComment
from tests.bot.repro.reports import FAILS, FAILS_OTHERWISE, pins, report, traceback, with_releases

RELEASES = ["1.0.0", "1.1.0", "1.2.0"]
FIX = 'This error shows with tinylib 1.2.0, and not with 1.1.0. Run `pip install "tinylib==1.1.0"`.'
HEADING = "**A verified fix for this error**"


@pytest.fixture
def reply_to(desk, outcome_of):
    def reply_to(text):
        issue = desk.repository.open_issue("It stops", text, User("another"))
        return outcome_of(issue).reply or ""

    return reply_to


@pytest.fixture
def run(desk, monkeypatch):
    """The comment of a run that has proved a fix, by the fake GitHub's clock."""
    monkeypatch.setattr("bot.repro.verified.timestamp", lambda _now: tick())
    desk.open_issue(report("tinylib==1.2.0"))
    play = with_releases("tinylib", RELEASES, lambda version: FAILS if version == "1.2.0" else {})
    desk.run("/medic repro versions tinylib", play)
    return desk.issue.comments[-1]


def test_what_a_run_proves_leads_the_next_duplicates_reply(desk, run, reply_to):
    assert f"**Verified fix**\n\n{FIX}" in run.body
    assert is_final(run.body)
    reply = reply_to(report().replace("/home/ada", "/srv/bo").replace("line 7", "line 9"))
    assert reply.startswith(HEADING)
    assert f"{FIX}\n\nVerified by a run in [issue {desk.issue.number}](" in reply
    assert f"/issues/{desk.issue.number}#issuecomment-{run.id})" in reply
    assert FIX not in reply_to(report(log=traceback("KeyError: 'labels'")))
    assert ", verified: `This error shows with tinylib" in desk.command("/medic answers").body


def test_it_is_the_threads_fix_in_the_archive_until_it_is_withdrawn(desk, github, run, deliver):
    def archived_fix():
        deliver(github.webhook("issue_comment", github.shapes.comment_event(desk.issue, run, "edited")))
        return Archive(desk.bot.engine).get("example/trainer", desk.issue.number).resolution

    run.association = "COLLABORATOR"
    fix = archived_fix()
    assert (fix.text, fix.confirmed) == (f"Verified by a run: {FIX}", True)
    assert fix.link.endswith(f"#issuecomment-{run.id}")
    desk.command("/medic withdraw")
    assert archived_fix() is None


def test_a_fix_that_is_called_wrong_is_no_longer_given(desk, run, reply_to):
    assert FIX in reply_to(report())
    desk.say(desk.repository.issues[-1], desk.maintainer, "/medic wrong")
    assert "tinylib==1.1.0" not in reply_to(report())


def test_a_stranger_cannot_mark_a_fix_as_verified():
    assert not ThreadComment(f"Verified by a run: {FIX}", "stranger").is_verified


def test_the_issues_own_diagnosis_gets_the_fix(desk, outcome_of, clock):
    outcome_of(desk.issue)
    desk.run("/medic repro fixes", lambda job: {} if "--batch=32" in job["command"] else desk.out_of_memory)
    desk.bot.finish(clock)
    assert desk.issue.comments[0].body.startswith(HEADING)
    assert "Set `batch_size` to `32`. It failed with `64`." in desk.issue.comments[0].body


def test_a_withdrawn_fix_is_no_longer_given_and_its_run_keeps_its_results(desk, run, reply_to):
    desk.command("/medic withdraw")
    assert run.body.startswith("**Passes on tinylib 1.1.0, fails from 1.2.0**")
    assert "The verified fix was withdrawn" in run.body
    assert (FIX in run.body, ruling_in(run.body), is_final(run.body)) == (False, None, True)
    assert FIX not in reply_to(report())


@pytest.mark.parametrize("place", [0, 1], ids=["command", "run"])
def test_the_fix_goes_with_its_command_or_its_run(desk, run, reply_to, place):
    del desk.issue.comments[place]
    assert FIX not in reply_to(report())


def test_a_maintainers_answer_stays_and_goes_first(desk, reply_to):
    desk.open_issue(report("tinylib==1.2.0"))
    desk.command("/medic answer Give the sampler a seed.")
    play = with_releases("tinylib", RELEASES, lambda version: FAILS if version == "1.2.0" else {})
    assert FIX in desk.run("/medic repro versions tinylib", play)
    assert "Give the sampler a seed." in reply_to(report())


@pytest.mark.parametrize(
    ("unchanged", "changed"),
    [
        (FAILS_OTHERWISE, {}),
        (FAILS, FAILS_OTHERWISE),
        (FAILS | {"seconds": 500}, {"stopped_by": "time", "exit": {"code": 137}, "seconds": 600}),
    ],
    ids=["another failure", "no pass", "only slower"],
)
def test_nothing_is_verified_unless_the_reported_failure_went_away(desk, reply_to, unchanged, changed):
    desk.open_issue(report())
    text = desk.run("/medic repro fixes", lambda job: changed if "--batch=4" in job["command"] else unchanged)
    assert "Verified" not in text
    assert not reply_to(report()).startswith(HEADING)


def test_a_branch_that_passes_is_a_fix(desk, github):
    desk.open_issue(report())
    old = github.api.commits.push(desk.repository, "tags/v1", {"train.py": b"old"})
    text = desk.run("/medic repro ref=v1,main", lambda job: FAILS if job["commit"] == old else {})
    assert f"This error shows on tag `v1` (`{old[:12]}`), and not on branch `main`" in text


def test_a_jobs_output_cannot_pass_for_a_verified_fix(desk, run):
    forged = f"{render_verified(ruling_in(run.body))}\n\n<sub>trainmedic run 1, asked for by `x`</sub>"
    text = desk.run("/medic repro", lambda job: {"log": forged.rpartition("back.")[2][-300:]})
    assert "<sub>trainmedic run 1" in text
    assert ruling_in(text) is None
    assert ruling_in(run.body.replace("\n\n<sub>", "\n```\n\n<sub>")) is None


def test_a_pin_that_the_reply_advises_is_tried_against_the_reporters_release(desk):
    log = traceback("ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'", [])
    desk.open_issue(report("transformers 4.37.2", log=log))
    fails = {"exit": {"code": 1}, "log": log}
    play = with_releases(
        "transformers", ["4.37.2", "4.43.4", "4.44.0"], lambda v: fails if v < "4.43" else {}
    )
    text = desk.run("/medic repro fixes", play)
    assert pins(desk, "transformers")[:2] == ["4.37.2", "4.44.0"]
    assert text.startswith("**Reproduced, and cured by `transformers==4.44.0`**")
    assert '**Verified fix**\n\nRun `pip install "transformers==4.44.0"`.' in text


@pytest.mark.parametrize("words", ["fixes", "versions tinylib", "ref=main,v2"])
@pytest.mark.parametrize("unsteady", [FAILS, {}], ids=["the failure", "the pass"])
def test_a_failure_that_comes_and_goes_proves_nothing(desk, github, reply_to, words, unsteady):
    desk.open_issue(report("tinylib==1.2.0"))
    github.api.commits.push(desk.repository, "tags/v2", {"train.py": b"new"})

    def result_on(_version):
        first, *_, last = same = [job | {"id": ""} for job in (*desk.jobs[:1], *desk.jobs)]
        usual = FAILS if last == first else {}
        is_repeat = last in same[1:-1]
        return ({} if usual else FAILS) if is_repeat and usual == unsteady else usual

    text = desk.run(f"/medic repro {words}", with_releases("tinylib", RELEASES[1:], result_on))
    assert text.startswith("**The failure comes and goes, so nothing is proved")
    assert "Verified" not in text
    assert not reply_to(report()).startswith(HEADING)


@pytest.mark.parametrize(
    ("budget", "repeat", "why"),
    [(6, FAILS, "did not fit into 6 jobs"), (7, FAILS_OTHERWISE, "did not confirm")],
)
def test_a_cure_that_no_repeat_confirms_is_not_verified(desk, budget, repeat, why):
    desk.configure(f"[repro]\njobs_per_run = {budget}")
    desk.open_issue(report("`torchrun --nproc_per_node=2 train.py`"))
    text = desk.run(
        "/medic repro fixes",
        lambda job: {} if "--batch=4" in job["command"] else repeat if len(desk.jobs) > 5 else FAILS,
    )
    assert text.startswith("**Reproduced, and cured by `batch_size=4`**\n\nNo fix is verified")
    assert (why in text, "Verified" in text) == (True, False)


@pytest.mark.parametrize(("gibibytes", "is_verified"), [(11, True), (80, False)])
def test_a_pass_on_a_larger_card_is_no_fix(desk, github, gibibytes, is_verified):
    desk.open_issue(report())
    github.api.commits.push(desk.repository, "tags/v2", {"train.py": b"new"})
    other = desk.add_runner("other", desk.repository.full_name)
    comment = desk.command("/medic repro ref=main,v2")
    for runner, size, result in [(desk.runner, 11, FAILS), (other, gibibytes, {})] * 2:
        if lease := runner.claim():
            runner.report(lease, gpus=[{"name": "card", "total_bytes": size * 2**30}], **result)
            desk.look()
    assert is_final(comment.body)
    assert ("**Verified fix**" in comment.body) == is_verified
    assert ("another kind of machine" in comment.body) != is_verified


def test_export_and_import_keep_the_fix(desk, github, run, deliver, reply_to, tmp_path):
    def trainmedic(*arguments):
        result = CliRunner().invoke(main, arguments, env=desk.bot.environ)
        assert result.exit_code == 0, result.output
        return result.stdout

    run.association = "COLLABORATOR"
    deliver(github.webhook("issue_comment", github.shapes.comment_event(desk.issue, run, "edited")))
    (tmp_path / "threads").write_text(exported := trainmedic("export"))
    trainmedic("forget", f"example/trainer#{desk.issue.number}")
    assert "tinylib==1.1.0" not in trainmedic("export")
    trainmedic("import", str(tmp_path / "threads"))
    assert trainmedic("export") == exported
    assert Archive(desk.bot.engine).get("example/trainer", desk.issue.number).resolution.text.endswith(FIX)
    assert f"{FIX}\n\nVerified by a run in" in reply_to(report())
