"""Reading cause files, with errors that name the file and the line."""

from collections.abc import Sequence
from importlib import resources
from typing import Any

import yaml
from pydantic import ValidationError

from knowledge.causes.cause import Cause, Disabled

# Where a repository keeps causes of its own.
CAUSES_FOLDER = ".github/trainmedic"
MAX_FILE_CHARACTERS = 256 * 1024
_MAX_DEPTH = 10

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class CauseFileError(ValueError):
    """A cause file cannot be used."""

    def __init__(self, name: str, line: int, problem: str) -> None:
        super().__init__(f"{name}, line {line}: {problem}")


def built_in_files() -> dict[str, str]:
    """The text of each cause file that ships with the package."""
    paths = sorted((resources.files("knowledge") / "causes").iterdir(), key=lambda path: path.name)
    return {path.name: path.read_text(encoding="utf-8") for path in paths if path.name.endswith(".yaml")}


def read_causes(name: str, text: str, *, trusted: bool = False) -> list[Cause | Disabled]:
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
    model = Disabled if isinstance(entry, dict) and "disabled" in entry else Cause
    try:
        return model.model_validate(entry, context={"trusted": trusted})
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(part for part in first["loc"] if isinstance(part, str))
        problem = first["msg"].removeprefix("Value error, ")
        if first["type"] == "tuple_type":
            problem = "expected a list"
        line = line_of(text, [index, *first["loc"]])
        raise CauseFileError(name, line, f"{field}: {problem}" if field else problem) from error
