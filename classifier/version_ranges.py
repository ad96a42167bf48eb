"""Ranges of versions, such as ">=2.4,<2.10". `packaging` would do, but it slows every start."""

import operator
import re

_OPERATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_NUMBERS = r"\d{1,9}(?:\.\d{1,9}){0,3}"
_BOUND = re.compile(rf" ?([<>]=?) ?({_NUMBERS}) ?", re.ASCII)


def checked_range(text: str) -> str:
    if not all(_BOUND.fullmatch(bound) for bound in text.split(",")):
        raise ValueError(f"{text!r} is no range of versions: write it as '>=2.4', '<5' or '>=2.4,<2.10'")
    return text


def may_be_in(version: str, wanted: str) -> bool:
    """Only the numbers that both give are compared: "2.4.1" is "<=2.4", and "2.4" may be ">=2.4.1"."""
    stated = re.match(_NUMBERS, version, re.ASCII)
    return not stated or all(_passes(stated[0], sign, bound) for sign, bound in _BOUND.findall(wanted))


def _passes(version: str, sign: str, bound: str) -> bool:
    theirs, limit = ([int(number) for number in text.split(".")] for text in (version, bound))
    if theirs == limit[: len(theirs)] and any(limit[len(theirs) :]):
        return True
    return bool(_OPERATORS[sign](theirs[: len(limit)], limit[: len(theirs)]))
