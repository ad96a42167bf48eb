"""Options that are declared one by one: with argparse, click or absl."""

import ast
from collections.abc import Iterable

from bot.repro.draft.code import Code, Part, called
from bot.repro.draft.parsers.command_line import CommandLine, moved_to_cpu
from knowledge.releases.reading.syntax import HOLE, text_of


def read_flags(code: Code, declarations: Iterable[tuple[Part, ast.Call]]) -> CommandLine:
    defaults: dict[str, object] = {}
    needed: list[str] = []
    words: tuple[str, ...] = ()
    for part, call in declarations:
        name, option = text_of(call.args[0]) if call.args else HOLE, part.module.options.get(call.lineno)
        is_positional = called(call) in ("add_argument", "argument") and name.isidentifier()
        if not (is_positional or option):
            continue
        said = {keyword.arg: code.literal(part.module, keyword.value) for keyword in call.keywords}
        if is_positional:
            # argparse wants a value even if there is a default, and click does not.
            has_default = called(call) == "argument" and "default" in said
            if not needed and isinstance(choices := said.get("choices"), list | tuple) and "train" in choices:
                words = ("train",)
            elif not (has_default or said.get("nargs") in ("?", "*") or said.get("required") is False):
                needed.append(name.upper())
        elif option and option.spelling.lstrip("-") in (text_of(one).lstrip("-") for one in call.args):
            needed += [option.spelling] if said.get("required") else []
            # Such an option takes no value, or not any one number.
            if said.keys().isdisjoint(("action", "is_flag", "choices", "nargs")):
                default = said.get("default") if option.default == HOLE else option.default
                defaults.setdefault(option.spelling, default)
    return CommandLine(
        defaults, words, tuple(dict.fromkeys(needed)), on_cpu=moved_to_cpu(defaults), trains=bool(words)
    )
