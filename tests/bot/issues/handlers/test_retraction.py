import pytest

from bot.attachments.limits import AttachmentError
from bot.demo.fake_github.tracker import User
from bot.jobs.previews import post_previewed
from bot.reply.state import is_reworded, split_state
from bot.storage.tables import deliveries

PRIVATE = """Our run fails with `--per_device_train_batch_size 48`.

```
Traceback (most recent call last):
  File "/srv/moonshot/pipeline.py", line 7, in <module>
    import hushhush_core
ModuleNotFoundError: No module named 'hushhush_core'
```
"""
IN_A_PATH = """```
Traceback (most recent call last):
  File "/srv/moonshot/pipeline.py", line 7, in run
    rows = open(path)
FileNotFoundError: [Errno 2] No such file or directory: '/srv/moonshot/hushhush.csv'
```"""

STOPS = {
    "a maintainer has taken over": lambda talk: talk.issue.add_comment(talk.maintainer, "I will look."),
    "closed": lambda talk: talk.issue.close(),
    "locked": lambda talk: setattr(talk.issue, "locked", True),
    "muted": lambda talk: talk.issue.label("medic:mute", talk.maintainer),
    "reworded": lambda talk: talk.issue.edit_comment(talk.own[0], f"See step one.\n\n{talk.own[0].body}"),
}


def edit(talk, body, *, tells_the_old_text=True):
    changes = {"body": {"from": talk.issue.body} if tells_the_old_text else {}}
    talk.issue.edit(body)
    event = talk.github.shapes.issue_event(talk.issue, "edited") | {"changes": changes}
    return talk.deliver(talk.github.webhook("issues", event))


def stored(bot):
    with bot.engine.connect() as connection:
        return str(connection.execute(deliveries.select()).all())


@pytest.fixture
def answered(talk):
    talk.issue.edit(PRIVATE)
    talk.open()
    assert "hushhush" in talk.own[0].body
    return talk


@pytest.mark.parametrize("stop", STOPS)
def test_removed_text_leaves_the_comment_wherever_the_bot_stands_back(answered, bot, stop):
    STOPS[stop](answered)
    headline = answered.own[0].body.partition("\n")[0]
    edit(answered, PRIVATE.replace("hushhush_core", "REDACTED"))
    [comment] = answered.own
    assert "hushhush" not in comment.body + stored(bot)
    assert comment.body.startswith(headline) and "[removed]" in comment.body
    assert is_reworded(comment.body) == (stop == "reworded")


def test_a_report_that_is_no_crash_any_more_loses_its_quotes_and_can_be_diagnosed_again(answered, bot, logs):
    edit(answered, "Never mind, wrong repository.")
    assert "hushhush" not in answered.own[0].body + stored(bot)
    edit(answered, logs.disk)
    assert "No space left" in answered.own[0].body


@pytest.mark.parametrize("tells_the_old_text", [True, False])
@pytest.mark.parametrize("report", [PRIVATE, IN_A_PATH], ids=["module", "path"])
def test_it_takes_no_database(forgetful, report, tells_the_old_text):
    forgetful.issue.edit(report)
    forgetful.open()
    assert "hushhush" in forgetful.own[0].body
    forgetful.issue.close()
    edit(forgetful, "Removed.", tells_the_old_text=tells_the_old_text)
    said = forgetful.own[0].body
    assert "hushhush" not in said and "moonshot" not in said and "`/medic help`" in said


def test_a_line_of_the_error_goes_although_the_rest_stays(talk, logs):
    first = "RuntimeError: Error(s) in loading state_dict for Net:"
    talk.issue.edit(logs.of(f'{first}\n\tMissing key(s) in state_dict: "moonshot.weight".'))
    assert "moonshot" in talk.open().reply
    talk.issue.close()
    edit(talk, talk.issue.body.replace("moonshot", "x"), tells_the_old_text=False)
    assert "moonshot" not in talk.own[0].body and first in talk.own[0].body


def test_figures_go_with_the_text_that_they_came_from(talk, logs):
    talk.issue.edit(f"python train.py --batch_size 487\n{logs.memory}")
    talk.open()
    assert "487" in talk.own[0].body
    talk.issue.close()
    edit(talk, logs.memory)
    assert "487" not in talk.own[0].body and "Tried to allocate 2.00 GiB" in talk.own[0].body


def test_a_ticked_step_that_is_kept_as_tried_loses_the_text_too(answered, logs):
    comment = answered.own[0]
    answered.issue.edit_comment(comment, comment.body.replace("- [ ]", "- [x]"))
    edit(answered, logs.disk)
    assert "Already tried" in comment.body and "hushhush" not in comment.body
    edit(answered, f"{logs.disk}\nAny ideas?")
    assert answered.writes == []


def test_a_deleted_follow_up_is_taken_out(talk, bot):
    talk.issue.edit("It crashes, see below.")
    talk.issue.add_comment(talk.issue.user, PRIVATE)
    talk.open()
    talk.issue.add_comment(talk.maintainer, "I will look.")
    talk.deliver(talk.github.commented(talk.issue, talk.issue.comments.pop(0), "deleted"))
    assert "hushhush" not in talk.own[0].body + stored(bot)


@pytest.mark.parametrize("opening", ["Same error here:", "/medic diagnose"])
def test_somebody_elses_deleted_log_leaves_the_answer_to_it(talk, bot, opening):
    talk.open()
    diagnosis = talk.own[0].body
    talk.say(f"{opening}\n{PRIVATE.partition(chr(10) * 2)[2]}", User("bystander"))
    assert "hushhush" in talk.own[1].body
    talk.issue.comments.remove(talk.said)
    talk.deliver(talk.github.commented(talk.issue, talk.said, "deleted"))
    assert "hushhush" not in talk.own[1].body + stored(bot)
    assert talk.own[0].body == diagnosis


def test_an_edit_that_removes_nothing_quoted_writes_nothing(answered):
    answered.issue.close()
    edit(answered, PRIVATE.replace("Our run fails", "It stops"))
    assert answered.writes == []


def test_a_preview_loses_the_text_too(talk_with, start_bot):
    talk = talk_with(bot := start_bot(TRAINMEDIC_GITHUB_TOKEN=""))
    talk.issue.edit(PRIVATE)
    assert "hushhush" in talk.open().reply
    edit(talk, "Never mind.")
    assert "hushhush" not in stored(bot)


def test_an_edit_on_an_issue_with_no_comment_of_the_bots_costs_no_request(talk):
    talk.issue.close()
    assert (edit(talk, "Gone.").status, talk.github.requests) == ("skipped", [])


def test_a_comment_that_is_posted_loses_the_text_in_preview_too(answered):
    answered.configure('mode = "preview"')
    edit(answered, IN_A_PATH.replace("hushhush", "x"))
    assert "hushhush" not in answered.own[0].body


def test_an_address_goes_although_each_of_its_numbers_stays(talk, logs, bot):
    log = logs.of("RuntimeError: CUDA out of memory on 10.12.0.3. Tried to allocate 2.00 GiB")
    talk.issue.edit(f"Python 3.10, CUDA 12.0\n{log}")
    assert "10.12.0.3" in talk.open().reply
    talk.issue.close()
    edit(talk, talk.issue.body.replace("10.12.0.3", "x.x.x.x"))
    assert "10.12.0.3" not in talk.own[0].body + stored(bot)


def test_a_quote_of_the_bot_does_not_keep_the_text_in_its_comment(answered):
    answered.issue.add_comment(
        answered.issue.user, "> ModuleNotFoundError: No module named 'hushhush_core'\n\nYes."
    )
    answered.issue.close()
    edit(answered, "Removed.")
    assert "hushhush" not in answered.own[0].body


def test_a_maintainers_additions_and_the_list_of_commands_are_never_taken_for_quotes(answered):
    answered.issue.edit_comment(
        answered.own[0], f"```text\npip install trainer==1.4.2\n```\n{answered.own[0].body}"
    )
    answered.say("/medic help")
    before = [comment.body for comment in answered.own]
    answered.say("It also happens when I search for the status of that kind.")
    answered.issue.edit_comment(answered.said, "It also happens elsewhere.")
    answered.deliver(answered.github.commented(answered.issue, answered.said, "edited"))
    assert [comment.body for comment in answered.own] == before


def test_a_failed_download_is_no_removal_and_a_removed_link_is(talk, monkeypatch):
    link, downloads = "https://github.com/user-attachments/files/1/run.log", [True]

    def download(*_arguments, **_options):
        if not downloads[0]:
            raise AttachmentError("502")
        return IN_A_PATH.strip("`").encode()

    monkeypatch.setattr("bot.attachments.reading.download", download)
    talk.issue.edit(f"It crashes badly: [run.log]({link})")
    assert "hushhush" in talk.open().reply
    talk.issue.close()
    downloads[0] = False
    edit(talk, talk.issue.body + " Thanks.", tells_the_old_text=False)
    edit(talk, talk.issue.body.replace(" badly", ""))
    assert "hushhush" in talk.own[0].body
    downloads[0] = True
    edit(talk, "It crashes.")
    assert "hushhush" not in talk.own[0].body


def test_a_preview_that_is_posted_loses_what_was_removed_unheard(talk, bot, clock):
    talk.configure('mode = "preview"')
    talk.issue.edit(PRIVATE)
    talk.open()
    talk.issue.edit(PRIVATE.replace("hushhush", "x"))
    post_previewed(bot.settings, bot.engine, bot.deliveries()[-1].id)
    assert bot.finish(clock).status == "posted" and "hushhush" not in talk.own[0].body


@pytest.mark.parametrize("tells_the_old_text", [True, False])
def test_the_bots_own_words_stay_in_steps_that_come_without_their_cause(talk, logs, tells_the_old_text):
    talk.configure("cutoff = 0")
    talk.issue.edit(logs.of("ValueError: bad flux in hushhush"))
    steps = [line for line in talk.open().reply.split("\n") if line.startswith("- [ ]") and "`" in line]
    assert steps and split_state(talk.own[0].body)[1].cause is None
    talk.issue.close()
    talk.issue.edit("\n".join([talk.issue.body, *steps]))
    edit(talk, "Removed.", tells_the_old_text=tells_the_old_text)
    assert "hushhush" not in talk.own[0].body and all(step in talk.own[0].body for step in steps)
