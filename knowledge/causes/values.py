"""Whether a report shows that a setting already has the value that a step would give it."""

import re

from classifier.report import Report
from classifier.setup.types import Source

_VALUE = r"""["'`\]]{0,2} ?(?:[=:]| to) ?["'`]?([\w:.-]{0,60}\w(?:,\d)?)"""
# Before a variable of the environment: `export `, `os.environ["`, or a prompt and other variables.
_IN_ENVIRONMENT = r"""(?m)(?:^[$%! ]{0,4}(?:env |\w{1,60}=\S{1,200} ){0,6}|export |environ\[["'])"""
_OWN_DOING = r"\bi(?:'ve| have| also| already| am){0,2} (?:set|use|used|using|pass|passed|added) `?"
_SPELLINGS = {"1": "true", "0": "false"}


def is_set(name: str, value: str, report: Report) -> bool:
    """A keyword in a pasted call is no proof, since another call may be the one that lacks it."""
    if name.lower() not in report.lower:
        return False
    given, wanted, reporter = re.escape(name.lower()) + _VALUE, _plain(value), report.reporter
    tried = re.findall(rf"\b{given}", reporter.attempts) + re.findall(_OWN_DOING + given, reporter.words)
    if name.isupper():
        in_use = re.findall(_IN_ENVIRONMENT + given, report.lower)
    else:
        stated = (setting for setting in report.setup.settings if setting.source is not Source.MENTION)
        in_use = [str(setting.value) for setting in stated if setting.name.lstrip("-") == name]
    return wanted in map(_plain, tried) or set(map(_plain, in_use)) == {wanted}


def _plain(value: str) -> str:
    return _SPELLINGS.get(value, value.lower())
