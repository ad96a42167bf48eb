"""A program's subcommands, as argparse, click and typer declare them."""

import ast
from collections.abc import Iterator

from bot.repro.draft.code import Code, Part, argument, called
from knowledge.releases.reading.syntax import HOLE, Function, dotted, text_of

_GROUPS = ("click.group", "click.Group", "rich_click.group", "typer.Typer")


def find_subcommands(code: Code, reached: list[Part]) -> dict[str, Part] | None:
    """The code that declares each, for those whose names show. None for a program that has none."""
    if any(called(call) == "add_subparsers" for part in reached for call in part.calls):
        return {name: part for part in reached for name in _parser_names(part)}
    made = ((part, maker) for part in reached for maker in getattr(part.node, "decorator_list", part.calls))
    groups = {code.resolve(part.module, dotted(maker)) for part, maker in made} & {*_GROUPS}
    found = {name: part for part in reached for name in _command_names(part) if HOLE not in name}
    has_callback = any(called(call) == "callback" for part in reached for call in part.calls)
    # typer runs a lone command without its name.
    is_lone = groups == {"typer.Typer"} and len(found) == 1 and not has_callback
    return found if groups and not is_lone else None


def declarations_of(code: Code, name: str, part: Part) -> Iterator[tuple[Part, ast.Call]]:
    """The calls that may declare the options of one subcommand."""
    if not any(map(_parser_name, part.calls)):
        # A class hands its parser to helpers, whereas all of a click command's options are on it.
        parts = code.reach([part]) if isinstance(part.node, ast.ClassDef) else [part]
        yield from ((one, call) for one in parts for call in one.calls)
        return
    is_in_function = isinstance(part.node, Function | ast.ClassDef)
    scope = [part] if is_in_function else part.module.top_level(as_program=True)
    statements = (node for one in scope for node in ast.walk(one.node) if isinstance(node, ast.Assign))
    assigned = {statement.value: dotted(statement.targets[0]) for statement in statements}
    # The variables that hold its parser or a group of it. One may hold one parser after another.
    ours: set[str] = set()
    for call in (call for one in scope for call in one.calls):
        is_on_ours = dotted(call.func).rpartition(".")[0] in ours
        if call in assigned:
            ours.discard(assigned[call])
            ours |= {assigned[call]} if is_on_ours or _parser_name(call) == name else set()
        if is_on_ours:
            yield part, call
        elif not ours.isdisjoint(map(dotted, call.args)):
            # `add_training_options(parser)`
            helper = code.resolve(part.module, dotted(call.func))
            for inner in code.reach([helper]) if isinstance(helper, Part) else ():
                yield from ((inner, call) for call in inner.calls)


def _parser_names(part: Part) -> Iterator[str]:
    yield from filter(None, map(_parser_name, part.calls))
    if isinstance(part.node, ast.ClassDef):
        # `class Train(Subcommand): COMMAND = "train"`
        texts = (text_of(one.value) for one in part.node.body if isinstance(one, ast.Assign))
        yield from (text for text in texts if text == "train")


def _command_names(part: Part) -> Iterator[str]:
    if isinstance(part.node, Function):
        for decorator in part.node.decorator_list:
            if dotted(decorator).endswith(".command"):
                named = argument(decorator, "name", 0) if isinstance(decorator, ast.Call) else None
                yield text_of(named) if named else part.node.name.replace("_", "-")


def _parser_name(call: ast.Call) -> str:
    """The "train" of `subparsers.add_parser("train")`."""
    name = text_of(argument(call, "name", 0) or call) if called(call) == "add_parser" else ""
    return "" if HOLE in name else name
