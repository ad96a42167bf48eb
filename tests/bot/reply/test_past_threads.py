import pytest
from markdown_it import MarkdownIt

from bot.reply.quoted_threads import without_threads
from knowledge.search.ranking import Likeness
from knowledge.search.search import Hit
from knowledge.search.statements import render_past_threads, worth_showing
from knowledge.threads import Resolution, Thread, ThreadComment

FIX = "I solved it by setting batch_size=2, and it works now."


def past(crash, repo, number=90, *, title="Out of memory", fix=FIX, private=False, host="github.com"):
    comments = (ThreadComment(fix, "ada"),) if fix else ()
    url = f"https://{host}/{repo}/issues/{number}"
    return Thread(url, repo, number, title, crash.body, comments, author="ada", private=private)


def section(reply):
    return next((part for part in reply.split("\n\n") if " before**" in part), None)


def test_the_posted_reply_offers_the_fix_without_a_back_link(store_threads, crash, outcome_of):
    itself = past(crash, "example/trainer", crash.number)
    store_threads(*[itself, past(crash, "example/trainer", private=True)])
    outcome_of(crash)
    assert section(crash.comments[0].body) == (
        "**Solved here before**\n"
        f"- [`Out of memory`](https://redirect.github.com/example/trainer/issues/90): `{FIX}` (confirmed)"
    )


def test_a_named_tracker_is_searched_only_where_it_is_public(store_threads, repository, crash, outcome_of):
    repository.files[".github/trainmedic.toml"] = b'also_search = ["big/framework", "big/secret"]'
    threads = [
        past(crash, "big/framework", fix=None),
        past(crash, "big/secret", private=True),
        past(crash, "a/b"),
    ]
    store_threads(*threads)
    heading, item = section(outcome_of(crash).reply).split("\n")
    assert heading == "**Reported before**"
    assert item.endswith("in `big/framework` (no fix was found there)")


def test_broken_settings_do_not_stop_the_answer(repository, crash, outcome_of):
    repository.files[".github/trainmedic.toml"] = b"also_search = 3"
    outcome = outcome_of(crash)
    assert (outcome.status, section(outcome.reply)) == ("posted", None)
    assert "also_search" in outcome.warnings[0]


def test_titles_and_quotes_stay_text(store_threads, crash, outcome_of):
    hostile = "显存 ``](https://evil.example) @everyone #1 <img src=x>\n\n# big `"
    fix = f"I solved it by setting {hostile.splitlines()[0]}` to 2, and it works now."
    threads = [past(crash, "example/trainer", 91, title=hostile, fix=fix)]
    store_threads(*[*threads, past(crash, "example/trainer", title=hostile, host="git.example.com")])
    blocks = MarkdownIt().parse(section(outcome_of(crash).reply))
    tokens = [token for block in blocks for token in block.children or ()]
    links = [token.attrs["href"] for token in tokens if token.type == "link_open"]
    assert links == ["https://redirect.github.com/example/trainer/issues/91"]
    assert (
        sum("](https://evil.example) @everyone" in t.content for t in tokens if t.type == "code_inline") >= 2
    )
    assert not set("@#<").intersection("".join(t.content for t in tokens if t.type != "code_inline"))


def hit(number, overall, fix=None, *, confirmed=True, same_kind=True):
    thread = Thread(f"https://github.com/a/b/issues/{number}", "a/b", number, "Crash", "", ())
    resolution = fix and Resolution(0, fix, confirmed, thread.url, None)
    return Hit(thread, "shape", overall, Likeness(overall, 0.9, 0, same_kind), resolution, number)


def shown(*hits):
    return [hit.thread.number for hit in worth_showing(hits)]


def test_a_thread_with_no_fix_is_shown_only_alone_and_when_very_close():
    assert shown(hit(1, 0.3), hit(2, 0.6), hit(3, 0.5)) == [2]
    assert shown(hit(1, 0.3, FIX), hit(2, 0.6)) == [1]


def test_a_doubtful_fix_needs_more_in_common():
    assert shown(hit(1, 0.3, FIX, confirmed=False), hit(2, 0.3, FIX, same_kind=False)) == []
    assert shown(hit(1, 0.5, FIX, confirmed=False), hit(2, 0.5, "Set batch_size=1.", same_kind=False)) == [
        1,
        2,
    ]


def test_a_fix_that_names_no_change_is_left_out():
    assert shown(hit(1, 0.6, "Never mind, all is well now."), hit(2, 0.6, "重装驱动就好了")) == [2]


def test_an_unconfirmed_answer_is_not_called_solved():
    assert render_past_threads([hit(1, 0.6, FIX, confirmed=False)], "a/b").startswith(
        "**Answered here before**"
    )


def test_one_answer_that_was_given_twice_is_shown_once(store_threads, crash, outcome_of):
    store_threads(*[past(crash, "example/trainer", number) for number in (90, 91)])
    assert outcome_of(crash).reply.count(FIX) == 1


@pytest.mark.parametrize(
    ("fix", "code"),
    [
        ("`chunk = 2**16` and `sep='  '`", "chunk = 2**16 and sep='  '"),
        ("`` root=`pwd` ``", "root=`pwd`"),
        ("this:\n```\nif main:  # @once\n    save(**all)\n```", "if main:  # @once\n    save(**all)"),
    ],
)
def test_a_reader_sees_the_fixs_code_to_the_letter(store_threads, crash, outcome_of, fix, code):
    store_threads(past(crash, "example/trainer", fix=f"It works now, I solved it by setting {fix}"))
    reply = outcome_of(crash).reply
    tokens = [token for block in MarkdownIt().parse(reply) for token in block.children or [block]]
    assert [token.type for token in tokens if code in token.content] in (["code_inline"], ["fence"])
    assert "setting" not in without_threads(reply, lambda _: True).partition("Try")[2]
