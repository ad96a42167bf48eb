import pytest

from bot.demo.fake_github.tracker import User
from bot.repro.comment import ERASED, is_final
from bot.repro.scripts import hash_of
from bot.storage.erasing import forget
from bot.storage.tables import repro_jobs, repro_runs
from tests.bot.repro.reports import FAILS, SCRIPT, report

PRIVATE = "plum7orchard9"
PRIVATE_SCRIPT = SCRIPT.replace("imdb", PRIVATE)
APPROVAL = f"/medic repro script={hash_of(PRIVATE_SCRIPT)}"
ECHO = FAILS | {"log": f"fitting {PRIVATE}\n{FAILS['log']}"}


def stored(desk):
    with desk.bot.engine.connect() as connection:
        return str(
            [tuple(row) for table in (repro_runs, repro_jobs) for row in connection.execute(table.select())]
        )


@pytest.fixture
def edit(desk, github, clock):
    def edit(body):
        changes = {"action": "edited", "changes": {"body": {"from": desk.issue.body}}}
        desk.issue.body = body
        desk.bot.receive(github.webhook("issues", github.shapes.issue_opened(desk.issue) | changes))
        desk.bot.finish(clock)
        desk.look()

    return edit


@pytest.fixture
def delete(desk, github, clock):
    def delete(comment):
        event = github.shapes.comment_event(desk.issue, comment, "deleted")
        desk.issue.comments.remove(comment)
        desk.bot.receive(github.webhook("issue_comment", event))
        desk.bot.finish(clock)

    return delete


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (report(script=PRIVATE_SCRIPT), APPROVAL),
        (report(f"`python train.py --data {PRIVATE}`"), "/medic repro"),
        (report().replace("the sampler", PRIVATE), "/medic repro"),
    ],
    ids=["script", "command", "error"],
)
def test_what_an_edit_takes_back_leaves_the_stored_run(desk, edit, text, command):
    desk.open_issue(text)
    desk.run(command, lambda job: ECHO)
    comment = desk.issue.comments[-1]
    assert PRIVATE in stored(desk)
    edit(text.replace(PRIVATE, "other"))
    assert PRIVATE not in stored(desk) + comment.body
    assert comment.body.startswith(("**Reproduced", "**Failed differently"))
    assert len(desk.runs()) == 1


def test_an_open_run_whose_script_is_taken_back_is_stopped(desk, edit):
    desk.open_issue(report(script=PRIVATE_SCRIPT))
    comment = desk.command(APPROVAL)
    lease = desk.runner.claim()
    edit(report())
    assert desk.runner.beat(lease).status_code == desk.runner.report(lease, **ECHO).status_code == 410
    assert comment.body.startswith(f"**Cancelled**\n\n{ERASED}")
    assert (is_final(comment.body), desk.runner.claim()) == (True, None)
    assert PRIVATE not in stored(desk) + comment.body


def test_a_pasted_script_goes_with_its_command(desk, delete):
    desk.run(f"/medic repro\n```python\n{PRIVATE_SCRIPT}```", lambda job: ECHO)
    delete(desk.issue.comments[0])
    assert PRIVATE not in stored(desk)


def test_other_edits_and_other_peoples_deletions_leave_a_run_alone(desk, edit, delete):
    desk.open_issue("Sorry, it fails.")
    desk.say(desk.issue, desk.issue.user, report(script=PRIVATE_SCRIPT))
    desk.command(APPROVAL)
    edit("It fails.")
    for author in (User("stranger"), desk.issue.user):
        desk.say(desk.issue, author, f"Look at the sampler and at {PRIVATE}.")
        delete(next(one for one in desk.issue.comments if one.body.startswith("Look at")))
    assert desk.runner.claim()["job"]["script"] == PRIVATE_SCRIPT


def test_a_secret_that_a_later_post_names_leaves_the_stored_run(desk):
    desk.open_issue(report(script=PRIVATE_SCRIPT))
    desk.run(APPROVAL, lambda job: ECHO)
    desk.say(desk.issue, desk.issue.user, f"It also fails with DB_PASSWORD={PRIVATE}")
    assert PRIVATE not in stored(desk)


@pytest.mark.parametrize("words", ["script", APPROVAL.split()[-1], f"\n```python\n{PRIVATE_SCRIPT}```"])
def test_a_script_with_a_secret_that_only_an_attachment_names_is_refused(desk, monkeypatch, words):
    monkeypatch.setattr(
        "bot.attachments.reading.download", lambda *_, **__: b"DB_PASSWORD=" + PRIVATE.encode()
    )
    link = "[run.log](https://github.com/user-attachments/files/1/run.log)"
    desk.open_issue(report(link, PRIVATE_SCRIPT))
    answer = desk.command(f"/medic repro {words}").body
    assert "seems to hold a credential" in answer
    assert (PRIVATE in answer, desk.runs()) == (False, [])


def test_a_run_on_a_forgotten_issue_keeps_nothing_once_it_is_over(desk, outcome_of):
    desk.open_issue(report(script=PRIVATE_SCRIPT))
    outcome_of(desk.issue)
    forget(desk.bot.engine, desk.repository.full_name, desk.issue.number)
    assert desk.run(APPROVAL, lambda job: ECHO).startswith("**Reproduced")
    assert PRIVATE not in stored(desk)
