"""A step's conditions in words."""

from typing import Any

from classifier.conditions import Conditions
from knowledge.code_spans import marked_as_code

_SUBJECTS = {
    "stack": "the report shows",
    "os": "the system is",
    "phase": "the run failed in",
    "settings": "the settings have",
    "versions": "the versions may be",
    "findings": "a check finds",
    "frames": "the traceback matches",
    "code": "the failing code matches",
    "message": "the error matches",
    "text": "the report matches",
}


def in_words(conditions: Conditions) -> str:
    """In Markdown: "Only if the system is windows. Not if the report shows jax." """
    clauses = {
        name: f"{_SUBJECTS[name.removeprefix('not_')]} {_listed(wanted)}" for name, wanted in conditions
    }
    needed = " and ".join(clause for name, clause in clauses.items() if not name.startswith("not_"))
    barred = ", or ".join(clause for name, clause in clauses.items() if name.startswith("not_"))
    return " ".join(f"{lead} {text}." for lead, text in (("Only if", needed), ("Not if", barred)) if text)


def _listed(wanted: Any) -> str:
    if isinstance(wanted, tuple):
        return " or ".join(wanted)
    if isinstance(wanted, dict):
        tests = (
            f"{name}{'' if str(test).startswith(('<', '>')) else '='}{test}" for name, test in wanted.items()
        )
        return " and ".join(map(marked_as_code, tests))
    return marked_as_code(wanted.source.replace("\n", " "))
