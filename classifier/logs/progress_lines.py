"""Lines that only tell how far a run has come."""

import re

from classifier.lazy_regex import lazy_regex

_STEP = lazy_regex(
    r"\| *(\d{1,9})/\d+ \[|^(\d{1,9})/\d+ \[?[=.>━]|\b(?:iter(?:ation)?|step"
    r"|batch)s?['\"]?[ :=\[#]{1,3}(?P<named>\d{1,9})\b|^(\d{1,9}): [\d.]+, [\d.]+ avg",
    re.IGNORECASE,
)
# tqdm, Keras, pip and rich
_BAR = lazy_regex(r"\d%\||\[\d[\d:]{3,8}[<,][^\]]{0,40}(?:/s|s/\w{1,12})\b|\d/\d+ \[[=.>]{5}|━{5}")
_LOSS = lazy_regex(r"loss(?!_?(?:weight|scal|coef))\w{0,12}['\"]?[ :=(]{1,4}(?:-?\d+\.\d|nan)", re.IGNORECASE)
# "--steps 500", and "loss_limit: 9.0" on a line of its own, are settings.
_SETTINGS = lazy_regex(
    r"--[a-z]|amespace\(|rguments\(|^\W*\w{1,60}+(?<!loss)(?<!step)['\"]? ?[:=] ?[\d.e-]+,?$"
)
# A cheap sieve before the patterns.
_MAY_BE = lazy_regex(r"loss|iter|step|batch|%\||/(?:(?<=\d/)\d|s|(?<=s/)\w+[],])|━| avg")


def is_progress_bar(line: str) -> bool:
    return ("%|" in line or "[" in line or "━" in line) and bool(_BAR.search(line, 0, 400))


def find_step(line: str) -> re.Match[str] | None:
    """The match's last group is the step. It is `named` if a word, and not a bar, says that it is one."""
    return _STEP.search(line, 0, 300)


def is_progress(line: str) -> bool:
    """Whether the line reports a step or a loss, or is a bar."""
    if len(line) >= 1000 or not _MAY_BE.search(line[:400].lower()):
        return False
    shows = _LOSS.search(line, 0, 300) or find_step(line) or is_progress_bar(line)
    return bool(shows) and not _SETTINGS.search(line)
