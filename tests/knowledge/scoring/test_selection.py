from knowledge.scoring.selection import select
from knowledge.statement import THE_ERROR, Statement


def said(name, chance, role="step", cause=None, topic=None, text="Do it.", **more):
    return Statement(name, "cause", role, topic or name, text, cause=cause, chance=chance, **more)


def shown(*statements, cutoff=0.5):
    return [statement.id for statement in select(statements, cutoff).shown]


def test_the_best_statement_leads_whatever_the_order_proposed():
    assert shown(said("good", 0.6), said("best", 0.9, "link"), said("weak", 0.4)) == ["best", "good"]


def test_nothing_is_shown_when_nothing_passes():
    selection = select([said("a", 0.49, cause="c"), said("b", 0.3, cause="c")], 0.5)
    assert selection.shown == ()
    assert [reason for _, reason in selection.left_out] == ["its chance is below the cut-off"] * 2


def test_a_causes_heading_and_further_steps_follow_its_best_step():
    heading, hopeless = said("heading", 0.01, "cause", "c"), said("hopeless", 0.05, cause="c")
    assert shown(said("a", 0.6, cause="c"), said("b", 0.3, cause="c"), heading, hopeless) == [
        "heading",
        "a",
        "b",
    ]


def test_a_cause_is_not_named_without_a_step():
    assert shown(said("heading", 0.9, "cause", "c"), said("a", 0.2, cause="c")) == []


def test_a_reply_follows_one_cause():
    assert shown(said("a", 0.9, cause="c"), said("b", 0.8, cause="other"), said("check", 0.7)) == [
        "a",
        "check",
    ]


def test_of_one_topic_the_best_stays():
    pin = said("pin", 0.9, settles=frozenset({"torch-version"}))
    assert shown(pin, said("upgrade", 0.8, topic="torch-version"), said("twin", 0.7, topic="pin")) == ["pin"]


def test_a_cause_is_named_though_a_check_says_its_step_better():
    step, heading = said("step", 0.6, cause="c", topic="check"), said("heading", 0.2, "cause", "c")
    check = Statement("check", "check", "step", "check", "Do it with 8.", chance=0.55)
    assert shown(check, step, heading, said("other", 0.58, cause="c")) == ["heading", "other", "check"]


def test_what_is_likely_to_mislead_neither_leads_nor_heads_a_reply():
    assert shown(said("risky", 0.55, risk=0.4)) == []
    assert shown(said("a", 0.6, cause="c"), said("heading", 0.3, "cause", "c", risk=0.3)) == ["a"]


def test_a_reply_has_at_most_three_steps_and_fewer_long_ones():
    assert shown(*(said(name, 0.9) for name in "abcd")) == ["a", "b", "c"]
    assert shown(*(said(name, 0.9, text="word " * 60) for name in "abcd")) == ["a", "b"]


def test_only_a_request_for_the_error_is_worth_a_comment_of_its_own():
    versions, error = said("versions", 0.9, "request"), said("error", 0.6, "request", topic=THE_ERROR)
    assert shown(versions) == []
    assert shown(versions, error) == ["error"]
    assert shown(versions, said("step", 0.6)) == ["step", "versions"]


def test_trusted_statements_are_all_shown_in_their_order_unless_ruled_out():
    own = [said(name, 1, cause="own", is_trusted=True) for name in "edcba"]
    tried = said("tried", 1, cause="own", is_trusted=True, ruled_out="tried")
    assert shown(said("ours", 0.99, cause="c"), tried, *own, cutoff=1) == list("edcba")


def test_a_link_to_a_past_fix_needs_more_than_the_cut_off_and_as_a_step_it_leads():
    def past(chance, role):
        return Statement("past", "thread", role, "past-thread", "Do it.", chance=chance)

    assert shown(said("a", 0.9), past(0.65, "link"), cutoff=0.3) == ["a"]
    assert shown(said("a", 0.9), past(0.75, "link"), cutoff=0.3) == ["a", "past"]
    assert shown(said("a", 0.9), past(0.5, "step"), cutoff=0.3) == ["past", "a"]
