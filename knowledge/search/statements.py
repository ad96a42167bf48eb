"""What past threads propose: their fixes. Their words stay text, and the links leave no trace on them."""

import math
import re
from textwrap import indent
from typing import TYPE_CHECKING

from classifier.report import Report
from knowledge.markdown import block_quote, span, thread_link
from knowledge.resolutions.cues import cues_of
from knowledge.resolutions.gist import says_something
from knowledge.statement import Statement
from knowledge.terms import terms

if TYPE_CHECKING:
    from knowledge.search.search import Hit

TITLE_LENGTH = 100
AS_A_STEP = "Try what fixed this error in "

# Whoever reports later mostly has that update already.
_AN_UPDATE = re.compile(
    r"git pull|latest|pushed|merged|commit|updated|最新|已经?(?:更新|修)"
    r"|(?:should be|been|now|['’]ve) (?:fixed|solved|resolved|corrected)",
    re.IGNORECASE,
)
_IN_A_FIX = {
    "fix names a version or a value": re.compile(r"\d\.\d|[<=]=?\d"),
    "fix holds code": re.compile(r"`|\w[_=(]\w|--\w"),
    "fix is an update": _AN_UPDATE,
    "fix asks": re.compile(r"[?？]"),
    "fix points elsewhere": re.compile(r"https?://|#\d"),
}
_QUOTED_NAME = re.compile(r"""['"]([\w./-]{2,60})['"]""")
_SENTENCE_END = re.compile(r"(?<=[.!?。])\s|\n")


def thread_statement(hit: "Hit", rivals: int, repository: str | None, report: Report) -> Statement | None:
    """None for a thread with no fix, or with one that says nothing. `rivals` counts the other close ones."""
    thread, fix, likeness = hit.thread, hit.resolution, hit.likeness
    if not fix or not says_something(fix.text):
        return None
    is_step = fix.confirmed and likeness.is_same_error
    here = "" if repository and _is_elsewhere(hit, repository) else " here"
    return Statement(
        id=f"thread/{thread.repo}/{thread.number}",
        source="thread",
        role="step" if is_step else "link",
        # A reply has room for one.
        topic="past-thread",
        text=AS_A_STEP * is_step + render_hit(hit, repository),
        title=f"{'Solved' if fix.confirmed else 'Answered'}{here} before",
        evidence={
            "likeness": likeness.overall * 2,
            "likeness of the errors": likeness.error or 0,
            "the same error": likeness.is_same_error,
            "no error to compare": likeness.error is None,
            "likeness of the titles": likeness.titles,
            "same kind": likeness.same_kind,
            "confirmed": fix.confirmed,
            "other close threads": rivals / 2,
            "length of the thread": math.log1p(len(thread.comments)) / 2,
            "comments before the fix": math.log1p(fix.comment) / 2,
            **_of_the_fix(fix.text),
            **_beside_the_error(hit, fix.text, report),
        },
    )


def _of_the_fix(text: str) -> dict[str, float]:
    cues = [cues_of(one) for one in _SENTENCE_END.split(text) if not _AN_UPDATE.search(one)]
    return {
        "fix names a change": any("change" in said for said in cues),
        "fix advises a change": any({"advice", "change"} <= said for said in cues),
        **{name: bool(pattern.search(text)) for name, pattern in _IN_A_FIX.items()},
    }


def _beside_the_error(hit: "Hit", fix: str, report: Report) -> dict[str, float]:
    """A common message, such as "list index out of range", has another cause in each thread."""
    root, posts = report.root, "\n".join(hit.thread.texts)
    message = root.message[:500] if root else ""
    own_lines = [f.code for f in root.frames if f.code and "-packages" not in f.path] if root else []
    names = _QUOTED_NAME.findall(message)[:3]
    return {
        "fix speaks of the error": min(3, len(set(terms(fix)) & set(terms(f"{report.title} {message}")))) / 3,
        "length of the error": math.log1p(len(set(terms(message)))) / 2,
        # 1 for yes, -1 for no, and 0 where there is nothing to compare.
        "the same names": bool(names) and (1 if all(name in posts for name in names) else -1),
        "the same line": bool(own_lines) and (1 if own_lines[-1] in posts else -('File "' in posts)),
    }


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
    return f"{item} ({'; '.join(notes)}):\n{indent(block_quote(fix.text), '  ')}"


def _is_elsewhere(hit: "Hit", repository: str | None) -> bool:
    return hit.thread.repo.lower() != (repository or "").lower()
