"""What the scorer knows of a statement beside one report. Rebuild the weights after a change here."""

import math
import re
from collections.abc import Mapping, Set
from functools import lru_cache

from classifier.diagnosis import Diagnosis
from classifier.kinds import NONE, UNKNOWN
from classifier.report import Report
from knowledge.causes.requests import SCRIPT
from knowledge.statement import Statement

Features = dict[str, float]

_CODE = re.compile(r"`([^`\n]+)`")
_NAME = re.compile(r"[a-z_][a-z0-9_]{2,}")
_WORD = re.compile(r"[a-z]{3,}")
_SOURCE_LINK = re.compile(r"github\.com/[\w.-]+/[\w.-]+/(?:blob|commit|pull)/")
_TEXT_LIMIT = 20_000
# A larger value is held back less in fitting, so that the few verdicts can set the source's rate.
_SOURCE_RATE = 3.0


def bare_record(statement_id: str) -> Features:
    """For a source that computes its statements from facts, and has too few verdicts to learn more from."""
    return {f"source {statement_id.partition('/')[0]}": _SOURCE_RATE, f"id {statement_id}": 1}


def _record(statement: Statement) -> Features:
    """What a statement is, whatever the report. A rare one has no weight, and so takes its source's rate."""
    features = {f"source {statement.source} {statement.role}": 1.0, f"id {statement.id}": 1}
    if statement.source == "cause":
        features[f"cause {statement.cause}"] = 1
    return features


@lru_cache(maxsize=1024)
def _word_features(wording: str) -> Mapping[str, float]:
    words = set(_WORD.findall(_CODE.sub(" ", wording).lower()))
    return dict.fromkeys((f"word {word}" for word in words), 1 / math.sqrt(len(words) or 1))


@lru_cache(maxsize=1024)
def _named_in(wording: str) -> tuple[str, Set[str], Set[str]]:
    """Its code, the names in that, and its other long words."""
    code = " ".join(_CODE.findall(wording)).lower()
    names = set(_NAME.findall(code))
    return code, names, {word for word in _NAME.findall(wording.lower()) if len(word) > 4} - names


class Context:
    """One report, read once for all its statements."""

    def __init__(self, report: Report, diagnosis: Diagnosis) -> None:
        reporter, root, text = report.reporter, report.root, report.lower[:_TEXT_LIMIT]
        places = {
            "the error": root.message if root else "",
            "the traceback": f"{root.trace}\n{root.code}" if root else "",
            "the settings": " ".join(setting.name for setting in report.setup.settings[:500]),
            "the reporter's words": reporter.words,
            "the attempts": reporter.attempts,
            "the report": text,
        }
        self._kind = diagnosis.kind
        self._terms = {place: set(_NAME.findall(words.lower())) for place, words in places.items()}
        self._report: Features = {
            **dict.fromkeys(reporter.signs, 1),
            "chance of no crash": math.sqrt(diagnosis.chances[NONE]),
            "chance of an unknown kind": diagnosis.chances[UNKNOWN],
            "confidence": diagnosis.confidence,
            "shows an error": report.shows_error,
            "shows a traceback": bool(root and root.frames),
            "error in a sentence": bool(root and root.in_prose),
            "error is a messenger": bool(root and root.is_messenger),
            "error in a library": bool(root and root.frames and "-packages/" in root.frames[-1].path),
            "has a picture": report.has_picture,
            "has a script": bool(SCRIPT.search(text)),
            "links to source code": bool(_SOURCE_LINK.search(text)),
            "length of the report": math.log1p(len(text)) / 4,
            "states versions": len(report.setup.packages) > 1,
            "states a command": bool(report.setup.command),
            "length of the prose": math.log1p(len(report.prose)) / 4,
            "length of the attempts": math.log1p(len(reporter.attempts)) / 4,
            "code in the prose": math.log1p(report.prose.count("`") / 2) / 2,
        }

    def features(self, statement: Statement) -> Features:
        if statement.source in ("project", "release"):
            return bare_record(statement.id)
        if statement.source == "thread":
            # Its words are someone else's: it has no record, and what ours have taught does not carry over.
            evidence = {**statement.evidence, f"kind {self._kind}": 1}
            own = {f"thread: {name}": float(value) for name, value in evidence.items()}
            return {"source thread": _SOURCE_RATE, **self._report, **own}
        features = _record(statement)
        group = "request" if statement.role == "request" else statement.source
        shared = {**self._report, **statement.evidence, **self._overlap(statement)}
        features |= shared | {f"{group}: {name}": value for name, value in shared.items()}
        if statement.role == "request":
            features |= {f"{statement.id}: {name}": value for name, value in self._report.items()}
        else:
            features |= _word_features(statement.wording)
        return {name: float(value) for name, value in features.items() if value}

    def _overlap(self, statement: Statement) -> Features:
        code, names, words = _named_in(statement.wording)
        features: Features = {
            "holds code": bool(code),
            "names a version": bool(re.search(r"\d\.\d|[<=]=?\d", statement.wording)),
            "length": math.log1p(len(statement.wording)) / 4,
        }
        for place, terms in self._terms.items():
            features[f"its code in {place}"] = len(names & terms) / (len(names) or 1)
            features[f"its words in {place}"] = len(words & terms) / (len(words) or 1)
        return features
