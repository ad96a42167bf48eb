import pytest

from classifier.reading import read_report
from knowledge.search.ranking import Likeness
from knowledge.search.search import Hit
from knowledge.search.statements import thread_statement
from knowledge.threads import Resolution, Thread

FIX = "I solved it by setting batch_size=2, and it works now."


def log(line="y = row[key]", key="label"):
    return f"Traceback (most recent call last):\n  File \"a.py\", line 3, in f\n    {line}\nKeyError: '{key}'"


def proposed(fix=FIX, *, number=1, repository="a/b", confirmed=True, error=0.6, body="", by_post=()):
    thread = Thread(f"https://github.com/a/b/issues/{number}", "a/b", number, "Crash", body, ())
    resolution = fix and Resolution(0, fix, confirmed, thread.url, None)
    hit = Hit(thread, "shape", 0.6, Likeness(0.6, error, 0, True, by_post), resolution, number)
    return thread_statement(hit, 0, repository, read_report("It stops", log()))


def test_a_fix_is_offered_by_a_link_that_leaves_no_trace():
    statement = proposed()
    assert (statement.id, statement.source) == ("thread/a/b/1", "thread")
    assert statement.text == (
        "[`Crash`](https://redirect.github.com/a/b/issues/1) (confirmed):\n"
        "  > I solved it by setting `batch_size=2`, and it works now."
    )


@pytest.mark.parametrize(
    ("confirmed", "body", "role"),
    [(True, log(), "step"), (False, log(), "link"), (True, log(key="lr"), "link"), (True, "", "link")],
)
def test_only_a_confirmed_fix_of_the_same_error_is_a_step(confirmed, body, role):
    assert proposed(confirmed=confirmed, error=0.9, body=body).role == role


@pytest.mark.parametrize(
    ("by_post", "is_before"), [((0.9, None, 0.9), False), ((0.2, None, 0.9), True), ((None, 0.9), False)]
)
def test_the_scorer_is_told_when_the_error_was_posted_only_after_the_fix(by_post, is_before):
    assert proposed(error=0.9, by_post=by_post).evidence["fix came before the error"] == is_before


@pytest.mark.parametrize(
    "fix",
    [
        None,
        "I fixed it by your clue",
        "I fixed it by using your clue, @some_one.",
        "Thanks, I used your suggestion and it works.",
        "Never mind, all is well now.",
        "See #226",
        "Fixed in https://github.com/a/b/pull/7",
    ],
)
def test_a_thread_with_no_fix_or_an_empty_one_proposes_nothing(fix):
    assert proposed(fix) is None


@pytest.mark.parametrize(
    "fix", ["Pin numpy.", "It got fixed by making both sets even.", "`--workers 0`", "重新安装驱动就好了"]
)
def test_a_few_words_can_be_a_fix(fix):
    assert fix in proposed(fix).text


@pytest.mark.parametrize(
    ("repository", "confirmed", "title"),
    [
        ("A/B", True, "Solved here before"),
        ("a/b", False, "Answered here before"),
        ("c/d", True, "Solved before"),
    ],
)
def test_the_heading_says_where_and_whether_it_was_solved(repository, confirmed, title):
    assert proposed(repository=repository, confirmed=confirmed).title == title


def test_the_scorer_is_told_a_change_from_an_update():
    change = proposed("You should rename the column to `label`.").evidence
    update = proposed("This should be fixed now, please `git pull`.").evidence
    for sign in ("fix names a change", "fix advises a change", "fix speaks of the error"):
        assert change[sign] and not update[sign], sign
    assert update["fix is an update"] and not change["fix is an update"]


@pytest.mark.parametrize(
    ("body", "line", "names"),
    [(log(), 1, 1), (log(line="x = cfg[name]"), -1, 1), (log(key="lr"), 1, -1), ("No label.", 0, 1)],
)
def test_the_scorer_is_told_whether_the_same_line_missed_the_same_name(body, line, names):
    evidence = proposed(body=body).evidence
    assert (evidence["the same line"], evidence["the same names"]) == (line, names)
