"""Past threads in a comment. Their words stay text, and their links leave no trace on them."""

import re
from collections.abc import Sequence
from textwrap import indent
from typing import TYPE_CHECKING

from knowledge.code_spans import without_marks
from knowledge.markdown import fenced, printable, span, thread_link, verbatim

if TYPE_CHECKING:
    from knowledge.search.search import Hit


TITLE_LENGTH = 100
# The less a thread has to offer, the more it must have in common with the report.
_CLOSE = 0.35
_VERY_CLOSE = 0.4
# "My mistake, all is well now" ends a thread and helps nobody. Only English is judged.
_NAMES_A_CHANGE = re.compile(
    r"[=_/\d\u0400-\ud7ff]|--\w|\b(?:by \w+ing|(?:re|un)?install|(?:up|down)grad|updat|set|chang|switch"
    r"|replac|remov|delet|add|used?\b|tr(?:y|ied)\b|pass|convert|resiz|pad|reduc|lower|increas|disabl|enabl"
    r"|renam|(?:re)?(?:buil|compil|download)|restart|pull|mov|put|need|must|make sure|instead|because|due to"
    r"|caused|requir|missing|forg[eo]t|version|fixed|merged|support|should(?! be able))",
    re.IGNORECASE,
)


def worth_showing(hits: Sequence["Hit"]) -> list["Hit"]:
    """The threads with a fix to quote. Failing those, one very close thread, which shows that it recurs."""
    unresolved = [hit for hit in hits if not hit.resolution and hit.likeness.overall >= _VERY_CLOSE]
    by_fix: dict[str, Hit] = {}
    for hit in filter(_has_fix_to_offer, hits):
        # A maintainer gives one answer many times.
        by_fix.setdefault(hit.resolution.text if hit.resolution else "", hit)
    return list(by_fix.values()) or unresolved[:1]


def _has_fix_to_offer(hit: "Hit") -> bool:
    fix, likeness = hit.resolution, hit.likeness
    if not fix or not _NAMES_A_CHANGE.search(fix.text):
        return False
    if not likeness.same_kind:
        return likeness.overall >= _VERY_CLOSE
    return fix.confirmed or likeness.overall >= _CLOSE


def render_past_threads(hits: Sequence["Hit"], repository: str | None) -> str:
    """The reply's section; empty when there are no threads."""
    if not hits:
        return ""
    fixes = [hit.resolution for hit in hits if hit.resolution]
    verb = "Solved" if any(fix.confirmed for fix in fixes) else "Answered" if fixes else "Reported"
    here = "" if repository and any(_is_elsewhere(hit, repository) for hit in hits) else " here"
    return "\n".join([f"**{verb}{here} before**", *(render_hit(hit, repository) for hit in hits)])


def render_hit(hit: "Hit", repository: str | None) -> str:
    """One item of a list, for a comment in `repository`."""
    thread, fix = hit.thread, hit.resolution
    item = f"- {thread_link(span(thread.title, TITLE_LENGTH), fix.link if fix else thread.url)}"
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
