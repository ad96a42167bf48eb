"""The sentences of a release's step: what changed, and the ways out."""

from collections.abc import Sequence

from knowledge.markdown import code, span
from knowledge.releases.boundary import Boundary
from knowledge.releases.drift import Drift
from knowledge.releases.release import Release
from knowledge.releases.ways_out import WayOut


def title(drift: Drift, boundary: Boundary) -> str:
    name = boundary.library.name
    user = code(drift.caller.partition(".")[0]) if drift.caller else "this code"
    if boundary.is_too_old and boundary.is_too_new:
        return f"The installed {name} does not fit {user}"
    return f"The installed {name} is too {'new' if boundary.is_too_new else 'old'} for {user}"


def change(drift: Drift, boundary: Boundary, version: str | None) -> str:
    """`version` is the reporter's. Without one, the error itself says on which side they are."""
    yours = f"; you have {span(version, 40)}" if version else ""
    if not version and not boundary.is_too_new:
        yours = ", so yours is older"
    if drift.may_be_hidden:
        yours += f" (unless a file or folder of yours named {code(drift.owner)} hides the library)"
    release = boundary.until if boundary.is_too_new else boundary.since
    if version and not boundary.is_too_new and Release(version).series == release:
        # It came with a patch release, at the latest with the one that was read.
        release = boundary.oldest.version
    return f"{_change(drift, boundary, release)}{yours}."


def _change(drift: Drift, boundary: Boundary, release: str) -> str:
    missing, name, owner = drift.missing, boundary.library.name, code(drift.owner)
    if drift.is_override:
        method = code(drift.owner.rpartition(".")[2])
        return f"An override of {method} does not match the arguments that {name} changed in {release}"
    if missing.sort == "required":
        verb = "requires" if boundary.is_too_new else "no longer requires"
        return f"Since {name} {release}, {owner} {verb} {code(missing.name)}"
    if missing.sort == "count":
        amount = "fewer" if boundary.is_too_new else "more"
        return f"Since {name} {release}, {owner} takes {amount} positional arguments"
    subjects = {"module": owner, "keyword": f"the argument {code(missing.name)} of {owner}"}
    subject = subjects.get(missing.sort) or span(drift.wanted, 160)
    if boundary.is_too_old and boundary.is_too_new:
        if boundary.is_sure:
            return f"{name} had {subject} from {boundary.since} until it was removed in {release}"
        return f"Only {name} {boundary.since} to {boundary.newest.series} are known to have {subject}"
    if boundary.is_sure and boundary.is_too_new:
        return f"{name} removed {subject} in {release}"
    if boundary.is_sure:
        return f"{name} has {subject} since {release}"
    if boundary.is_too_new:
        return f"{name} {boundary.newest.series} is the last release known to have {subject}"
    return f"{name} {release} is the first release known to have {subject}"


def which_copy(drift: Drift) -> str:
    package = drift.owner
    look = span(f'python -c "import {package}; print({package}.__file__, {package}.__version__)"', 160)
    return (
        f"If a file or folder of yours is named {code(package)}, rename it: it hides the library. "
        f"Otherwise post what {look} prints, since only some releases have {code(drift.missing.name)}."
    )


def edit_of_an_override(drift: Drift) -> str:
    missing = drift.missing
    if missing.sort == "keyword":
        return f"Add {code(f'{missing.name}=None')} to its parameters"
    if missing.sort == "required":
        return f"Drop {code(missing.name)} from its parameters"
    return "Give it the same parameters"


def remedy(drift: Drift, ways: Sequence[WayOut], edit: str | None) -> str:
    """`edit` says how to change the code instead."""
    first, *others = ways
    if edit:
        return f"{edit}, or run {command(first)}."
    if others:
        caller = next(way.boundary for way in ways if way.boundary.library is not drift.history.library)
        use = (
            f"uses it since {caller.until}" if caller.is_too_new else f"does without it since {caller.since}"
        )
        both = f"Run {command(first)}, or else {command(others[0])}."
        return f"{caller.library.name} {use}. {both}" if caller.is_sure else both
    if drift.caller and first.boundary.is_too_new:
        return f"Run {command(first)}, or try a newer {code(drift.caller.partition('.')[0])}."
    return f"Run {command(first)}."


def command(way: WayOut) -> str:
    install = span(f'pip install "{way.boundary.library.name}{way.boundary.specifier}"')
    return f"{install} (which {way.drawback})" if way.drawback else install
