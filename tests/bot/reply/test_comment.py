"""Past threads in the comment that is posted."""

from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from bot.issues.redaction import Redaction
from bot.reply.quoted_threads import quoted_threads, without_threads
from knowledge.threads import Thread, ThreadComment

CONFIG = ".github/trainmedic.toml"
FIX = "I solved it by setting batch_size=2, and it works now."
QUOTE = "  > I solved it by setting `batch_size=2`, and it works now."


@pytest.fixture(autouse=True)
def _whatever_its_chance(repository):
    repository.files[CONFIG] = b"cutoff = 0"


def past(crash, repo, number=90, *, title="Out of memory", fix=FIX, private=False, host="github.com"):
    comments = (ThreadComment(fix, "ada"),) if fix else ()
    url = f"https://{host}/{repo}/issues/{number}"
    return Thread(url, repo, number, title, crash.body, comments, author="ada", private=private)


def section(reply):
    return next((quoted.text.rstrip() for quoted in quoted_threads(reply)), None)


def test_the_posted_reply_offers_the_fix_without_a_back_link(store_threads, crash, outcome_of):
    itself = past(crash, "example/trainer", crash.number)
    store_threads(*[itself, past(crash, "example/trainer", private=True)])
    outcome_of(crash)
    assert section(crash.comments[0].body) == (
        "- [ ] Try what fixed this error in "
        f"[`Out of memory`](https://redirect.github.com/example/trainer/issues/90) (confirmed):\n{QUOTE}"
    )


def test_a_fix_that_nobody_confirmed_is_no_step(store_threads, crash, outcome_of):
    answer = ThreadComment("You should set `batch_size=2` in the config.", "keeper", "OWNER")
    store_threads(replace(past(crash, "example/trainer"), comments=(answer,), state="closed"))
    reply = outcome_of(crash).reply
    assert "\n\n**Answered here before**\n- [`Out of memory`]" in reply
    assert section(reply).endswith(f"(not confirmed):\n  > {answer.body}")
    assert "before**" not in without_threads(reply, lambda _: True)


def test_a_figure_that_the_reporter_takes_back_stays_in_a_past_fix(store_threads, crash, outcome_of):
    store_threads(
        past(crash, "example/trainer", fix="I solved it by setting the batch size to 48, it works.")
    )
    assert "batch size to 48" in Redaction({"48"}).apply(outcome_of(crash).reply)


def test_a_ticked_fix_is_taken_out_too(store_threads, crash, outcome_of):
    store_threads(past(crash, "example/trainer"))
    rest = without_threads(outcome_of(crash).reply.replace("- [ ] ", "- [x] "), lambda _: True)
    assert "- [x] " in rest and "issues/90" not in rest and QUOTE not in rest


@pytest.mark.parametrize(("repo", "private"), [("big/secret", True), ("a/b", False)])
def test_another_tracker_is_quoted_only_where_it_is_named_and_public(
    store_threads, repository, crash, outcome_of, repo, private
):
    repository.files[CONFIG] += b'\nalso_search = ["big/framework", "big/secret"]'
    store_threads(past(crash, repo, private=private))
    assert section(outcome_of(crash).reply) is None
    store_threads(past(crash, "big/framework"))
    item = section(outcome_of(repository.open_issue(crash.title, crash.body, crash.user)).reply)
    assert item.endswith(f"in `big/framework` (confirmed):\n{QUOTE}")


def test_broken_settings_do_not_stop_the_answer(repository, crash, outcome_of):
    repository.files[CONFIG] = b"also_search = 3"
    outcome = outcome_of(crash)
    assert (outcome.status, section(outcome.reply)) == ("posted", None)
    assert "also_search" in outcome.warnings[0]


@pytest.mark.parametrize(
    ("host", "links"),
    [("github.com", ["https://redirect.github.com/example/trainer/issues/90"]), ("git.example.com", [])],
)
def test_titles_and_quotes_stay_text(store_threads, crash, outcome_of, host, links):
    hostile = "显存 ``](https://evil.example) @everyone #1 <img src=x>\n\n# big `"
    fix = f"I solved it by setting {hostile.splitlines()[0]}` to 2, and it works now."
    store_threads(past(crash, "example/trainer", title=hostile, fix=fix, host=host))
    blocks = MarkdownIt().parse(section(outcome_of(crash).reply))
    tokens = [token for block in blocks for token in block.children or ()]
    assert [token.attrs["href"] for token in tokens if token.type == "link_open"] == links
    assert sum("@everyone" in t.content for t in tokens if t.type == "code_inline") == 2
    assert not set("@#<").intersection("".join(t.content for t in tokens if t.type != "code_inline"))


def test_one_answer_that_was_given_twice_is_shown_once(store_threads, crash, outcome_of):
    store_threads(*[past(crash, "example/trainer", number) for number in (90, 91)])
    assert outcome_of(crash).reply.count(QUOTE) == 1


@pytest.mark.parametrize(
    ("fix", "code"),
    [
        ("`chunk = 2**16` and `sep='  '`", "sep='  '"),
        ("`` root=`pwd` ``", "root=`pwd`"),
        ("this:\n```\nif main:  # @once\n    save(**all)\n```", "if main:  # @once\n    save(**all)"),
    ],
)
def test_a_reader_sees_the_fixs_code_to_the_letter(store_threads, crash, outcome_of, fix, code):
    store_threads(past(crash, "example/trainer", fix=f"It works now, I solved it by setting {fix}"))
    reply = outcome_of(crash).reply
    tokens = [token for block in MarkdownIt().parse(reply) for token in block.children or [block]]
    assert [token.type for token in tokens if code in token.content] in (["code_inline"], ["fence"])
    rest = without_threads(reply, lambda _: True)
    assert not any(text in rest for text in ("I solved it", "before**", *code.splitlines()))
    assert "- [ ] " in rest
