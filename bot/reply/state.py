"""The one comment's text: the hidden line that says what it shows, and the boxes that people have ticked."""

import hashlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from urllib.parse import parse_qs, urlencode

from bot.reply.comment import FOOTER
from bot.reply.marker import marked, purpose_of, unmarked
from classifier.lazy_regex import lazy_regex

_STATE = lazy_regex(r"\n\n<!-- trainmedic-shows (\S+) -->\Z")
_BOX = lazy_regex(r"- \[([ xX])\] (.*)")
# A step names the reporter's values, which an edit may change: "halve `batch_size` (now 16)".
_NUMBER = lazy_regex(r"\d[\d.,]*")


@dataclass(frozen=True)
class CommentState:
    """Kept in the comment itself, since the database may be lost. Read it from the bot's own comment only."""

    kind: str
    # None where the bot only asks.
    cause: str | None
    findings: frozenset[str]
    may_be_ours: bool
    # The cause is worth naming, but the kind is too unsure for a label.
    is_guess: bool = False
    # An edit has brought news, so the one line that points to the comment has had its turn.
    had_news: bool = False
    # The id of the command that it was posted for.
    asked_in: str | None = None
    # Of the text as the bot wrote it, apart from ticks.
    digest: str | None = None
    # The ids of its statements, which votes and `/medic wrong` count for.
    statements: tuple[str, ...] = ()

    def is_news_after(self, old: "CommentState") -> bool:
        """Going from a cause back to a question is nothing to be called to."""
        has_changed = self.cause != old.cause if self.cause else not old.cause and self.kind != old.kind
        return has_changed or self.may_be_ours > old.may_be_ours or bool(self.findings - old.findings)


def with_state(text: str, shown: CommentState) -> str:
    return _with_fields(text, shown, _digest(text))


def _with_fields(text: str, shown: CommentState, digest: str | None) -> str:
    fields = {
        "kind": shown.kind,
        "cause": shown.cause,
        "finding": sorted(shown.findings),
        "ours": int(shown.may_be_ours),
        "guess": int(shown.is_guess),
        "news": int(shown.had_news),
        "asked": shown.asked_in,
        "says": shown.statements,
        "text": digest,
    }
    # Two dashes may not stand in an HTML comment.
    state = urlencode({name: value for name, value in fields.items() if value}, True).replace("--", "%2D%2D")
    return f"{text.rstrip()}\n\n<!-- trainmedic-shows {state} -->"


def split_state(comment: str) -> tuple[str, CommentState | None]:
    """The visible text and its state, which only a diagnosis has, unless a person has deleted it."""
    text = unmarked(comment.replace("\r\n", "\n"))
    if not (found := _STATE.search(text)):
        return text, None
    fields = parse_qs(found[1])
    first = {name: values[0] for name, values in fields.items()}
    shown = CommentState(
        first.get("kind", ""),
        first.get("cause"),
        frozenset(fields.get("finding", ())),
        "ours" in first,
        "guess" in first,
        statements=tuple(fields.get("says", ())),
    )
    shown = replace(shown, had_news="news" in first, asked_in=first.get("asked"), digest=first.get("text"))
    return text[: found.start()], shown


def is_reworded(comment: str) -> bool:
    """Whether a person has done more to it than tick boxes."""
    text, shown = split_state(comment)
    return shown is not None and shown.digest != _digest(text)


def rewritten(comment: str, change: Callable[[str], str]) -> str:
    """With `change` made to what it shows. It is the bot's own text afterwards only if it was before."""
    text, shown = split_state(comment)
    if (new := change(text)) == text:
        return comment
    if shown:
        new = _with_fields(new, shown, shown.digest if is_reworded(comment) else _digest(new))
    return marked(new, purpose) if (purpose := purpose_of(comment)) else new


def headline(text: str) -> str:
    return text.partition("\n")[0]


def with_ticks(text: str, old: str, footer: str) -> str:
    """Tick in `text` what is ticked in `old`. A ticked step that is no longer advised stays, as a record."""
    before = [box for _, box in _boxes(old)]
    ticked = [box[2] for box in before if box[1] != " "]
    lines, steps = text.split("\n"), dict(_boxes(text))
    for key in (str, lambda step: _NUMBER.sub("0", step)):
        for number, box in list(steps.items()):
            if (same := next((step for step in ticked if key(step) == key(box[2])), None)) is not None:
                lines[number] = f"- [x] {box[2]}"
                ticked.remove(same)
                del steps[number]
    text = "\n".join(lines)
    if not ticked:
        return text
    end = text.rfind(f"\n\n{footer.strip() or FOOTER}")
    tried = "\n".join(["\n\n**Already tried**", *(f"- [x] {step}" for step in ticked)])
    return text + tried if end < 0 else text[:end] + tried + text[end:]


def _boxes(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """With their line numbers. What looks like a box in a quoted log is the reporter's, and stays there."""
    # Only now, since loading the parser would slow every diagnosis on the command line.
    from knowledge.outline import fenced_lines

    lines = text.split("\n")
    fenced = fenced_lines(lines)
    for number, line in enumerate(lines):
        if number not in fenced and (box := _BOX.fullmatch(line.rstrip())):
            yield number, box


def _digest(text: str) -> str:
    plain = re.sub(r"\[[xX]\]|\[ \]|\s", "", text)
    return hashlib.sha256(plain.encode(errors="replace")).hexdigest()[:8]
