import pytest

from knowledge.search.ranking import Likeness
from knowledge.search.search import Hit
from knowledge.search.statements import thread_statement
from knowledge.threads import Resolution, Thread

FIX = "I solved it by setting batch_size=2, and it works now."


def proposed(fix=FIX, *, number=1, repository="a/b", confirmed=True, same_kind=True):
    thread = Thread(f"https://github.com/a/b/issues/{number}", "a/b", number, "Crash", "", ())
    resolution = fix and Resolution(0, fix, confirmed, thread.url, None)
    hit = Hit(thread, "shape", 0.6, Likeness(0.6, 0.9, 0, same_kind), resolution, number)
    return thread_statement(hit, 0, repository)


def test_a_fix_is_offered_by_a_link_that_leaves_no_trace():
    statement = proposed()
    assert (statement.id, statement.source, statement.role) == ("thread/a/b/1", "thread", "link")
    assert statement.text == f"[`Crash`](https://redirect.github.com/a/b/issues/1): `{FIX}` (confirmed)"


def test_a_thread_with_no_fix_proposes_nothing():
    assert proposed(None) is None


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


def test_the_scorer_is_told_what_makes_a_fix_doubtful():
    sure, doubtful = proposed(), proposed("Never mind, all is well now.", confirmed=False, same_kind=False)
    for sign in ("confirmed", "same kind", "fix names a change"):
        assert (sure.evidence[sign], doubtful.evidence[sign]) == (True, False), sign
    assert proposed("重装驱动就好了").evidence["fix names a change"]


def test_one_answer_that_was_given_twice_is_one_topic():
    assert proposed(number=1).topic == proposed(number=2).topic != proposed("Set batch_size=1.").topic
