"""Filling a cause's placeholders with the reporter's own names and values."""

import re
from collections.abc import Mapping

from classifier.report import Report
from classifier.setup.roles import ROLES
from knowledge.causes.cause import PLACEHOLDER
from knowledge.causes.renames import RENAMES
from knowledge.markdown import code

_SAFE_IN_A_COMMAND = re.compile(r"\w[\w.+:/=,-]{0,79}", re.ASCII)


def fill(template: str, groups: Mapping[str, str], report: Report) -> str:
    """`template` with its placeholders filled, or "" when one of them cannot be."""
    # Text and placeholders alternate.
    parts = PLACEHOLDER.split(template)
    for index in range(1, len(parts), 2):
        name = parts[index]
        in_code = "".join(parts[:index]).count("`") % 2
        if name in groups and (not in_code or _SAFE_IN_A_COMMAND.fullmatch(groups[name])):
            parts[index] = groups[name] if in_code else code(groups[name])
        elif name in ROLES and not in_code:
            parts[index] = _setting(name, report)
        elif name in RENAMES and not in_code:
            parts[index] = RENAMES[name].spelling(report.setup.packages)
        else:
            return ""
    text = "".join(parts)
    return text[:1].upper() + text[1:] if not parts[0] else text


def _setting(role: str, report: Report) -> str:
    if not (setting := report.setup.roles.get(role)):
        return ROLES[role]
    value = setting.value
    shown = (
        str(value)
        if isinstance(value, int | float)
        else code(str(list(value) if isinstance(value, tuple) else value))
    )
    return f"{code(setting.name) if setting.name else ROLES[role]} (now {shown})"
