"""Reading cause files, with errors that name the file and the line."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from knowledge.causes.cause import Cause, Disabled
from knowledge.causes.files import CauseFileError

MAX_FILE_CHARACTERS = 256 * 1024
_MAX_DEPTH = 10
_PROBLEMS = {
    "dataclass_type": "expected keys with values",
    "tuple_type": "expected a list",
    "unexpected_keyword_argument": "Extra inputs are not permitted",
}

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CAUSE, _DISABLED = TypeAdapter(Cause), TypeAdapter(Disabled)


def read_files(files: Mapping[str, str], *, trusted: bool) -> Iterator[tuple[str, int, Cause | Disabled]]:
    """Each entry, with its file's name and its place there."""
    seen: dict[str, str] = {}
    for name, text in files.items():
        for index, entry in enumerate(_read_file(name, text, trusted)):
            if entry.id in seen:
                problem = f"the id {entry.id!r} is already used in {seen[entry.id]}"
                raise CauseFileError(name, line_of(text, [index]), problem)
            seen[entry.id] = name
            yield name, index, entry


def _read_file(name: str, text: str, trusted: bool) -> list[Cause | Disabled]:
    """The entries of one file. Unless it is `trusted`, its patterns are compiled now, and get a time-out."""
    try:
        if not trusted:
            _check_size(name, text)
        entries = yaml.load(text, _Loader) or []
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise CauseFileError(name, line, f"not valid YAML: {error.problem}") from error
    except CauseFileError:
        raise
    except (yaml.YAMLError, ValueError) as error:
        raise CauseFileError(name, 1, f"not valid YAML: {error}") from error
    if not isinstance(entries, list):
        raise CauseFileError(name, 1, "expected a list of causes, each beginning with `- id:`")
    return [_read_entry(name, text, index, entry, trusted) for index, entry in enumerate(entries)]


def line_of(text: str, path: Sequence[int | str]) -> int:
    """The line of the value at `path`, or of as much of the path as exists."""
    node = yaml.compose(text, _Loader)
    for key in path:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
        elif isinstance(node, yaml.MappingNode):
            node = next((value for name, value in node.value if name.value == key), node)
    return node.start_mark.line + 1 if node else 1


def _check_size(name: str, text: str) -> None:
    """Aliases and deep nesting let a small file take any amount of time and memory."""
    if len(text) > MAX_FILE_CHARACTERS:
        raise CauseFileError(name, 1, f"longer than {MAX_FILE_CHARACTERS:,} characters; split it")
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > _MAX_DEPTH:
            problem = f"aliases and more than {_MAX_DEPTH} levels of nesting are not allowed"
            raise CauseFileError(name, event.start_mark.line + 1 if event.start_mark else 1, problem)


def _read_entry(name: str, text: str, index: int, entry: Any, trusted: bool) -> Cause | Disabled:
    model = _DISABLED if isinstance(entry, dict) and "disabled" in entry else _CAUSE
    try:
        return model.validate_python(entry, context={"trusted": trusted})
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(part for part in first["loc"] if isinstance(part, str))
        problem = _PROBLEMS.get(first["type"], first["msg"].removeprefix("Value error, "))
        line = line_of(text, [index, *first["loc"]])
        raise CauseFileError(name, line, f"{field}: {problem}" if field else problem) from error
