"""The comment that answers a report, in Markdown."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from bot.reply.past_threads import render_past_threads, worth_showing
from bot.reply.project_notes import failing_line, project_notes
from bot.reply.root_quote import quote_root
from classifier.kinds import KINDS, UNKNOWN
from classifier.report import Report
from knowledge.advice import Advice
from knowledge.causes.checklist import checklist
from knowledge.markdown import code, verbatim
from knowledge.project.relevance import OUTSIDE_REQUIREMENTS

FOOTER = "<sub>Automatic reply by trainmedic · 👍 or 👎 helps it learn · maintainers: `/medic help`</sub>"

# About how many characters GitHub shows on one screen, without the addresses of links.
SCREEN = 1900

_LINK_TARGET = re.compile(r"\]\(http[^)\s]*\)")
_NOTES_SHOWN = 3
_CODE_LENGTH = 100
_FINDINGS_SHOWN = 2
_SECOND_GUESS = 0.05


def render_reply(advice: Advice, repository: str | None = None, footer: str = "") -> str | None:
    """None when the bot should keep quiet. `footer` is the repository's own Markdown."""
    if advice.diagnosis.action == "silent":
        return None
    is_ours = advice.project and advice.project.is_ours
    parts = _for_a_maintainer if is_ours else _answer if advice.cause else _question
    notes, threads = project_notes(advice)[:_NOTES_SHOWN], worth_showing(advice.similar)
    while True:
        body = [*parts(advice, notes, render_past_threads(threads, repository)), _credentials(advice.report)]
        # The best note and the best thread stay, however long the rest is.
        spare: list[Any] = notes if len(notes) > len(threads) else threads
        if len(spare) < 2 or len(_LINK_TARGET.sub("", "".join(body))) <= SCREEN:
            return "\n\n".join(filter(None, [*body, footer.strip(), FOOTER]))
        spare.pop()


def _answer(advice: Advice, notes: Sequence[str], past_threads: str) -> Iterator[str]:
    assert advice.cause
    yield f"**Likely cause: {advice.cause.title}**"
    if not advice.by_symptom:
        yield quote_root(advice)
    link = f"[Documentation]({advice.cause.link})" if advice.cause.link else ""
    text = " ".join(filter(None, [advice.explanation, _whereabouts(advice)]))
    yield f"{text} {link}".strip() if text else link and f"More on this error: {link}."
    yield from _findings(advice)
    yield from notes
    yield _checklist(advice)
    if not (advice.checklist or notes or past_threads):
        yield "No general advice fits what you describe, so this needs a maintainer."
    yield past_threads
    if advice.missing:
        yield _request(advice)


def _question(advice: Advice, notes: Sequence[str], past_threads: str) -> Iterator[str]:
    diagnosis, root = advice.diagnosis, advice.report.root
    if advice.project and (advice.project.fix or advice.project.section):
        # What the project says of this very error is worth more than a guess at its kind.
        yield "**The project may have an answer to this error**"
        yield quote_root(advice)
        yield _whereabouts(advice)
        yield from _findings(advice)
    elif diagnosis.kind == UNKNOWN:
        yield "**Something failed, but the report does not yet show what**"
        if root and root.is_messenger and not root.in_prose:
            yield quote_root(advice)
            yield "This only passes on a failure that happened earlier."
    else:
        yield from _guess(advice)
        yield from _findings(advice)
    yield from notes
    yield _checklist(advice)
    yield past_threads
    if advice.missing:
        yield _request(advice)
    elif diagnosis.kind == UNKNOWN:
        yield "Please add the last 50 lines of the output, as text."


def _guess(advice: Advice) -> Iterator[str]:
    diagnosis = advice.diagnosis
    first, second = diagnosis.likeliest_kinds[:2]
    kinds = [first, second] if diagnosis.chances[second] >= _SECOND_GUESS else [first]
    meanings = [KINDS[kind].meaning for kind in kinds]
    yield f"**Not sure yet: {'either' if kinds[1:] else 'perhaps'} {', or '.join(meanings)}**"
    yield quote_root(advice)
    yield _whereabouts(advice)
    if lead := _lead(advice, kinds):
        yield lead
    else:
        # A bug is what remains when nothing else is at fault, so the other kind has the better test.
        tested = kinds[-1] if first == "code" else first
        which = "that" if len(kinds) == 1 else "the first" if tested == first else "the second"
        yield f"To find out, {KINDS[tested].test}. If {KINDS[tested].sign}, it is probably {which}."


def _lead(advice: Advice, kinds: Sequence[str]) -> str:
    """The first step of a cause that knows this very message, though its kind is in doubt."""
    for hit in advice.hits:
        if hit.place == "root" and hit.rule.kind in kinds and not hit.rule.broad:
            steps = checklist(hit, advice.report, {finding.id for finding in advice.findings})
            return " ".join([f"This message usually means that {hit.rule.title}.", *steps[:1]])
    return ""


def _for_a_maintainer(advice: Advice, notes: Sequence[str], past_threads: str) -> Iterator[str]:
    yield "**This may be a bug in this project: a maintainer needs to look**"
    yield quote_root(advice)
    yield f"{_whereabouts(advice)} That code is current, and nothing points to your data or settings."
    yield from notes
    yield past_threads
    if advice.missing:
        yield f"So that it can be reproduced, please add {_listed(advice.missing)}."


def _checklist(advice: Advice) -> str:
    heading = "**Try, in this order**" if len(advice.checklist) > 1 else "**Try this**"
    return "\n".join([heading, *(f"- [ ] {step}" for step in advice.checklist)]) if advice.checklist else ""


def _request(advice: Advice) -> str:
    has_lead = advice.checklist or (advice.project and advice.project.section)
    return f"{'**If that does not help,** please' if has_lead else 'Please'} add {_listed(advice.missing)}."


def _whereabouts(advice: Advice) -> str:
    report = advice.report
    sentences: list[str] = []
    frame = report.project_frame
    if advice.project and advice.project.location:
        sentences += filter(None, [failing_line(advice)])
    elif frame and (advice.diagnosis.kind == "code" or not advice.cause):
        place = "/".join(frame.path.split("/")[-2:]) + (f":{frame.line}" if frame.line else "")
        verb = "is raised at" if report.root and report.root.frames[-1:] == (frame,) else "is reached from"
        # A `raise` only repeats the message.
        is_telling = frame.code and not frame.code.startswith("raise ")
        line = f", in {verbatim(frame.code, _CODE_LENGTH)}" if is_telling else ""
        sentences.append(f"It {verb} {code(place)}{line}.")
    root = report.root
    if root and not root.is_messenger and root.sign == "exception":
        later = [
            e for e in report.errors if e.source == root.source and e.line > root.line and e.sign != "exit"
        ]
        if later and all(error.is_messenger for error in later):
            sentences.append("The errors after it are a consequence.")
    return " ".join(sentences)


def _findings(advice: Advice) -> list[str]:
    # A version outside the requirements is told in the checklist.
    findings = [finding for finding in advice.telling_findings if finding.id != OUTSIDE_REQUIREMENTS]
    return [finding.message for finding in findings[:_FINDINGS_SHOWN]]


def _credentials(report: Report) -> str:
    if not report.credentials:
        return ""
    return (
        f"**Your report seems to hold a credential ({', '.join(report.credentials)}).** "
        "Revoke it and make a new one: editing the issue leaves it in the history."
    )


def _listed(phrases: Sequence[str]) -> str:
    return ", and ".join(phrases) if len(phrases) < 3 else f"{'; '.join(phrases[:-1])}; and {phrases[-1]}"
