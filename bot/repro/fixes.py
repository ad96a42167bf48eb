"""The steps of a reply and of its cause that a profile's parameters, or a script's own, can express."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.repository.config.parameters import Choice, Parameter, Value
from bot.repository.config.profile import Profile
from bot.repro.advised import advised_values
from bot.repro.experiments import ladder_of
from bot.repro.plan import Filled
from bot.repro.script_settings import Literal, settings_in
from classifier.setup.roles import role_of
from classifier.setup.values import parse_number
from knowledge.causes.assessment import Assessment
from knowledge.causes.cause import PLACEHOLDER
from knowledge.statement import Statement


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


def parameter_fixes(
    profile: Profile, filled: Mapping[str, Filled], assessment: Assessment | None, reply: Sequence[Statement]
) -> tuple[tuple[str, Value], ...]:
    """The values that the reply names, then the cause's checklist, the profile's own and the general."""
    advised = list(_advised_roles(assessment)) if assessment else []
    ranked: list[tuple[int, str, Value | None]] = []
    for name in filled:
        parameter, now, role = profile.parameters[name], filled[name].value, _role(name, profile)
        variables = [key for key, text in profile.variables.items() if text == f"{{{{{name}}}}}"]
        named = _named_values(reply, [name, parameter.setting or name, *variables])
        ranked += [(-1, name, parameter.parse(text)) for text in named]
        value: Value | None = parameter.fix
        if value is None and (step := _step(role, advised)):
            value = _after(step, parameter, now)
        ranked.append((_rank(role, advised), name, value))
    ranked.sort(key=lambda fix: fix[0])
    return tuple(
        dict.fromkeys((n, new) for _, n, new in ranked if new is not None and new != filled[n].value)
    )


def script_fixes(
    script: str, assessment: Assessment | None, reply: Sequence[Statement]
) -> tuple[tuple[str, str], ...]:
    """The same, for the numbers and switches that the script spells out."""
    advised = list(_advised_roles(assessment)) if assessment else []
    ranked: list[tuple[int, str, Literal | None]] = []
    for name, now in (settings := settings_in(script)).items():
        ranked += [(-1, name, _like(now, text)) for text in _named_values(reply, [name])]
        if (step := _step(role := role_of(name) or "", advised)) and not isinstance(now, bool):
            target = type(now)(step.target(now))
            ranked.append((_rank(role, advised), name, target if target or role == "workers" else None))
    ranked.sort(key=lambda fix: fix[0])
    return tuple(
        dict.fromkeys((n, repr(new)) for _, n, new in ranked if new is not None and new != settings[n])
    )


def _step(role: str, advised: Sequence[str]) -> _Step | None:
    step = _STEPS.get(role)
    return step if step and (role in advised or step.is_general) else None


def _rank(role: str, advised: Sequence[str]) -> int:
    return advised.index(role) if role in advised else len(advised)


def _named_values(reply: Sequence[Statement], names: Sequence[str]) -> list[str]:
    """Under any of these names, or under another for the same role."""
    wanted = set(map(_meaning, names))
    return [value for name, value in advised_values(reply) if _meaning(name) in wanted]


def _meaning(name: str) -> str:
    return role_of(name) or name.lstrip("-").replace("-", "_").lower()


def _like(now: Literal, text: str) -> Literal | None:
    """The text as a value of the same sort."""
    if isinstance(now, bool):
        return {"true": True, "false": False}.get(text.lower())
    number = parse_number(text)
    return (
        number if number is not None and abs(number) < 1e18 and isinstance(number, int | type(now)) else None
    )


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
