"""From a command, the profiles and the report to a plan, or to the reason why there is none."""

from collections.abc import Callable, Iterable

from pydantic import ValidationError

from bot.errors import UsageError
from bot.repository.config.parameters import Choice, Parameter
from bot.repository.config.profile import Profile, ReproSettings
from bot.repro.arguments import Arguments
from bot.repro.experiments import first_variants, ladder_of
from bot.repro.fixes import fixes_to_try
from bot.repro.plan import Filled, Pin, Plan
from bot.repro.reported import Reported, read_reported
from classifier.credentials import masked_credentials
from classifier.setup.roles import number_of
from classifier.setup.types import Setup, Value
from knowledge.causes.assessment import Assessment
from knowledge.markdown import code


def make_plan(
    repository: str,
    settings: ReproSettings,
    arguments: Arguments,
    script: str | None,
    assessment: Assessment | None,
    pin: Callable[[str | None], Pin],
) -> Plan:
    """Raises UsageError. `pin` is given each ref, or None for the default, once the rest is found sound."""
    name, profile = _choose_profile(settings, arguments.profile)
    _check_script(name, profile, script)
    _check_names(arguments, name, profile)
    _check_size(arguments, settings.jobs_per_run)
    setup = assessment.report.setup if assessment else Setup()
    filled = {key: _fill(key, profile, arguments.values.get(key), setup) for key in profile.parameters}
    fixes = fixes_to_try(profile, filled, assessment) if arguments.fixes else ()
    if arguments.fixes and not fixes:
        raise UsageError(
            f"The parameters of {code(name)} leave nothing to try. `fixes` needs one for the batch size, "
            "the workers or the GPUs that is not at its lowest, or one with a `fix` value."
        )
    plan = Plan(
        repository=repository,
        profile_name=name,
        profile=profile,
        filled=filled,
        pins=tuple(map(pin, arguments.refs or [None])),
        environments=arguments.environments or profile.environments[:1] or (None,),
        script=script,
        gpu_memory_bytes=arguments.gpu_memory_bytes,
        vary=arguments.vary,
        fixes=fixes,
        budget=settings.jobs_per_run,
        reported=read_reported(assessment) if assessment else Reported(),
        has_report=assessment is not None,
    )
    _check_jobs(plan)
    return plan


def _check_jobs(plan: Plan) -> None:
    """A choice can leave a command empty or too long, which must show now and not when a runner calls."""
    name, first = code(plan.profile_name), first_variants(plan)[0]
    ladder = ladder_of(plan.profile.parameters[plan.vary]) if plan.vary else ()
    changes = [first.change, *plan.fixes, *((plan.vary, value) for value in (*ladder[:50], *ladder[-1:]))]
    try:
        jobs = [plan.job(first.model_copy(update={"change": change}), "any") for change in changes]
    except ValidationError as error:
        raise UsageError(f"{name} does not make a job: {code(error.errors()[0]['msg'])}.") from None
    if plan.gpu_memory_bytes and not jobs[0].gpus:
        raise UsageError(f"`gpu_memory` needs a GPU, and {name} asks for none.")


def _choose_profile(settings: ReproSettings, asked: str | None) -> tuple[str, Profile]:
    profiles = settings.profiles
    if not profiles:
        raise UsageError(
            "This repository has no profile to run. `trainmedic profile init` drafts one, for "
            "`.github/trainmedic.toml` on the default branch."
        )
    name = asked or settings.default or (next(iter(profiles)) if len(profiles) == 1 else None)
    if name is None or name not in profiles:
        opening = f"There is no profile {code(name)}" if name else "Name a profile"
        raise UsageError(f"{opening}. This repository has {_listed(profiles)}.")
    return name, profiles[name]


def _check_script(name: str, profile: Profile, script: str | None) -> None:
    if script is None:
        return
    if not profile.script_command:
        raise UsageError(f"A code block follows the command, but {code(name)} has no `script_command`.")
    if masked_credentials(script):
        raise UsageError(
            "The script seems to hold a credential, which was masked, so it would not run as written."
        )


def _check_names(arguments: Arguments, name: str, profile: Profile) -> None:
    for key in (*arguments.values, *filter(None, [arguments.vary])):
        if key not in profile.parameters:
            raise UsageError(
                f"{code(name)} has no parameter {code(key)}. It has {_listed(profile.parameters)}."
            )
    for key in arguments.environments:
        if key not in profile.environments:
            known = _listed(profile.environments)
            raise UsageError(f"{code(name)} has no environment {code(key)}. It has {known}.")
    if arguments.vary and not ladder_of(profile.parameters[arguments.vary]):
        raise UsageError("`vary` needs an `int` parameter, or a choice among numbers.")


def _check_size(arguments: Arguments, budget: int) -> None:
    count = max(1, len(arguments.refs)) * max(1, len(arguments.environments))
    if arguments.vary or arguments.fixes:
        if count > 1:
            raise UsageError("`vary` and `fixes` take one ref and one environment.")
        count = 2
    if count > budget:
        raise UsageError(f"That takes {count} jobs, and this repository's `jobs_per_run` is {budget}.")


def _fill(name: str, profile: Profile, typed: str | None, setup: Setup) -> Filled:
    parameter = profile.parameters[name]
    source = "gpus" if name == profile.gpus_parameter else name
    stated = _stated(source if parameter.setting is None else parameter.setting, setup)
    from_report = _from_report(parameter, stated)
    if typed is None:
        return from_report
    if (value := parameter.parse(typed)) is None:
        raise UsageError(f"`{name}` must be {parameter.allowed}, not {code(typed)}.")
    return Filled(value=value, origin="command", reported=from_report.reported)


def _stated(setting: str | bool, setup: Setup) -> Value:
    if not isinstance(setting, str):
        return None
    if setting == "gpus":
        return setup.gpus_in_use
    if role := setup.roles.get(setting):
        return role.value
    config = {_plain(key): value for key, value in setup.config.items()}
    return config.get(_plain(setting))


def _from_report(parameter: Parameter, stated: Value) -> Filled:
    """The one place where a report reaches a job: as a number within bounds, or a name from the profile."""
    if isinstance(parameter, Choice):
        if stated is not None and (choice := parameter.parse(str(stated))) is not None:
            return Filled(value=choice, origin="report", reported=choice)
    elif (number := number_of(stated)) is not None and abs(number) < 1e18:
        value = parameter.nearest(number)
        return Filled(value=value, origin="report" if value == number else "nearest", reported=number)
    return Filled(value=parameter.default, origin="default")


def _plain(name: str) -> str:
    return name.lstrip("-").replace("-", "_").lower()


def _listed(names: Iterable[str]) -> str:
    return ", ".join(map(code, names)) or "none"
