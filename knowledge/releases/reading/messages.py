"""The errors that a module raises, and the replacements that its deprecations name."""

import ast
import re
from collections.abc import Iterator, Sequence

from knowledge.releases.facts import RAISES, Fact, Kind, fact
from knowledge.releases.message_hashes import digest, opening, template, words_of
from knowledge.releases.reading.functions import KEEPS_OLD_NAMES
from knowledge.releases.reading.syntax import HOLE, Function, blocks, dotted, quoted_names, text_of

_LEAST_WORDS = 4
# A longer part is cut, so that a report with only the first line of a message matches.
_LONGEST_PART = 9
_MOST_PARTS = 3
# A hole takes the letters that touch it along, as in "{n}th".
_VALUE = re.compile(rf"[^\W\d_]*(?:{HOLE}|\{{[^{{}}]*\}}|%(?:\(\w+\))?[-#+.\d]*[sdrifg])[^\W\d_]*")
_WARNS = re.compile("warn|deprec")
_DEPRECATES = re.compile(r"deprecat|will be removed|renamed", re.IGNORECASE)
_INSTEAD = re.compile(
    r"\b(?:[Uu]se|using|favou?r of|renamed (?:to|as)|replaced (?:by|with)|moved to|switch to|[Pp]ass|[Ss]et)"
    r"(?: the| new| argument| parameter| function| method| class)*+\s++(?::\w+:)?[`'\"~]*+([A-Za-z_][\w.]*\w)"
)
_QUOTED = re.compile(r"[`'\"](?:\w+\.)*+(\w+)")


def message_facts(module: str, body: Sequence[ast.stmt]) -> Iterator[Fact]:
    return _in_block(module, body, "", None, {})


def _in_block(
    module: str, body: Sequence[ast.stmt], owner: str, test: ast.expr | None, variables: dict[str, ast.expr]
) -> Iterator[Fact]:
    """`body` is part of the function or class `owner`, and stands under the condition `test`."""

    def text(node: ast.expr) -> str:
        return text_of(variables.get(dotted(node).removesuffix(".format"), node))

    for statement in body:
        match statement:
            case ast.Raise(exc=ast.Call(args=[message, *_])):
                yield from _raised(text(message), owner, test)
            case ast.Assert(test=condition, msg=ast.expr() as message):
                yield from _raised(text(message), owner, condition)
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                variables[name] = value
            case ast.Expr(value=ast.Call(func=callee, args=given)) if _WARNS.search(dotted(callee)):
                yield from _replacements(module, " ".join(map(text, given)), "" if test else owner)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                yield from _from_decorators(module, statement)
                yield from _in_block(module, statement.body, statement.name, None, dict(variables))
            case _:
                for inner in blocks(statement):
                    yield from _in_block(module, inner, owner, getattr(statement, "test", test), variables)


def _raised(text: str, function: str, test: ast.expr | None) -> Iterator[Fact]:
    parts = [words[:_LONGEST_PART] for part in _VALUE.split(text) if len(words := words_of(part)) > 1]
    if sum(map(len, parts[:_MOST_PARTS])) >= _LEAST_WORDS:
        guard = digest([function, ast.unparse(test) if test else ""])
        yield Fact(RAISES + opening(parts[0]), template(parts[:_MOST_PARTS]), f"{digest([function])} {guard}")


def _from_decorators(module: str, definition: Function | ast.ClassDef) -> Iterator[Fact]:
    for decorator in definition.decorator_list:
        if isinstance(decorator, ast.Call) and KEEPS_OLD_NAMES.search(dotted(decorator)):
            values = [*decorator.args, *(keyword.value for keyword in decorator.keywords)]
            if len(names := quoted_names(*values)) == 2:
                yield fact(module, names[0], Kind.INSTEAD, names[1])
            said = " ".join(map(text_of, values))
            yield from _replacements(module, f"deprecated {said}", definition.name)


def _replacements(module: str, text: str, subject: str) -> Iterator[Fact]:
    """Loosely read, since a replacement is given only once it is found in the old name's place."""
    if (notice := _DEPRECATES.search(text)) and (new := _INSTEAD.search(text, notice.start())):
        for old in _QUOTED.findall(text, 0, notice.start())[:2] or filter(None, [subject]):
            yield fact(module, old, Kind.INSTEAD, new[1])
