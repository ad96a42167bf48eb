"""What a run took from the report, and what it did not."""

from collections.abc import Iterator

from bot.repro.differences import is_same_version
from bot.repro.figures import said, table
from bot.repro.plan import Plan, Variant
from bot.repro.stated import Stated
from bot.runner.protocol import Result
from classifier.credentials import mask_credentials
from knowledge.markdown import code, verbatim
from knowledge.quantities import counted

_NOT_FOUND = "not found"
_NOT_TAKEN = "**not taken**"

_Row = tuple[str, str, str]


def what_was_taken(plan: Plan, variant: Variant, result: Result) -> str:
    """Empty where there is no report."""
    if not plan.has_report:
        return ""
    rows = table(("", "In the report", "This run"), *taken_rows(plan, variant, result))
    return f"{rows}\n\n{' '.join(_ways_closer(plan, result))}".strip()


def taken_rows(plan: Plan, variant: Variant, result: Result) -> Iterator[_Row]:
    stated = plan.reported.stated or Stated()
    # A run that was queued by an earlier build has not looked.
    absent = _NOT_FOUND if plan.reported.stated else "not read"
    yield "Script", *_script(plan, stated, absent)
    yield "Command", *_command(plan, variant, stated, absent)
    for label, given in (("Data", stated.data), ("Model", stated.model)):
        yield label, said(given) if given else absent, _input(plan, variant, given)
    for name, theirs, ours in _libraries(plan, result):
        yield (
            f"Version of {code(name)}",
            said(theirs) if theirs else absent,
            _version(plan, name, theirs, ours),
        )


def _script(plan: Plan, stated: Stated, absent: str) -> tuple[str, str]:
    theirs = (
        counted(stated.scripts, "script") if stated.scripts else said(stated.file) if stated.file else absent
    )
    if plan.script_hash:
        return theirs, f"taken, with the hash `{plan.script_hash[:12]}`"
    return theirs, f"{_NOT_TAKEN}: " + (
        "the profile's" if plan.script is None else "the one under the command"
    )


def _command(plan: Plan, variant: Variant, stated: Stated, absent: str) -> tuple[str, str]:
    values = plan.values(variant)
    taken = [code(n) for n, one in plan.in_use.items() if one.origin == "report" and one.value == values[n]]
    ours = f"{_NOT_TAKEN}: the profile's" + (f", with the report's {', '.join(taken)}" if taken else "")
    return verbatim(mask_credentials(stated.command), 160) if stated.command else absent, ours


def _input(plan: Plan, variant: Variant, given: str | None) -> str:
    """A name says nothing of what the runner has under it."""
    for name, filled in plan.in_use.items():
        if given and filled.origin == "report" and str(filled.value).lower() == given.lower():
            return f"the name is taken, as {code(name)}"
    if plan.script_hash and (not given or given in (plan.script or "")):
        return "what the script makes, or finds without a network"
    words = {part for word in plan.job(variant, "any").command for part in (word, word.partition("=")[2])}
    whose = "the profile's" if plan.script is None else "the script's"
    return f"{_NOT_TAKEN}: {whose}" + ", which has the same name" * bool(given and given in words)


def _libraries(plan: Plan, result: Result) -> Iterator[tuple[str, str | None, str | None]]:
    """Those in the traceback and those that the command sets, with the reporter's version and the run's."""
    stated = plan.reported.stated or Stated()
    installed = {package.name: package.version for package in result.installed}
    owners = {module: package.name for package in result.installed for module in package.modules}
    names = {
        name if name in installed else owners.get(module, name): name
        for module, name in stated.libraries.items()
    }
    names |= {
        name: name for name in plan.profile.packages if name in plan.changed_packages and name not in names
    }
    loaded = {"torch": result.environment.torch, "tensorflow": result.environment.tensorflow}
    for name, as_stated in names.items():
        theirs = stated.versions.get(name) or stated.versions.get(as_stated)
        yield name, theirs, installed.get(name) or loaded.get(name)


def _version(plan: Plan, name: str, theirs: str | None, ours: str | None) -> str:
    if plan.versions and name == plan.versions.package:
        return "the releases above"
    if not ours:
        return f"{_NOT_TAKEN}: no version seen"
    if name in plan.packages and plan.packages[name].origin == "report":
        return f"taken: {said(ours)}"
    return (
        f"the same: {said(ours)}"
        if theirs and is_same_version(theirs, ours)
        else f"{_NOT_TAKEN}: {said(ours)}"
    )


def _ways_closer(plan: Plan, result: Result) -> Iterator[str]:
    stated = plan.reported.stated or Stated()
    if stated.scripts and plan.script is None and plan.profile.script_command:
        yield "Add `script` to the command to approve the report's script."
    others = [
        code(name)
        for name, theirs, ours in _libraries(plan, result)
        if name in plan.profile.packages and name not in plan.changed_packages
        if theirs and not is_same_version(theirs, ours)
    ]
    if others:
        yield f"Add `versions=reported` to install the reporter's {', '.join(others)}."
