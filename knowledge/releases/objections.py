"""What the reporter says that speaks against another release of a library."""

import re

from knowledge.releases.boundary import Boundary
from knowledge.releases.environment import Environment

_CANNOT = (
    r"\b(?:can ?not|can't|unable to|not (?:able|allowed) to|(?:do not|don't) want to|rather not) (?:just )?"
)
_FORWARD, _BACK = "upgrade|update", "downgrade|roll back"
_THE_VERSION = "(?:the |my |our )?(?:versions? of )?`?"
_NEWEST = "(?:latest|newest)"


def is_refused(boundary: Boundary, environment: Environment) -> bool:
    """They cannot move this library in that direction. "I can't upgrade." names none, and so means it too."""
    if not re.search(_CANNOT, environment.words):
        return False
    move = _BACK if boundary.is_too_new else _FORWARD
    named = rf"(?:{move}|change) {_THE_VERSION}{_name(boundary)}"
    return bool(
        re.search(rf"{_CANNOT}(?:{named}|(?:{move})(?: it)?(?:[.,]|$| because\b))", environment.words)
    )


def is_said_newest(boundary: Boundary, environment: Environment) -> bool:
    words, name = environment.words, _name(boundary)
    said = rf"{_NEWEST} (?:(?:version|release) of )?`?{name}|{name}`? (?:is|to) (?:the )?{_NEWEST}"
    return bool(re.search(_NEWEST, words) and re.search(said, words))


def _name(boundary: Boundary) -> str:
    """Also "pytorch" for torch, and "huggingface_hub". Its examples are not the library."""
    name = boundary.library.name.replace("-", "[-_ ]")
    return rf"\b(?:py)?{name}\b(?!`? (?:example|script|tutorial|repo|doc))"
