"""The job's summary page. A reply is shown as it would be posted, and other people's text only as code."""

from collections.abc import Sequence
from pathlib import Path

from bot.storage.deliveries import Delivery, Status
from classifier.cleaning import clean
from classifier.credentials import mask_credentials
from knowledge.markdown import code, fenced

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
    parts += map(quoted, filter(None, (outcome.reason, *outcome.warnings)))
    if outcome.status is Status.PREVIEWED and outcome.reply:
        parts.append(outcome.reply)
    return "\n\n".join(parts)


def quoted(text: str) -> str:
    return fenced(" ".join(mask_credentials(clean(text)).split())[:_LONGEST_QUOTE])
