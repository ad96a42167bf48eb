"""What the bot says of a failure, read from its words as a reporter would, and whether that holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from packaging.specifiers import SpecifierSet

from bot.answer import answer
from drifting.draws import Draw
from drifting.environments import Environment, Outcome

Verdict = Literal["right", "wrong", "not judged"]

_WITHOUT_A_VERSION = ("release/nearest", "release/hidden")
_COMMAND = re.compile(r'pip install "([\w.-]+)([<>=][^"]*)"')
# Where the text asserts a boundary. "The last release known to have" asserts none.
_ARRIVAL = re.compile(r" ha[sd] \S.*? (?:since|from) (\d[\w.]*\w)")
_REMOVAL = re.compile(r" removed (?:.+? )?in (\d[\w.]*\w)")


@dataclass(frozen=True)
class Said:
    # The step that names a version. Empty if there is none.
    claim: str
    # What became of the index's other statements.
    otherwise: str


def ask(outcome: Outcome, environment: Environment, is_stated: bool, code: str = "") -> Said:
    body = f"My script fails.\n\n```\n{outcome.traceback}```\n"
    if code:
        body += f"\n```python\n{code}```\n"
    if is_stated:
        body += f"\nI am on Python {environment.python} with {environment}.\n"
    selection = answer("Training script crashes", body).advice.selection
    shown = [one for one in selection.shown if one.id.startswith("release/")]
    claims = [one.text for one in shown if one.id not in _WITHOUT_A_VERSION]
    others = [one.text for one in shown if one.id in _WITHOUT_A_VERSION]
    others += [f"left out ({why}): {one.text}" for one, why in selection.left_out if one.source == "release"]
    return Said(" ".join(claims), " ".join(others))


def judge(claim: str, draw: Draw, environments: Sequence[Environment]) -> tuple[Verdict, str]:
    """With the reason. `environments` has one for each release of the drawn library."""
    library = environments[0].library
    commands = dict(_COMMAND.findall(claim))
    if f"If you use {library}, take the same version" in claim:
        commands[library] = next(iter(commands.values()))
    if not (specifier := commands.get(library)):
        return "wrong", f"it has no command for {library}"
    admitted = [i for i, one in enumerate(environments) if one.release.version in SpecifierSet(specifier)]
    if not admitted:
        return "wrong", "its command admits no release"
    fact = claim.partition(". ")[0]
    ends = []
    if specifier.startswith(">"):
        ends.append((admitted[0], admitted[0] - 1, _ARRIVAL.search(fact)))
    if not ends or re.search(" removed | last release |^Only ", fact):
        ends.append((admitted[-1], admitted[-1] + 1, _REMOVAL.search(fact)))
    for inside, outside, asserted in ends:
        [outcome] = environments[inside].run([draw.script])
        if not draw.gets_past(outcome):
            verdict = "wrong" if draw.is_its_error(outcome) else "not judged"
            return verdict, f"its command admits {environments[inside]}, which gives: {outcome.summary}"
        if not asserted:
            continue
        if not 0 <= outside < len(environments):
            return "wrong", "no release lies beyond its boundary"
        later = environments[max(inside, outside)].release
        if asserted[1] not in (later.series, later.version):
            return "wrong", f"its command has the boundary at {later.version}"
        [outcome] = environments[outside].run([draw.script])
        if not draw.is_its_error(outcome):
            verdict = "wrong" if draw.gets_past(outcome) else "not judged"
            return verdict, f"beyond its boundary, {environments[outside]} gives: {outcome.summary}"
    return "right", ""
