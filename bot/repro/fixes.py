"""The steps of a checklist that a profile's parameters can express."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from bot.repository.config.parameters import Choice, Parameter, Value
from bot.repository.config.profile import Profile
from bot.repro.experiments import ladder_of
from bot.repro.plan import Filled
from classifier.setup.roles import role_of
from knowledge.causes.advice import CauseAdvice


class _Step(NamedTuple):
    target: Callable[[float], float]
    # How a checklist words it.
    words: str
    # Worth a try for any failure.
    is_general: bool = False


_STEPS = {
    "gpus": _Step(lambda now: min(now, 1), r"(?:one|single) GPU|single process", is_general=True),
    "workers": _Step(lambda now: 0, r"\{\{workers\}\}", is_general=True),
    "batch_size": _Step(lambda now: now / 2, r"\{\{batch_size\}\}|smaller batch", is_general=True),
    "eval_batch_size": _Step(lambda now: now / 2, r"\{\{eval_batch_size\}\}"),
    "sequence_length": _Step(lambda now: now / 2, r"\{\{sequence_length\}\}|shorter sequences"),
    "image_size": _Step(lambda now: now / 2, r"\{\{image_size\}\}|resolution"),
    "learning_rate": _Step(lambda now: float(f"{now / 10:.6g}"), r"\{\{learning_rate\}\}"),
    "subdivisions": _Step(lambda now: now * 2, r"\{\{subdivisions\}\}"),
}


def fixes_to_try(
    profile: Profile, filled: Mapping[str, Filled], advice: CauseAdvice | None
) -> tuple[tuple[str, Value], ...]:
    """Those of the cause's checklist in its order, then the profile's own and the general ones."""
    checklist = _checklist(advice) if advice else ""
    ranked: list[tuple[int, str, Value]] = []
    for name, parameter in profile.parameters.items():
        now, step = filled[name].value, _STEPS.get(_role(name, profile))
        advised = step and re.search(step.words, checklist)
        value: Value | None = parameter.fix
        if value is None and step and (advised or step.is_general):
            value = _after(step, parameter, now)
        if value is not None and value != now:
            ranked.append((advised.start() if advised else len(checklist), name, value))
    return tuple((name, value) for _, name, value in sorted(ranked, key=lambda fix: fix[0]))


def _checklist(advice: CauseAdvice) -> str:
    """The steps that fit the report, with their placeholders still in them."""
    found = {finding.id for finding in advice.findings}
    steps = advice.cause.steps if advice.cause else ()
    return "\n".join(step.do for step in steps if not step.when or step.when.hold(advice.report, found))


def _role(name: str, profile: Profile) -> str:
    setting = profile.parameters[name].setting or name
    if name == profile.gpus_parameter:
        return "gpus"
    return setting if setting in _STEPS else role_of(setting) or ""


def _after(step: _Step, parameter: Parameter, now: Value) -> Value | None:
    if not isinstance(parameter, Choice):
        return parameter.nearest(step.target(float(now)))
    others = [value for value in ladder_of(parameter) if value != now]
    if not others or (target := step.target(float(now))) == float(now):
        return None
    onward = [value for value in others if (float(value) > float(now)) == (target > float(now))]
    return min(onward, key=lambda value: abs(float(value) - target), default=None)
