"""Options that are declared one by one: with argparse, click or absl."""

import ast
from collections.abc import Iterator

from bot.repro.draft.code import Code, Part, argument, called
from bot.repro.draft.parsers.command_line import CommandLine, moved_to_cpu
from bot.repro.draft.programs import name_rank
from knowledge.releases.reading.syntax import HOLE, Function, dotted, text_of

_GROUPS = ("click.group", "click.Group", "rich_click.group", "typer.Typer")


def read_flags(code: Code, reached: list[Part]) -> CommandLine:
    """Of a program with subcommands, the options of the one that trains."""
    subcommands = dict(_subcommands(code, reached))
    chosen = min(subcommands, key=name_rank, default=None)
    if chosen is not None and name_rank(chosen) > 2:
        chosen = None
    if chosen:
        # Those of the program itself would have to stand before the subcommand's name.
        declarations = list(_declarations_of(code, chosen, subcommands[chosen]))
    elif subcommands or _has_group(code, reached):
        return CommandLine(needed=("SUBCOMMAND",))
    else:
        declarations = [(part, call) for part in reached for call in part.calls]
    defaults: dict[str, object] = {}
    needed = []
    for part, call in declarations:
        said = {keyword.arg: code.literal(part.module, keyword.value) for keyword in call.keywords}
        name = text_of(call.args[0]) if call.args else HOLE
        if called(call) in ("add_argument", "argument") and name.isidentifier():
            # argparse wants a value even if there is a default, and click does not.
            is_optional = said.get("nargs") in ("?", "*") or said.get("required") is False
            if (
                not (chosen or needed)
                and isinstance(among := said.get("choices"), list | tuple)
                and "train" in among
            ):
                chosen = "train"
            elif not (is_optional or (called(call) == "argument" and "default" in said)):
                needed.append(name.upper())
        elif (option := part.module.options.get(call.lineno)) and option.spelling.lstrip("-") in (
            text_of(one).lstrip("-") for one in call.args
        ):
            needed += [option.spelling] if said.get("required") else []
            # Such an option takes no value, or not any one number.
            if said.keys().isdisjoint(("action", "is_flag", "choices", "nargs")):
                default = said.get("default") if option.default == HOLE else option.default
                defaults.setdefault(option.spelling, default)
    return CommandLine(
        defaults,
        words=(chosen,) if chosen else (),
        needed=tuple(dict.fromkeys(needed)),
        on_cpu=moved_to_cpu(defaults),
        trains=chosen is not None and name_rank(chosen) < 2,
    )


def _subcommands(code: Code, reached: list[Part]) -> Iterator[tuple[str, Part]]:
    """Each one's name, and the code that declares it."""
    has_subparsers = any(called(call) == "add_subparsers" for part in reached for call in part.calls)
    is_grouped = _has_group(code, reached)
    for part in reached:
        for call in part.calls if has_subparsers else ():
            if name := _parser_name(call):
                yield name, part
        if has_subparsers and isinstance(part.node, ast.ClassDef):
            # `class Train(Subcommand): COMMAND = "train"`
            texts = (text_of(one.value) for one in part.node.body if isinstance(one, ast.Assign))
            yield from ((text, part) for text in texts if text == "train")
        if is_grouped and isinstance(part.node, Function):
            for decorator in part.node.decorator_list:
                if dotted(decorator).endswith(".command"):
                    named = argument(decorator, "name", 0) if isinstance(decorator, ast.Call) else None
                    name = text_of(named) if named else part.node.name.replace("_", "-")
                    yield from [] if HOLE in name else [(name, part)]


def _has_group(code: Code, reached: list[Part]) -> bool:
    made = ((part, maker) for part in reached for maker in getattr(part.node, "decorator_list", part.calls))
    return any(code.resolve(part.module, dotted(maker)) in _GROUPS for part, maker in made)


def _parser_name(call: ast.Call) -> str:
    """The "train" of `subparsers.add_parser("train")`."""
    name = text_of(argument(call, "name", 0) or call) if called(call) == "add_parser" else ""
    return "" if HOLE in name else name


def _declarations_of(code: Code, name: str, part: Part) -> Iterator[tuple[Part, ast.Call]]:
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
