"""`HfArgumentParser` and its subclasses, whose options are the fields of dataclasses."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from bot.repro.draft.code import Code, Part, argument
from bot.repro.draft.parsers.command_line import REQUIRED, CommandLine
from bot.repro.draft.parsers.fields import own_fields
from knowledge.releases.facts import ITSELF, Kind
from knowledge.releases.history import Histories
from knowledge.releases.index import ReleaseIndex
from knowledge.releases.reading.syntax import HOLE, dotted, targets
from knowledge.releases.signature import Signature

# The release index has the names of a library's fields, and not their defaults.
_OF_TRAINING_ARGUMENTS = {
    "per_device_train_batch_size": 8,
    "gradient_accumulation_steps": 1,
    "dataloader_num_workers": 0,
    "learning_rate": 5e-5,
}
# They default to None, and nothing trains without them.
_MODEL_OR_DATA = re.compile(r"model_name(?:_or_path)?|dataset(?:_name)?|data_path")


def read_hugging_face(
    code: Code, reached: list[Part], index: ReleaseIndex, flags: CommandLine
) -> CommandLine | None:
    """`flags` is what the program declares besides, with argparse."""
    histories = Histories(index)
    parsers = [
        dict(field for name in _dataclasses(code, part, call) for field in _fields(code, *name, histories))
        for part in reached
        for call in part.calls
        if code.makes(part.module, call, "HfArgumentParser", "TrlParser")
    ]
    # A project may have one parser for training, and others for chat and export.
    if not (fields := max(parsers, key=lambda one: ("learning_rate" in one, len(one)), default=None)):
        return None
    needed = [
        f"--{name}"
        for name, default in fields.items()
        if default is REQUIRED or (default is None and _MODEL_OR_DATA.fullmatch(name))
    ]
    defaults = {f"--{name}": None if value in (REQUIRED, HOLE) else value for name, value in fields.items()}
    usual = {"output_dir": "output", "report_to": "none", "do_train": "true"}
    words = [word for name in usual if name in fields for word in (f"--{name}", usual[name])]
    return replace(
        flags,
        defaults={**flags.defaults, **defaults},
        words=(*flags.words, *words),
        needed=tuple(name for name in (*flags.needed, *needed) if name.startswith("-") and name not in words),
        # TRL turns it on by default, and transformers refuses it where there is no GPU.
        on_cpu=("--bf16", "false") if "bf16" in fields else (),
        uses_torchrun=True,
        trains="per_device_train_batch_size" in fields,
    )


def _dataclasses(code: Code, part: Part, call: ast.Call) -> Iterator[tuple[Part, str]]:
    """The names of the parser's classes, each with the code that it stands in."""
    listed = argument(call, "dataclass_types", 0)
    if isinstance(listed, ast.Name):
        local = (one for one in ast.walk(part.node) if isinstance(one, ast.Assign))
        statement = next((one for one in local if listed.id in map(dotted, targets(one))), None)
        found = Part(part.module, statement) if statement else code.resolve(part.module, listed.id)
        if isinstance(found, Part) and isinstance(found.node, ast.Assign | ast.AnnAssign):
            part, listed = found, found.node.value
    for one in getattr(listed, "elts", [listed] if listed else []):
        yield part, dotted(one)


def _fields(code: Code, part: Part, name: str, histories: Histories) -> Iterator[tuple[str, object]]:
    """With their defaults. A class's own come after those that they replace."""
    for owner in reversed(code.lineage(part.module, name)):
        if isinstance(owner, str):
            inherited = _indexed_fields(owner, histories)
            yield from ((field, _OF_TRAINING_ARGUMENTS.get(field)) for field in inherited)
        else:
            yield from ((dotted(node.target), default) for node, default in own_fields(code, owner))


def _indexed_fields(name: str, histories: Histories) -> Iterator[str]:
    """Those of another library's dataclass and of its bases, in the newest release that the index has."""
    lineage = [name]
    for one in lineage:
        if not (library := histories.index.owner(one)):
            continue
        lookup, newest = histories.lookup(library), 1 << len(library.releases) - 1
        for found in lookup.resolve(one, newest).bindings:
            for fact in lookup.said(found.inside, "__init__", Kind.FUNCTION):
                yield from Signature(fact.details).keywords if fact.releases & newest else ()
            for fact in lookup.said(found.inside, ITSELF, Kind.BASES):
                lineage += [base for base in fact.details if fact.releases & newest and base not in lineage]
