"""What the project's source shows about an error: whether any input could have made that line work."""

import re
from collections.abc import Mapping
from enum import Enum, auto

from knowledge.project.sources.locating import Location

_STATEMENT_LINES = 30
_PROSE = (".md", ".mdx", ".qmd", ".rst", ".txt")
_UNDEFINED = re.compile(r"NameError: (?:global )?name '(\w+)' is not defined")
_WRONG_CALL = re.compile(
    r"TypeError: (?:[\w.<>]*?(\w+)\.)?(\w+)\(\) (?:missing \d+ required|got multiple values"
    r"|got an unexpected keyword|takes (?:\d+|from \d+ to \d+) positional)"
)
_NO_ATTRIBUTE = re.compile(r"AttributeError: '(\w+)' object has no attribute '(\w+)'")
_UNPACKING = re.compile(r"[(,]\s*\*")
_STAR_IMPORT = re.compile(r"^from \S+ import \*", re.MULTILINE)


class CodeDefect(Enum):
    # The project's code contradicts itself, with any input and any library.
    CERTAIN = auto()
    # No input makes the line work, but another version of a library might.
    PLAIN = auto()
    # A missing optional package, or arguments that came from elsewhere.
    EXCUSED = auto()


def is_defect(message: str, location: Location, files: Mapping[str, str]) -> bool:
    return defect_at(message, location, files) in (CodeDefect.CERTAIN, CodeDefect.PLAIN)


def defect_at(message: str, location: Location, files: Mapping[str, str]) -> CodeDefect | None:
    """None when the source does not tell. The location's state is "same"."""
    message, statement = message[:300], _statement(files[location.path], location.line or 1)
    if found := _NO_ATTRIBUTE.search(message):
        # nn.Module raises this in a frame of its own, so the line need not be the innermost.
        return _missing_attribute(found[1], found[2], statement, files)
    if not location.is_innermost:
        return None
    if found := _UNDEFINED.search(message):
        return _undefined_name(found[1], files[location.path])
    if found := _WRONG_CALL.search(message):
        defect = _wrong_call(found[1], found[2], statement, files)
        # `model.apply(hook)` lacks an argument when the caller passed a class for an instance.
        is_unbound = defect is CodeDefect.PLAIN and "missing 1 required" in message
        return CodeDefect.EXCUSED if is_unbound else defect
    return None


def _missing_attribute(owner: str, name: str, statement: str, files: Mapping[str, str]) -> CodeDefect | None:
    if owner == "Namespace":
        is_own = f".{name}" in statement and any("add_argument(" in text for text in files.values())
    else:
        is_own = f"self.{name}" in statement and _defines(owner, files)
    # Anything but a read may give it a value: an assignment, a method, a field, an option or a string.
    spelled = name.replace("_", "[-_]")
    given = re.compile(rf"(?<![\w.]){spelled}\b|\.{name}\s*(?:,[\w., ]{{0,200}}|:[^=\n]{{1,100}})?=(?!=)")
    word = max(name.split("_"), key=len)
    texts = (text for path, text in files.items() if word in text and not path.endswith(_PROSE))
    lines = (line for text in texts for line in text.split("\n") if word in line)
    return CodeDefect.PLAIN if is_own and not any(given.search(line[:500]) for line in lines) else None


def _undefined_name(name: str, source: str) -> CodeDefect:
    if any(re.search(rf"\bimport\b.*\b{name}\b", line[:300]) for line in source.split("\n") if name in line):
        return CodeDefect.EXCUSED
    return CodeDefect.PLAIN if _STAR_IMPORT.search(source) else CodeDefect.CERTAIN


def _wrong_call(
    owner: str | None, function: str, statement: str, files: Mapping[str, str]
) -> CodeDefect | None:
    if _UNPACKING.search(statement):
        return CodeDefect.EXCUSED
    called = owner if owner and function == "__init__" else function
    if f"{called}(" not in statement:
        return None
    # In `model.fit(...)`, the model may be a library's, whatever else the project calls "fit".
    is_direct = owner or re.search(rf"(?<![\w.])(?:self\.)?{called}\(", statement)
    return CodeDefect.CERTAIN if is_direct and _defines(owner or function, files) else CodeDefect.PLAIN


def _defines(name: str, files: Mapping[str, str]) -> bool:
    openings = (f"def {name}(", f"class {name}(", f"class {name}:")
    return any(opening in text for text in files.values() if name in text for opening in openings)


def _statement(source: str, line: int) -> str:
    """The line, and those after it until its brackets close."""
    statement = ""
    for text in source.split("\n")[line - 1 :][:_STATEMENT_LINES]:
        statement += text[:500]
        if sum(map(statement.count, "([{")) <= sum(map(statement.count, ")]}")):
            break
    return statement
