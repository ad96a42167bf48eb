"""The fields of a dataclass, which several libraries turn into options."""

import ast
from collections.abc import Iterator
from itertools import islice

from bot.repro.draft.code import Code, Part, argument, called
from bot.repro.draft.parsers.command_line import REQUIRED, CommandLine, moved_to_cpu
from knowledge.releases.reading.syntax import HOLE, Function, dotted

# Each takes a dataclass first, and reads `--optimizer.learning_rate 0.1`.
_PARSERS = ("tyro.cli", "draccus.parse", "pyrallis.parse")
# These decorate a function that takes one.
_WRAPPERS = ("draccus.wrap", "pyrallis.wrap")
_DEEPEST = 4
_MOST_FIELDS = 2_000


def read_dataclass_parser(code: Code, reached: list[Part]) -> CommandLine | None:
    for part, call in code.calls_of(reached, *_PARSERS, *_WRAPPERS):
        named = argument(call, "config_class", 0)
        if isinstance(part.node, Function) and call in part.node.decorator_list:
            named = next((one.annotation for one in part.node.args.args), None)
        if named and (fields := nested_fields(code, part, dotted(named))):
            defaults = {f"--{name}": None if v in (REQUIRED, HOLE) else v for name, v in fields.items()}
            needed = tuple(f"--{name}" for name, default in fields.items() if default is REQUIRED)
            return CommandLine(defaults, needed=needed, on_cpu=moved_to_cpu(defaults))
    return None


def own_fields(code: Code, owner: Part) -> Iterator[tuple[ast.AnnAssign, object]]:
    """Those in a class's body, each with its default: a value, REQUIRED, or HOLE for a computed one."""
    for node in owner.node.body if isinstance(owner.node, ast.ClassDef) else ():
        if not isinstance(node, ast.AnnAssign) or dotted(node.annotation).endswith("ClassVar"):
            continue
        value = node.value
        if isinstance(value, ast.Call) and called(value) in ("field", "HfArg"):
            if code.literal(owner.module, argument(value, "init")) is False:
                continue
            value = argument(value, "default") or argument(value, "default_factory")
        if value is None or dotted(value).endswith("MISSING"):
            yield node, REQUIRED
        else:
            default = code.literal(owner.module, value)
            yield node, HOLE if default is None and not isinstance(value, ast.Constant) else default


def nested_fields(code: Code, part: Part, name: str) -> dict[str, object]:
    """The defaults by dotted key, with inherited fields and those of the dataclasses inside."""
    return dict(islice(_nested(code, part, name, _DEEPEST), _MOST_FIELDS))


def _nested(code: Code, part: Part, name: str, depth: int) -> Iterator[tuple[str, object]]:
    owners = [one for one in code.lineage(part.module, name) if isinstance(one, Part)]
    for owner in reversed(owners if depth else []):
        for node, default in own_fields(code, owner):
            key, inner = dotted(node.target), _nested(code, owner, dotted(node.annotation), depth - 1)
            entries = [(f"{key}.{below}", value) for below, value in islice(inner, _MOST_FIELDS)]
            yield from entries or [(key, default)]
