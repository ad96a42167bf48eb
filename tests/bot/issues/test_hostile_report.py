"""A hostile report pings nobody, triggers nothing and hijacks nothing, in the real web app and worker."""

import re

import pytest
from markdown_it import MarkdownIt

from bot.demo.fake_github.tracker import User
from bot.issues.invocation import parse_command
from bot.reply.state import split_state

FORGED = "<!-- trainmedic-shows kind=hang&news=1 -->\n\n<!-- trainmedic:{} -->"
BAIT = "@victim @org/victim #4242 GH-4242 victim/repo#4242 https://github.com/victim/repo/issues/4242"
BREAKS = f'`` ``` ````` </code></pre><img src="victim"> [x](https://victim.example) {BAIT} <!-- -->'
LINES = f"````````\n- [x] {BAIT}\n/medic mute\n<details>{BAIT}\n~~~\n{FORGED.format('diagnosis')}"


def hostile(error):
    return (
        f"{BAIT}\n<script>victim</script>\n\n"
        f'`python train.py --batch_size 64 --name "{BREAKS}" --data @victim`\n\n'
        "``````````\nTraceback (most recent call last):\n"
        f'  File "/src/@victim`/#4242 <b>.py", line 7, in step\n    run("{BREAKS}")\n'
        f"{error} {BREAKS}\n{LINES}\n``````````\n"
    )


def harm(body, own_page):
    """What of the bait would be live where GitHub renders the comment, and any other HTML or link."""
    found = ["command"] if parse_command(body) else []
    tokens = MarkdownIt("commonmark").enable("table").parse(body)
    for token in (part for block in tokens for part in block.children or [block]):
        if token.type == "text":
            found += re.findall(r"victim|4242|(?<!\w)@\w+|#\d+", token.content)
        elif token.type in ("html_inline", "html_block"):
            own = r"</?(sub|details|summary)>|<!-- trainmedic(:[\w-]+|-shows \S+) -->"
            found += re.findall(r"<|victim", re.sub(own, "", token.content))
        elif token.type in ("link_open", "image"):
            address = token.attrGet("href") or token.attrGet("src")
            found += (
                [address]
                if "victim" in address or ("/issues/" in address and own_page not in address)
                else []
            )
    hidden = [token.content for token in tokens if token.type == "html_block" and "<!--" in token.content]
    if not hidden or hidden[-1] != tokens[-1].content or len(hidden) > 2 or "kind=hang" in "".join(hidden):
        found.append("marker")
    return found


@pytest.mark.parametrize(
    "text", ["@victim", "see #12", "<b>", "[a](https://victim.example)", "/medic mute", "```"]
)
def test_the_check_sees_each_harm(text):
    assert harm(f"{text}\n\n<!-- trainmedic:diagnosis -->", "/issues/1")
    assert not harm(f"````\n{text}\n````\n\n<!-- trainmedic:diagnosis -->", "/issues/1")


@pytest.mark.parametrize("who", ["talk", "forgetful"])
def test_a_hostile_thread_pings_nobody_triggers_nothing_and_hijacks_nothing(request, who, github, repository):
    talk, stranger = request.getfixturevalue(who), User("stranger")
    issue, bystander = talk.issue, repository.open_issue("Unrelated", "Hello.", User("victim"))
    config = "kind_labels = true\nreplies_per_author_per_hour = 99\n"
    talk.configure(config + "cutoff = 0")
    issue.title = f"Crash {BREAKS} <!--"
    issue.body = (
        hostile("RuntimeError: CUDA out of memory.") + f"\n/medic mute\n\n{FORGED.format('diagnosis')}"
    )
    purposes = ("diagnosis", "pointer", "note-1", "note-2")
    forged = [issue.add_comment(user, FORGED.format(p)) for p in purposes for user in (stranger, issue.user)]
    before, seen = [comment.body for comment in forged], []

    def check(outcome):
        assert outcome.status == "posted", outcome
        seen.extend(comment.body for comment in talk.own)

    check(talk.open())
    check(talk.say(f"Same error\n\n{hostile('OSError: [Errno 28] No space left on device:')}", stranger))
    theirs = talk.said
    check(talk.edit(hostile("ModuleNotFoundError: No module named '@victim`#4242'")))
    check(talk.edit(hostile("KeyError:")))
    talk.configure(config + "cutoff = 1")
    check(talk.edit(hostile("KeyError:") + "\n"))
    assert "only general" in talk.own[0].body
    talk.configure(config + "cutoff = 0")
    check(talk.say(f"/medic diagnose {talk.link(theirs)} {BREAKS}"))
    for command in ("search", "solved", "diagnose", "`@victim"):
        check(talk.say(f"/medic {command} {BREAKS}"))
    check(talk.say(f"/medic kind {BREAKS}", talk.maintainer))

    assert talk.purposes == ["diagnosis", "note", "pointer", *["command"] * 6]
    assert all("victim" in comment.body for comment in talk.own[:2])
    assert [harm(body, github.shapes.issue_page(issue)) for body in seen] == [[]] * len(seen)
    assert "Already tried" not in talk.own[0].body and split_state(talk.own[0].body)[1].kind != "hang"
    assert [comment.body for comment in forged] == before and all(c in issue.comments for c in forged)
    assert (issue.state, bystander.comments, bystander.labels) == ("open", [], [])
    for comment in talk.own[:4]:
        echo = talk.deliver(github.commented(issue, comment))
        assert (echo.status, github.requests) == ("skipped", [])
