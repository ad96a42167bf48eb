"""Which arguments a function takes."""

import ast
import re

from knowledge.releases.reading.syntax import Function, dotted, flattened, quoted_names
from knowledge.releases.signature import ANY_KEYWORD, ANY_POSITIONAL, KEYWORDS, POSITIONAL_ONLY, TO_THE_BASE

# Such a decorator still takes the old names that it is given.
KEEPS_OLD_NAMES = re.compile(r"deprec|legacy|renam|alias|compat|delete_param", re.IGNORECASE)
_KEEPS_POSITIONS = re.compile(r"positional|nonkeyword")


def signature(function: Function, *, is_method: bool, is_stub: bool) -> list[str]:
    arguments = function.args
    positional = [argument.arg for argument in (*arguments.posonlyargs, *arguments.args)]
    required = len(positional) - len(arguments.defaults)
    words = [name if place < required else f"{name}=" for place, name in enumerate(positional)]
    bound = is_method and "staticmethod" not in map(dotted, function.decorator_list)
    if len(arguments.posonlyargs) > bound:
        words.insert(len(arguments.posonlyargs), POSITIONAL_ONLY)
    words = words[bound:]
    keywords = [
        argument.arg + ("=" if default else "")
        for argument, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
    ]
    hidden = quoted_names(*(one for one in function.decorator_list if KEEPS_OLD_NAMES.search(dotted(one))))
    rest = [ANY_KEYWORD] if is_stub else []
    if arguments.kwarg and not is_stub:
        read, rest = _further_keywords(function, arguments.kwarg.arg)
        hidden += read
    named = {word.rstrip("=") for word in (*words, *keywords)}
    keywords += [f"{name}=" for name in sorted(set(hidden) - named)]
    is_lenient = any(_KEEPS_POSITIONS.search(dotted(one)) for one in function.decorator_list)
    divider = [ANY_POSITIONAL] if arguments.vararg or is_lenient else [KEYWORDS] if keywords else []
    return [*words, *divider, *keywords, *rest]


def _further_keywords(function: Function, kwargs: str) -> tuple[list[str], list[str]]:
    """The names that it reads from its `**kwargs`, and where the others go."""
    read, passed_to = [], set()
    for node in ast.walk(function):
        match node:
            case (
                ast.Call(func=ast.Attribute(value=ast.Name(id=owner)), args=[ast.Constant(str(name)), *_])
                | ast.Subscript(value=ast.Name(id=owner), slice=ast.Constant(str(name)), ctx=ast.Load())
                | ast.Compare(left=ast.Constant(str(name)), comparators=[ast.Name(id=owner)])
            ) if owner == kwargs and name.isidentifier():
                read.append(name)
            case ast.Call(func=callee, args=given, keywords=named):
                values = (*given, *(keyword.value for keyword in named))
                if any(isinstance(value, ast.Name) and value.id == kwargs for value in values):
                    passed_to.add(dotted(callee))
    if passed_to == {f"super.{function.name}"}:
        return read, [TO_THE_BASE]
    refuses_the_rest = any(
        isinstance(statement, ast.If)
        and ast.unparse(statement.test) in (kwargs, f"len({kwargs}) > 0")
        and any(isinstance(inner, ast.Raise) for inner in statement.body)
        for statement in flattened(function.body)
    )
    return read, [] if refuses_the_rest else [ANY_KEYWORD]
