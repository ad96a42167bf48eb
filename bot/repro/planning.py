"""From a command, the profiles and the report to a plan, or to the reason why there is none."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from bot.errors import UsageError
from bot.repository.config.parameters import Choice, Parameter
from bot.repository.config.profile import Profile, ReproSettings
from bot.repro.advised import advised_versions
from bot.repro.arguments import Arguments
from bot.repro.experiments import first_variants, ladder_of
from bot.repro.fixes import parameter_fixes, script_fixes
from bot.repro.plan import Filled, Plan, Source
from bot.repro.reported import Reported, read_reported
from bot.repro.scripts import approved_script, hash_of
from bot.repro.stated import Stated, read_stated
from bot.repro.versions import release_search, reported_versions, typed_versions
from classifier.credentials import masked_credentials
from classifier.setup.roles import number_of
from classifier.setup.types import Setup, Value
from knowledge.causes.assessment import Assessment
from knowledge.markdown import code
from knowledge.releases.environment import Environment, ProjectNeeds
from knowledge.releases.index import ReleaseIndex
from knowledge.statement import Statement


@dataclass(frozen=True)
class Case:
    """A report, and what is known of it."""

    assessment: Assessment
    scripts: Sequence[str]
    releases: ReleaseIndex
    # The statements of its reply. Only `fixes` asks, since they take the archive and the project's files.
    reply: Callable[[], Sequence[Statement]]

    @property
    def environment(self) -> Environment:
        return Environment(self.assessment.diagnosed_report, self.releases, ProjectNeeds(), None)


def make_plan(
    repository: str,
    settings: ReproSettings,
    arguments: Arguments,
    script: str | None,
    case: Case | None,
    pin: Callable[[Arguments], Source],
) -> Plan:
    """Raises UsageError. `pin` is called once the rest is found sound."""
    name, profile = _choose_profile(settings, arguments.profile)
    _check_names(arguments, name, profile, with_script=script is not None or arguments.script is not None)
    _check_size(arguments, settings.jobs_per_run)
    scripts = case.scripts if case else ()
    script = _choose_script(name, profile, script, arguments.script, scripts)
    setup = case.assessment.report.setup if case else Setup()
    filled = {key: _fill(key, profile, arguments.values.get(key), setup) for key in profile.parameters}
    environment = case.environment if case else None
    stated = read_stated(environment, scripts, profile.packages) if environment else Stated()
    packages = _choose_versions(arguments, name, profile, stated)
    source = pin(arguments)
    plan = Plan(
        repository=repository,
        profile_name=name,
        profile=profile,
        filled=filled,
        pins=source.pins,
        commits=source.commits,
        environments=arguments.environments or profile.environments[:1] or (None,),
        script=script,
        script_hash=next((hash_of(one) for one in scripts if one.strip() == (script or "").strip()), None),
        packages=packages,
        gpu_memory_bytes=arguments.gpu_memory_bytes,
        vary=arguments.vary,
        versions=release_search(arguments.versions, environment) if arguments.versions else None,
        budget=settings.jobs_per_run,
        reported=read_reported(case.assessment, stated) if case else Reported(),
        has_report=case is not None,
    )
    plan = _with_fixes(plan, case, stated) if arguments.fixes else plan
    _check_jobs(plan)
    return plan


def _with_fixes(plan: Plan, case: Case | None, stated: Stated) -> Plan:
    """A change of version is tried against the reporter's own, where that is stated."""
    assessment, reply = (case.assessment, case.reply()) if case else (None, ())
    ways = tuple(advised_versions(reply, plan.profile.packages))
    theirs = reported_versions(stated.versions, (name for way in ways for name in way))
    changes = {
        "version_fixes": ways,
        "fixes": parameter_fixes(plan.profile, plan.in_use, assessment, reply),
        "script_fixes": script_fixes(plan.script or "", assessment, reply),
    }
    if not any(changes.values()):
        raise UsageError(
            f"The reply and {code(plan.profile_name)} leave nothing to try. `fixes` needs a step that names "
            "a version of one of the profile's `packages`; a parameter, or a setting in the script, for the "
            "batch size, the workers or the GPUs that is not at its lowest; or a parameter with a `fix`."
        )
    return plan.model_copy(update=changes | {"packages": theirs | plan.packages})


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


def _choose_script(
    name: str, profile: Profile, pasted: str | None, approved: str | None, scripts: Sequence[str]
) -> str | None:
    if pasted is None and approved is None:
        return None
    if not profile.script_command:
        asked = "A script is asked for" if pasted is None else "A code block follows the command"
        raise UsageError(f"{asked}, but {code(name)} has no `script_command`.")
    if pasted is None:
        return approved_script(scripts, approved or "")
    if approved is not None:
        raise UsageError("Give either `script` or a code block under the command, not both.")
    if masked_credentials(pasted):
        raise UsageError(
            "The script seems to hold a credential, which was masked, so it would not run as written."
        )
    return pasted


def _choose_versions(arguments: Arguments, name: str, profile: Profile, stated: Stated) -> dict[str, Filled]:
    if arguments.versions in arguments.packages:
        raise UsageError(f"`versions` chooses the releases of {code(arguments.versions or '')} itself.")
    theirs = reported_versions(stated.versions, profile.packages if arguments.reported_versions else ())
    if arguments.reported_versions and not theirs:
        listed = _listed(profile.packages)
        raise UsageError(f"The report states no exact version of the `packages` of {code(name)}: {listed}.")
    chosen = theirs | typed_versions(arguments.packages)
    return {package: version for package, version in chosen.items() if package != arguments.versions}


def _check_names(arguments: Arguments, name: str, profile: Profile, with_script: bool) -> None:
    for key in (*arguments.values, *filter(None, [arguments.vary])):
        if key not in profile.parameters:
            raise UsageError(
                f"{code(name)} has no parameter {code(key)}. It has {_listed(profile.parameters)}."
            )
        if key not in profile.parameters_in_use(with_script):
            command = "script_command" if with_script else "command"
            raise UsageError(f"{code(key)} would change nothing: `{command}` does not use it.")
    for key in (*arguments.packages, *filter(None, [arguments.versions])):
        if key not in profile.packages:
            known = _listed(profile.packages)
            raise UsageError(f"{code(key)} is not among the `packages` of {code(name)}. It has {known}.")
    for key in arguments.environments:
        if key not in profile.environments:
            known = _listed(profile.environments)
            raise UsageError(f"{code(name)} has no environment {code(key)}. It has {known}.")
    if arguments.vary and not ladder_of(profile.parameters[arguments.vary]):
        raise UsageError("`vary` needs an `int` parameter, or a choice among numbers.")


def _check_size(arguments: Arguments, budget: int) -> None:
    count = max(1, len(arguments.refs)) * max(1, len(arguments.environments))
    if arguments.bisect and arguments.refs:
        raise UsageError("`bisect` chooses its commits itself, and takes no `ref`.")
    if arguments.vary or arguments.fixes or arguments.versions or arguments.bisect:
        if count > 1:
            raise UsageError("An experiment takes one ref and one environment.")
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
