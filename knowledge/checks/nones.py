"""Which expression on the failing line is None, and where it came from."""

import ast
import re

from knowledge.checks.case import Case
from knowledge.checks.check import check
from knowledge.checks.source import assigned_values, owners, parse_line, written
from knowledge.checks.wording import fits, quoted

_MOST_SUSPECTS = 6
_ATTRIBUTE = re.compile(r"NoneType\W{1,2} ?object has no attribute \W{0,2}(\w{1,60})")
_NONE_AS_ARGUMENT = re.compile(r"TypeError.{0,120}NoneType")
_OPTION = re.compile(r"(?:self\.)?(?:args|opts?|options|FLAGS)\.(\w+)")
_IMAGE = re.compile(r"(?<![a-z])(?:im|img|image)\d?(?:_\w{1,30}|['\"]\])?$")
_USES_OF_AN_IMAGE = ("'shape'", "'astype'", "'copy'", "'transpose'", "'ndim'", "subscriptable")
_UNREAD_IMAGE = (
    "`cv2.imread` returns None for a wrong path or a broken file. Print `repr()` of the path where it is "
    "read, then correct it or drop that file."
)
_IN_PLACE = "that call works in place and returns nothing. Call it without using its result."
_NO_KEY = "`get` gives None for a missing key. Print the keys that are there, then add or correct this one."
# Their functions return a result, unlike a list's or a Keras model's methods of the same names.
_LIBRARIES = r"torch\w*|tf|tensorflow|keras|np|numpy|jnp|jax|paddle|re|regex"
# What a call looks like, and why it gives None.
_ORIGINS = {
    r"\bcv2?\.im(?:read|decode)$": _UNREAD_IMAGE,
    r"(?i)(?:cap|cam|vid)\w{0,12}\.read$": (
        "a capture's `read()` gives no frame when the video cannot be opened or has ended. Check the path or "
        "camera index with `isOpened()`, and leave the loop when the first result is false."
    ),
    r"(?:txn|lmdb|\.begin\(.*\))\.get$": (
        "the LMDB has no such key. Check the database's path, and build it again if it is empty."
    ),
    r"(?:(?<![a-z])db|database|redis)\.get$": (
        "the database has no such key. Check its path, and build it again if it is empty."
    ),
    r"\.fetchone$": "the query found no row. Check that the database is the right one, and is not empty.",
    r"environ\.get$|getenv$": "that environment variable is not set. Export it before starting Python.",
    r"^re\.(?:match|search|fullmatch)$": (
        "the pattern did not match. Print the text that it is given, and adapt the pattern or skip that text."
    ),
    r"(?:get_checkpoint_state|latest_checkpoint)$": (
        "the folder has no file named `checkpoint`. Pass the folder that holds it and the weights, "
        "or train first."
    ),
    r"(?:obj|object|root|tree|elem|element|node|member)\.find$": (
        "an XML file lacks that tag. Print the file's name, then add the tag or skip the file."
    ),
    rf"^(?!(?:{_LIBRARIES})\.).*\.(?:sort|append|extend|compile|load_weights|summary)$": _IN_PLACE,
    r"^(?:np\.|numpy\.)?random\.shuffle$": _IN_PLACE,
    r"(?i)^(?!.*(?:queue|\bq|ray|requests|pool|result|future)\.get).*\.get$": _NO_KEY,
}
_NO_PARAMETER = {
    "bias": "in a layer built with `bias=False`",
    "weight": "in a normalisation layer built with `affine=False`, as `InstanceNorm` is by default",
    "grad": "for a parameter that is frozen, or that the loss does not use",
}


def _suspects(case: Case) -> list[ast.expr]:
    """The expressions of the failing line that would raise this error if they were None."""
    if "NoneType" not in case.message or not (line := case.failing_line):
        return []
    attribute, nodes = _ATTRIBUTE.search(case.message), list(ast.walk(line))
    if case.says("not subscriptable", "__getitem__", "item assignment"):
        return [node.value for node in nodes if isinstance(node, ast.Subscript)]
    if attribute:
        return owners(line, attribute[1])
    if case.says("not iterable", "non-iterable"):
        unpacked = [n.value for n in nodes if isinstance(n, ast.Assign) and type(n.targets[0]) is ast.Tuple]
        return unpacked + [node.iter for node in nodes if isinstance(node, ast.For | ast.comprehension)]
    if case.says("not callable"):
        return [n.func for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Call)]
    if case.says("unsupported operand", "not supported between"):
        return _operands(line, of_calls=False)
    return _operands(line) if _NONE_AS_ARGUMENT.search(case.message) else []


def _operands(line: ast.stmt, *, of_calls: bool = True) -> list[ast.expr]:
    operands: list[ast.expr] = []
    for node in ast.walk(line):
        match node:
            case ast.Call(args=arguments) if of_calls:
                operands += arguments
            case ast.BinOp(left=left, right=right) | ast.Compare(left=left, comparators=[right]):
                operands += [left, right]
    return [operand for operand in operands if not isinstance(operand, ast.Constant | ast.BinOp)]


def _why_none(value: ast.expr) -> str | None:
    if not isinstance(value, ast.Call):
        return None
    called = ast.unparse(value.func)
    defaults = value.args[1:] + [keyword.value for keyword in value.keywords if keyword.arg == "default"]
    is_lookup = called.endswith((".get", "getenv"))
    if is_lookup and (not value.args or any(written(default) != "None" for default in defaults)):
        return None
    return next((why for call, why in _ORIGINS.items() if re.search(call, called)), None)


@check("none-from-call", "code", "data", "checkpoint", "config", topics="none-origin")
def none_from_call(case: Case) -> str | None:
    """Fires when the expression that is `None` comes from a call such as `cv2.imread`, `re.match`,
    `os.getenv` or the `get` of a database or a dictionary, or is named as an image. Of several suspects, it
    says "probably".

    Keeps quiet when the script gives it several origins, the call has a default, or it is a library's
    function such as `torch.sort`.
    """
    suspects = _suspects(case)
    is_sure = len(set(map(written, suspects))) == 1
    for suspect in suspects[:_MOST_SUSPECTS]:
        if not fits(name := written(suspect)):
            continue
        values = [suspect] if isinstance(suspect, ast.Call) else assigned_values(case.report.text, name)
        reasons = {_why_none(value) for value in values}
        # A tensor's `sort` and a data frame's `append` do return a result.
        if len(reasons) == 1 and (why := reasons.pop()) and (is_sure or why not in (_IN_PLACE, _NO_KEY)):
            origin = "" if values[0] is suspect else f" comes from {quoted(written(values[0]))} and"
            return f"{quoted(name)}{origin} is {'' if is_sure else 'probably '}None: {why}"
        # Other libraries raise when they cannot read an image.
        if not values and _IMAGE.search(name) and case.says(*_USES_OF_AN_IMAGE):
            return f"{quoted(name)} is None, so an image was probably not read: {_UNREAD_IMAGE}"
    return None


@check("none-layer-parameter", "code", topics="none-origin")
def none_layer_parameter(case: Case) -> str | None:
    """Fires when what is `None` is a layer's `bias`, `weight` or `grad`."""
    names = set(map(written, _suspects(case))) if _ATTRIBUTE.search(case.message) else set()
    if len(names) != 1 or not (why := _NO_PARAMETER.get((name := names.pop()).rpartition(".")[2])):
        return None
    guard = f"if {name} is not None:"
    return (
        f"{quoted(name)} is None {why}. Guard the failing line with {quoted(guard)}." if fits(guard) else None
    )


@check("none-option", "code", "config", "data", "checkpoint", topics="none-origin")
def none_option(case: Case) -> str | None:
    """Fires when what is `None` is an option such as `args.root`, which is printed as `None` or is the only
    candidate.

    Keeps quiet when the report gives the option a value.
    """
    suspects = _suspects(case)
    # A library that is handed None fails further down than the line that names the option.
    frame = case.report.project_frame
    if frame and _NONE_AS_ARGUMENT.search(case.message) and (line := parse_line(frame.code)):
        suspects = _operands(line) if case.says("PathLike") else suspects
    expressions = list(dict.fromkeys(map(written, suspects)))
    for expression in expressions:
        if not (option := _OPTION.fullmatch(expression)):
            continue
        stated = case.stated(option[1].lower())
        if all(setting.value is None for setting in stated) and (stated or len(expressions) == 1):
            flag = quoted(f"--{option[1]}")
            return f"{quoted(expression)} is None. Give that option a value, with {flag} or in the config."
    return None
