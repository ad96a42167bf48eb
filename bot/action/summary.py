"""The job's summary page. A reply is shown as it would be posted, and other people's text only as code."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bot.answer.replay import Replayed, Tally
from bot.storage.deliveries import Delivery, Status
from classifier.cleaning import clean
from classifier.credentials import mask_credentials
from knowledge.code_spans import without_marks
from knowledge.markdown import code, fenced, printable

# GitHub shows nothing of a step's summary that is larger.
MOST_BYTES = 1024**2
_LEFT_OUT = "{} more did not fit in the 1 MiB of a summary.\n"
_LONGEST_QUOTE = 600


def write_summary(file: Path | None, sections: Sequence[str]) -> None:
    """Whole sections are left out, from the end, so that no code block stays open."""
    if file is None:
        return
    with file.open("ab") as page:
        for done, section in enumerate(sections):
            data = f"{section}\n\n".encode(errors="replace")
            if page.tell() + len(data) > MOST_BYTES - 2 * len(_LEFT_OUT):
                page.write(_LEFT_OUT.format(len(sections) - done).encode())
                return
            page.write(data)


def delivery_section(delivery: Delivery) -> str:
    outcome = delivery.outcome
    parts = [f"### Issue {delivery.arrival.issue_number}, {code(delivery.arrival.event)}: {outcome.status}"]
    parts += map(_quoted, filter(None, (outcome.reason, *outcome.warnings)))
    if outcome.status is Status.PREVIEWED and outcome.reply:
        parts.append(outcome.reply)
    return "\n\n".join(parts)


def replay_sections(replayed: Sequence[Replayed], notes: Iterable[str]) -> list[str]:
    """The totals, and then the issues, newest first."""
    tally = Tally()
    for one in replayed:
        tally.add(one)
    issues = ("\n\n".join(_replayed_parts(one)) for one in reversed(replayed))
    return [f"## Replay\n\n{tally}", *map(_quoted, notes), *issues]


def _replayed_parts(replayed: Replayed) -> Iterator[str]:
    thread, answer, resolution = replayed.stored.as_filed, replayed.answer, replayed.stored.resolution
    yield f"### Issue {thread.number}: {replayed.action}"
    yield _quoted(thread.title)
    if not answer or answer.reply is None:
        yield _quoted(replayed.why_silent or "")
    else:
        yield answer.reply
        if resolution:
            yield f"The thread's own fix:\n\n{fenced(printable(without_marks(resolution.text)))}"
    if replayed.kinds:
        yield f"Maintainers said: {', '.join(map(code, sorted(replayed.kinds)))}"


def _quoted(text: str) -> str:
    return fenced(" ".join(mask_credentials(clean(text)).split())[:_LONGEST_QUOTE])
