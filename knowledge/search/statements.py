"""What past threads propose: their fixes. Their words stay text, and the links leave no trace on them."""

import math
import re
from textwrap import indent
from typing import TYPE_CHECKING

from knowledge.code_spans import without_marks
from knowledge.markdown import fenced, printable, span, thread_link, verbatim
from knowledge.statement import Statement

if TYPE_CHECKING:
    from knowledge.search.search import Hit

TITLE_LENGTH = 100
_SAME_ERROR = 0.9
# "My mistake, all is well now" ends a thread and helps nobody. Only English is judged.
_NAMES_A_CHANGE = re.compile(
    r"[=_/\d\u0400-\ud7ff]|--\w|\b(?:by \w+ing|(?:re|un)?install|(?:up|down)grad|updat|set|chang|switch"
    r"|replac|remov|delet|add|used?\b|tr(?:y|ied)\b|pass|convert|resiz|pad|reduc|lower|increas|disabl|enabl"
    r"|renam|(?:re)?(?:buil|compil|download)|restart|pull|mov|put|need|must|make sure|instead|because|due to"
    r"|caused|requir|missing|forg[eo]t|version|fixed|merged|support|should(?! be able))",
    re.IGNORECASE,
)
_IN_A_FIX = {
    "fix names a change": _NAMES_A_CHANGE,
    "fix names a version": re.compile(r"\d\.\d"),
    "fix holds code": re.compile(r"`|\w[_=(]\w|--\w"),
    "fix is an update": re.compile(r"git pull|latest|\bfixed\b|pushed|merged|commit", re.IGNORECASE),
    "fix asks": re.compile(r"[?？]"),
    "fix points elsewhere": re.compile(r"https?://|#\d"),
}


def thread_statement(hit: "Hit", place: int, repository: str | None) -> Statement | None:
    """None for a thread with no fix. `place` counts the closer threads."""
    thread, fix, likeness = hit.thread, hit.resolution, hit.likeness
    if not fix:
        return None
    here = "" if repository and _is_elsewhere(hit, repository) else " here"
    return Statement(
        id=f"thread/{thread.repo}/{thread.number}",
        source="thread",
        role="link",
        # A maintainer gives one answer many times.
        topic=fix.text,
        text=render_hit(hit, repository),
        title=f"{'Solved' if fix.confirmed else 'Answered'}{here} before",
        evidence={
            "likeness": likeness.overall * 2,
            "likeness of the errors": likeness.error or 0,
            "the same error": (likeness.error or 0) >= _SAME_ERROR,
            "no error to compare": likeness.error is None,
            "likeness of the titles": likeness.titles,
            "same kind": likeness.same_kind,
            "confirmed": fix.confirmed,
            "closest thread": place == 0,
            "length of the thread": math.log1p(len(thread.comments)) / 2,
            "length of the fix": math.log1p(len(fix.text)) / 4,
            **{name: bool(pattern.search(fix.text)) for name, pattern in _IN_A_FIX.items()},
        },
    )


def render_hit(hit: "Hit", repository: str | None) -> str:
    """An item of a list, without its dash, for a comment in `repository`."""
    thread, fix = hit.thread, hit.resolution
    item = thread_link(span(thread.title, TITLE_LENGTH), fix.link if fix else thread.url)
    if _is_elsewhere(hit, repository):
        item += f" in {span(thread.repo)}"
    if not fix:
        return f"{item} (no fix was found there)"
    notes = ["confirmed" if fix.confirmed else "not confirmed"]
    if hit.resolved_in != thread.number:
        notes.append(f"from {span(f'#{hit.resolved_in}')}, to which it points")
    quote = printable(without_marks(fix.text))
    if "\n" in quote:
        return f"{item} ({'; '.join(notes)}):\n{indent(fenced(quote), '  ', lambda _: True)}"
    return f"{item}: {verbatim(quote)} ({'; '.join(notes)})"


def _is_elsewhere(hit: "Hit", repository: str | None) -> bool:
    return hit.thread.repo.lower() != (repository or "").lower()
