"""Why a command's arguments were not recognised."""

import re
from difflib import get_close_matches

from classifier.lazy_regex import lazy_regex
from knowledge.checks.case import Case
from knowledge.checks.check import check
from knowledge.checks.wording import quoted

_REFUSED = lazy_regex(r"error: unrecognized arguments: (\S.{0,300})")
_IN_USAGE = lazy_regex(r"\[(--?[A-Za-z][\w-]{0,60})[] ]")
_MOST_OPTIONS = 500


def _refused(case: Case) -> list[str]:
    return found[1].split() if (found := _REFUSED.search(case.message)) else []


def _letters(option: str) -> str:
    return re.sub(r"[_-]", "", option).lower()


@check("option-near-miss", "config", "dependency", topics="option-name")
def option_near_miss(case: Case) -> str | None:
    """Fires when an unrecognised option is close to one in the usage text."""
    options = [word.partition("=")[0] for word in _refused(case) if word.startswith("-")]
    known = _IN_USAGE.findall(case.report.text)[:_MOST_OPTIONS] if options else []
    by_letters = {_letters(option): option for option in known}
    for option in options[:5]:
        close = get_close_matches(_letters(option), by_letters, 1, 0.8)
        if close and option not in known:
            # The launcher passes this one, so the reporter cannot spell it otherwise.
            if close[0] == "localrank" and option in ("--local-rank", "--local_rank"):
                return 'Declare both spellings in the script: `add_argument("--local-rank", "--local_rank")`.'
            meant = by_letters[close[0]]
            return f"Write {quoted(meant)} in place of {quoted(option)}, as the usage text has it."
    return None


@check("option-mistyped", "config", topics="option-name")
def option_mistyped(case: Case) -> str | None:
    """Fires when the unrecognised arguments begin with a typographic dash, a backslash or loose words.

    Keeps quiet when no name follows the dash.
    """
    if not (words := _refused(case)):
        return None
    first = words[0]
    if first[0] in "–—−" and (name := first.lstrip("–—−-"))[:1].isalpha():
        return f"Type the dashes of {quoted(name)} again: they were pasted as a typographic dash."
    if first == "\\":
        return "Put the command on one line: a `\\` continues it only in a Unix shell, with nothing after it."
    if len(words) > 1 and all(re.fullmatch(r"[^\W\d][\w./\\]*", word) for word in words[:2]):
        return (
            f"{quoted(' '.join(words[:2]))} was taken for further arguments. If it continues a value that "
            "has spaces, put that whole value in double quotes."
        )
    return None
