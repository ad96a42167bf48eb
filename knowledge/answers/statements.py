"""What the rulings on an error make of the statements that the other sources propose."""

from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers.ruling import Ruling
from knowledge.markdown import link
from knowledge.statement import Statement


def with_rulings(
    proposed: Sequence[Statement], rulings: Sequence[Ruling], silence: Sequence[str]
) -> list[Statement]:
    """The latest answer is all that is said, unless it has been called wrong or silenced since."""
    answers: list[Statement] = []
    held, reason = list(silence), None
    for ruling in sorted(rulings, key=lambda ruling: ruling.order):
        if ruling.is_a_fix:
            answers.append(answer_statement(ruling))
        elif ruling.verb == "silence":
            answers, reason = [], f"a maintainer has silenced this error, in #{ruling.number}"
        else:
            if any(answer.id in ruling.held for answer in answers):
                # Or the advice that the answer has replaced would come back.
                reason = f"a maintainer has called the project's answer wrong, in #{ruling.number}"
            answers = [answer for answer in answers if answer.id not in ruling.held]
            # The other steps of a wrong cause are no better.
            held += ["/".join(n.split("/")[:2]) if n.startswith("cause/") else n for n in ruling.held]
    # A maintainer's own words go before what a run has shown.
    answers.sort(key=lambda answer: not is_verified(answer))
    if answers := [answer for answer in answers if not answer.is_among(silence)][-1:]:
        reason = "the project has its own answer"
    wrong = [statement for statement in proposed if statement.is_among(held)]
    return answers + [
        s if s.is_warning else replace(s, ruled_out=reason or _why_held(s, wrong) or s.ruled_out)
        for s in proposed
    ]


def is_verified(answer: Statement) -> bool:
    return answer.id.startswith("verified/")


def answer_statement(ruling: Ruling) -> Statement:
    given = link(f"issue {ruling.comment_in or ruling.number}", ruling.url, is_own=True)
    title = f"Verified by a run in {given}" if ruling.verb == "verified" else f"Given in {given}"
    return Statement(ruling.id, "answer", "step", "answer", ruling.text, title, is_trusted=True)


def _why_held(statement: Statement, wrong: Sequence[Statement]) -> str | None:
    if statement in wrong:
        return "the repository holds it back"
    for other in wrong:
        topics = {statement.topic, *statement.settles} & {other.topic, *other.settles} - {"cause"}
        # Where the best cause is held back, a broader one would only say the same in other words.
        is_best = other.role == "cause" and other.cause and not other.evidence.get("not the best cause")
        if topics or (is_best and statement.source in ("cause", "report")):
            return f"it would stand in for {other.id}, which the repository holds back"
    return None
