"""Putting a report's names and values into a message."""

from classifier.setup.types import Setting
from knowledge.checks.case import Version
from knowledge.markdown import verbatim

_MAX_QUOTE = 160


def quoted(text: str) -> str:
    """Code, a name or a path to the letter. A long one is cut, and the cut is marked."""
    return verbatim(text, _MAX_QUOTE)


def fits(text: str) -> bool:
    """Whether it is quoted whole, as it must be where the reporter is to type it or to look at its end."""
    return len(text) <= _MAX_QUOTE


def shown(setting: Setting) -> str:
    """A setting as the reporter would write it: `--bs 1`, `--fp16` or `jitter_scales='128,160'`."""
    name, value = setting.name, setting.value
    if name.startswith("-"):
        written = " ".join(map(str, value)) if isinstance(value, tuple) else value
        return quoted(name if value is True else f"{name} {written}")
    return quoted(f"{name}={list(value) if isinstance(value, tuple) else value!r}")


def dotted(version: Version) -> str:
    return ".".join(map(str, version))
