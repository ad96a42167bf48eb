"""The steps of a checklist that a profile's parameters can express."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from bot.repository.config.parameters import Choice, Parameter, Value
from bot.repository.config.profile import Profile
from bot.repro.experiments import ladder_of
from bot.repro.plan import Filled
from classifier.setup.roles import role_of
from knowledge.causes.assessment import Assessment
from knowledge.causes.cause import PLACEHOLDER


class _Step(NamedTuple):
    target: Callable[[float], float]
    # Worth a try for any failure.
    is_general: bool = False


_STEPS = {
    "gpus": _Step(lambda now: min(now, 1), is_general=True),
    "workers": _Step(lambda now: 0, is_general=True),
    "batch_size": _Step(lambda now: now / 2, is_general=True),
    "eval_batch_size": _Step(lambda now: now / 2),
    "sequence_length": _Step(lambda now: now / 2),
    "image_size": _Step(lambda now: now / 2),
    "learning_rate": _Step(lambda now: float(f"{now / 10:.6g}")),
    "subdivisions": _Step(lambda now: now * 2),
}
# `_STEPS` would move these the other way.
_RAISED = re.compile(r"[Rr]aise \{\{(?!subdivisions)")


def fixes_to_try(
    profile: Profile, filled: Mapping[str, Filled], assessment: Assessment | None
) -> tuple[tuple[str, Value], ...]:
    """Those of the cause's checklist in its order, then the profile's own and the general ones."""
    advised = list(_advised_roles(assessment)) if assessment else []
    ranked: list[tuple[int, str, Value]] = []
    for name, parameter in profile.parameters.items():
        now, role = filled[name].value, _role(name, profile)
        value: Value | None = parameter.fix
        if value is None and (step := _STEPS.get(role)) and (role in advised or step.is_general):
            value = _after(step, parameter, now)
        if value is not None and value != now:
            ranked.append((advised.index(role) if role in advised else len(advised), name, value))
    return tuple((name, value) for _, name, value in sorted(ranked, key=lambda fix: fix[0]))


def _advised_roles(assessment: Assessment) -> Iterator[str]:
    """The settings that the fitting steps are about, by their topics and their placeholders."""
    found = {finding.id for finding in assessment.findings}
    for step in assessment.cause.steps if assessment.cause else ():
        if not step.when or step.when.hold(assessment.report, found):
            if step.topic:
                yield "gpus" if step.topic == "one-gpu" else step.topic.replace("-", "_")
            yield from PLACEHOLDER.findall(_RAISED.sub("", step.do))
    if assessment.cause and assessment.cause.kind == "gpu-oom":
        # Its steps speak of smaller inputs, whatever those are.
        yield from ("image_size", "sequence_length")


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
