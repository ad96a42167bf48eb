"""How a run differs from the reporter's, which is where to look when it does not fail as theirs did."""

from collections.abc import Iterator

from bot.repro.figures import said, table
from bot.repro.plan import Plan, Variant
from bot.runner.protocol import Result
from knowledge.quantities import size

_VERSIONS = {"python": "Python", "torch": "torch", "tensorflow": "TensorFlow", "cuda": "CUDA"}
# Sizes that are this close are the same hardware, counted another way.
_ALIKE = 0.1

_Row = tuple[str, str, str]


def differences(plan: Plan, variant: Variant, result: Result) -> str:
    facts = plan.reported.facts
    stated = {
        "its GPU": facts.gpu,
        "its Python": facts.python,
        "its framework's version": facts.torch or facts.tensorflow,
    }
    unknown = [name for name, value in stated.items() if not value]
    closing = f"The report does not state {' or '.join(unknown)}." if unknown else ""
    if not (rows := [*_software(plan, result), *_machine(plan, variant, result), *_settings(plan, variant)]):
        return closing
    return f"{table(('What differs', 'Reporter', 'This run'), *rows)}\n\n{closing}".strip()


def is_same_version(theirs: str, ours: str | None) -> bool:
    """As far as theirs goes: 2.1 says nothing against 2.1.2+cu121."""
    return f"{ours}.".replace("+", ".").startswith(f"{theirs}.".replace("+", "."))


def _software(plan: Plan, result: Result) -> Iterator[_Row]:
    facts, found = plan.reported.facts, result.environment
    # These have their rows beside what was taken from the report.
    told = {*(plan.reported.stated.libraries if plan.reported.stated else ()), *plan.changed_packages}
    names = (name for name in _VERSIONS if name not in told)
    pairs = [(_VERSIONS[name], getattr(facts, name), getattr(found, name)) for name in names]
    for label, theirs, ours in (*pairs, ("Driver", plan.reported.driver, found.driver)):
        if theirs and not is_same_version(theirs, ours):
            yield label, said(theirs), said(ours) if ours else "not seen"
    if facts.os and found.os and facts.os not in found.os.lower():
        yield "System", said(facts.os), said(found.os)


def _machine(plan: Plan, variant: Variant, result: Result) -> Iterator[_Row]:
    reported, card = plan.reported, next(iter(result.gpus), None)
    count, name = plan.job(variant, "any").gpus, card.name if card else result.environment.gpu
    if (theirs := reported.facts.gpu) and not (name and _plain(name).endswith(_plain(theirs))):
        yield "GPU", said(theirs), said(name) if name else "not seen" if count else "none"
    if reported.gpus and reported.gpus != count:
        yield "GPUs in use", str(reported.gpus), str(count)
    sizes = (
        ("GPU memory", reported.gpu_bytes, result.gpu_memory_cap_bytes or (card and card.total_bytes)),
        ("RAM", reported.ram_bytes, result.host.limit_bytes or result.host.total_bytes),
    )
    for label, stated, ours in sizes:
        if stated and ours and abs(stated - ours) > _ALIKE * stated:
            yield label, size(stated), size(ours)


def _settings(plan: Plan, variant: Variant) -> Iterator[_Row]:
    for name, value in plan.values(variant).items():
        theirs = plan.filled[name].reported
        if theirs is None or name == plan.profile.gpus_parameter:
            continue
        if name in plan.in_use and theirs != value:
            yield f"`{name}`", said(theirs), said(value)
        elif name not in plan.in_use and not plan.script_hash:
            yield f"`{name}`", said(theirs), "not passed on"


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
