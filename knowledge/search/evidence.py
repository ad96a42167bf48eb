"""What the scorer is told about a past thread and its fix. Rebuild the weights after a change here."""

import math
import re
from typing import TYPE_CHECKING

from classifier.report import Report
from knowledge.resolutions.cues import cues_of
from knowledge.terms import terms
from knowledge.threads import Resolution

if TYPE_CHECKING:
    from knowledge.search.search import Hit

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
_ADDRESS = re.compile(r"https?://\S+")
_QUOTED_NAME = re.compile(r"""['"]([\w./-]{2,60})['"]""")
_SENTENCE_END = re.compile(r"(?<=[.!?。])\s|\n")
# By how much the likeness of two posts of one error can differ.
_ALIKE = 0.15


def thread_evidence(hit: "Hit", fix: Resolution, report: Report) -> dict[str, float]:
    likeness = hit.likeness
    return {
        "likeness": likeness.overall * 2,
        "likeness of the errors": likeness.error or 0,
        "a like error": likeness.is_same_error,
        "no error to compare": likeness.error is None,
        "likeness of the titles": likeness.titles,
        "same kind": likeness.same_kind,
        "confirmed": fix.confirmed,
        "length of the thread": math.log1p(len(hit.thread.comments)) / 2,
        "comments before the fix": math.log1p(fix.comment) / 2,
        "fix came before the error": _precedes_the_error(hit, fix),
        **_of_the_fix(fix.text),
        **_beside_the_error(hit, fix.text, report),
    }


def _precedes_the_error(hit: "Hit", fix: Resolution) -> bool:
    """Someone has brought this error to a thread that was about another, and had been answered."""
    likeness = hit.likeness
    if likeness.error is None or hit.resolved_in != hit.thread.number:
        return False
    earlier = likeness.by_post[: fix.comment + 2]
    return bool(earlier) and all(found is None or found < likeness.error - _ALIKE for found in earlier)


def _of_the_fix(text: str) -> dict[str, float]:
    sentences = [(one, cues_of(one)) for one in _SENTENCE_END.split(text)]
    lasting = [cues for one, cues in sentences if not _AN_UPDATE.search(one)]
    return {
        "fix names a change": any("change" in cues for cues in lasting),
        "fix advises a change": any({"advice", "change"} <= cues for cues in lasting),
        **{f"fix says {cue}": 1 for _, cues in sentences for cue in sorted(cues)},
        **{name: bool(pattern.search(text)) for name, pattern in _IN_A_FIX.items()},
    }


def _beside_the_error(hit: "Hit", fix: str, report: Report) -> dict[str, float]:
    """A common message, such as "list index out of range", has another cause in each thread."""
    root, posts = report.root, "\n".join(hit.thread.texts)
    message = root.message[:500] if root else ""
    own_lines = [f.code for f in root.frames if f.code and "-packages" not in f.path] if root else []
    names, said = _QUOTED_NAME.findall(message)[:3], set(terms(_ADDRESS.sub("", fix)))
    parts = {"title": report.title, "error": message, "traceback": root.code[:2000] if root else ""}
    return {
        **{f"fix speaks of the {n}": min(3, len(said & set(terms(text)))) / 3 for n, text in parts.items()},
        "length of the error": math.log1p(len(set(terms(message)))) / 2,
        # 1 for yes, -1 for no, and 0 where there is nothing to compare.
        "the same names": bool(names) and (1 if all(name in posts for name in names) else -1),
        "the same line": bool(own_lines) and (1 if own_lines[-1] in posts else -('File "' in posts)),
    }
