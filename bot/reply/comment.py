"""The comment that answers a report, in Markdown. It words statements, and chooses none."""

from collections.abc import Iterator, Sequence

from bot.reply.root_quote import quote_root
from bot.reply.taught_answer import LED_BY_A_RUN, LED_BY_AN_ANSWER, render_answer
from classifier.kinds import KINDS
from classifier.report import Report
from knowledge.advice import Advice
from knowledge.answers.statements import is_verified
from knowledge.project.relevance import OF_THE_MACHINE
from knowledge.statement import Statement

FOOTER = "<sub>Automatic reply by trainmedic · 👍 or 👎 helps it learn · maintainers: `/medic help`</sub>"
LED_BY_A_THREAD, LED_BY_A_STEP = "This has come up before", "Worth checking first"
WITHDRAWN = "**This automatic reply was withdrawn** at a maintainer's word."

_WORTH_A_GUESS = 0.3
_NO_ADVICE = "No known advice fits."


def render_reply(advice: Advice, footer: str = "") -> str | None:
    """None when there is nothing to say. `footer` is the repository's own Markdown."""
    shown = advice.selection.shown
    if not shown:
        return None
    if advice.answer:
        warnings = [statement for statement in shown if statement.is_warning]
        parts = [
            f"**{LED_BY_A_RUN if is_verified(advice.answer) else LED_BY_AN_ANSWER}**",
            quote_root(advice),
            render_answer(advice.answer),
            *_requests(warnings),
        ]
        return "\n\n".join(filter(None, [*parts, footer.strip(), FOOTER]))
    cause = next((statement for statement in shown if statement.role == "cause"), None)
    heading = cause.title if cause else _heading(advice)
    text = cause.text if cause else ""
    if cause and not text and len(shown) == 1:
        text = f"{_NO_ADVICE} This needs a maintainer."
    return _comment(heading, text, shown, advice, footer)


def render_general(advice: Advice, footer: str = "") -> str:
    """For someone who has asked about a crash on which no advice is likely to help."""
    diagnosis, general = advice.diagnosis, advice.general
    if diagnosis.kind not in KINDS or diagnosis.confidence < _WORTH_A_GUESS:
        requests = [statement for statement in general if statement.role == "request"]
        text = "" if requests else _NO_ADVICE
        return _comment("The report does not yet show what failed", text, requests, advice, footer)
    heading = f"{'Probably' if diagnosis.is_sure else 'Perhaps'}: {KINDS[diagnosis.kind]}"
    has_steps = any(statement.role == "step" for statement in general)
    text = "Nothing points to one cause, so these steps are only general." if has_steps else _NO_ADVICE
    return _comment(heading, text, general, advice, footer)


def _heading(advice: Advice) -> str:
    if advice.action == "ask":
        return "One thing first"
    lead = next(statement for statement in advice.selection.shown if statement.role != "request")
    if lead.source == "release":
        return lead.title
    if advice.diagnosis.is_sure and advice.diagnosis.kind in OF_THE_MACHINE:
        # These kinds say what happened, where others would lay a blame.
        return f"Likely cause: {KINDS[advice.diagnosis.kind]}"
    return LED_BY_A_THREAD if lead.source == "thread" else LED_BY_A_STEP


def _comment(heading: str, text: str, statements: Sequence[Statement], advice: Advice, footer: str) -> str:
    quote = "" if advice.by_symptom else quote_root(advice)
    is_root = advice.error == advice.report.root
    opening = f"{text} {_other_errors(advice.report) if quote and is_root else ''}".strip()
    parts = [
        f"**{heading}**",
        quote,
        opening,
        *_blocks(statements),
        *_requests(statements),
        footer.strip(),
        FOOTER,
    ]
    return "\n\n".join(filter(None, parts))


def _blocks(statements: Sequence[Statement]) -> Iterator[str]:
    """The steps stand together, where the best of them belongs."""
    steps = [statement for statement in statements if statement.role == "step"]
    for statement in statements:
        if [statement] == steps[:1]:
            yield "\n".join(f"- [ ] {step.text}" for step in steps)
        elif statement.role == "link":
            is_thread = statement.source == "thread"
            yield f"**{statement.title}**\n- {statement.text}" if is_thread else statement.text


def _requests(statements: Sequence[Statement]) -> Iterator[str]:
    requests = [statement for statement in statements if statement.role == "request"]
    if wanted := [request.title for request in requests if request.title]:
        has_steps = any(statement.role == "step" for statement in statements)
        yield f"{'If that does not help, please' if has_steps else 'Please'} add {_listed(wanted)}."
    yield from (request.text for request in requests if not request.title)


def _listed(phrases: Sequence[str]) -> str:
    return ", and ".join(phrases) if len(phrases) < 3 else f"{'; '.join(phrases[:-1])}; and {phrases[-1]}"


def _other_errors(report: Report) -> str:
    if not (root := report.root) or root.is_messenger:
        return ""
    later = [e for e in report.errors if e.source == root.source and e.line > root.line and e.sign != "exit"]
    are_consequences = root.sign == "exception" and later and all(error.is_messenger for error in later)
    return "The errors after it are a consequence." if are_consequences else ""
