"""Fitting a cause's steps to one report."""

import re
from collections.abc import Mapping, Set

from classifier.report import Report
from classifier.rules import Hit
from classifier.setup.roles import ROLES
from knowledge.causes.cause import PLACEHOLDER, Cause
from knowledge.causes.renames import RENAMES
from knowledge.markdown import code

MAX_STEPS = 5
# Without a specific cause, or once the reporter has found the fault, a long list is only noise.
_GENERAL_STEPS = 3
_STEPS_AFTER_A_FIND = 1
_PROSE_LIMIT = 8000

_SENTENCE_END = re.compile(r"(?<=[.!?])\s|[\n。！？]")
_ATTEMPT = re.compile(
    r"\btried\b|\btrying (?:to )?(?:reduc|lower|set|chang)|even (?:with|when|if|after|though|at)"
    r"|already|still|no matter|(?:did|does)(?: not|n'?t) (?:help|work|fix|solve)|change[sd] nothing"
    r"|no (?:luck|effect|avail|difference)|same (?:error|problem|issue|result)"
    r"|试过|试了|尝试|已经|还是|仍然|依然"
)
_FOUND_IT = re.compile(
    r"\bi (?:have )?(?:fixed|solved|resolved) (?:it|this|the \w+) by"
    r"|(?<!what )\bthe (?:fix|solution) (?:is|would be)\b|\b(?:can|could|should) be (?:fixed|solved) by"
    r"|\b(?:i can|i will|i'll|i could|happy to) (?:submit|open|send|make|raise) a (?:pr|pull request)\b"
    r"|\b(?:bug|problem|issue|culprit|typo) (?:is|lies|seems to be) (?:in|on|at) (?:this |the )?line"
    r"|\bline \d+[^\n.]{0,60} should (?:be|read)|\bi (?:have )?found (?:a|the) (?:solution|fix|workaround)\b"
    r"|(?:^|\n|\. )(?:this (?:is happening|happens|is),? because|the (?:root )?(?:cause|reason) is that)\b"
)
# "Run again with `CUDA_LAUNCH_BLOCKING=1`, so that …"
_SWITCH = re.compile(r"(?:Run (?:it )?(?:again )?with|Set|Try|Add|Pass) `([A-Z_]+=[\w:]+|--[\w-]+)`")
_LOWEST = {"batch_size": 1, "workers": 0}
# A sentence that opens so. One that names it among other ways out still has those to offer.
_LOWERING = re.compile(r"^(?:Lower|Halve) \{\{(batch_size|workers)\}\}(?![^.]*\b(?:and|or) (?!set it))")
_SAFE_IN_A_COMMAND = re.compile(r"\w[\w.+:/=,-]{0,79}", re.ASCII)


def checklist(hit: Hit[Cause], report: Report, findings: Set[str]) -> tuple[str, ...]:
    """The steps that fit the report and that the reporter has not tried, in their own names and values."""
    prose = f"{report.title}\n{report.prose[:_PROSE_LIMIT]}".lower()
    attempts = "\n".join(sentence for sentence in _SENTENCE_END.split(prose) if _ATTEMPT.search(sentence))
    steps = []
    groups = {**hit.groups, **(hit.rule.when.groups(report) if hit.rule.when else {})}
    for step in hit.rule.steps:
        if (
            not _is_in_command(step.do, report)
            and not _lowers_the_lowest(step.do, report)
            and (not step.when or step.when.hold(report, findings))
            and not (attempts and step.tried and step.tried.search(attempts))
            and (text := fill(step.do, groups | (step.when.groups(report) if step.when else {}), report))
        ):
            steps.append(text)
            if step.final:
                break
    is_general = hit.rule.default and not hit.matched
    most = _STEPS_AFTER_A_FIND if _FOUND_IT.search(prose) else _GENERAL_STEPS if is_general else MAX_STEPS
    return tuple(steps[:most])


def _lowers_the_lowest(step: str, report: Report) -> bool:
    settings = ((role, report.setup.roles.get(role)) for role in _LOWERING.findall(step))
    return any(setting and setting.value == _LOWEST[role] for role, setting in settings)


def _is_in_command(step: str, report: Report) -> bool:
    switch = _SWITCH.match(step)
    return bool(
        switch and switch[1].replace("_", "-") in (report.setup.command or "").replace("_", "-").split()
    )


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
