"""Putting a report's names and values into a message."""

from classifier.setup.types import Setting
from knowledge.checks.case import Version
from knowledge.markdown import code


def shown(setting: Setting) -> str:
    """A setting as the reporter would write it: `--bs 1`, `--fp16` or `jitter_scales='128,160'`."""
    name, value = setting.name, setting.value
    if name.startswith("-"):
        written = " ".join(map(str, value)) if isinstance(value, tuple) else value
        return code(name if value is True else f"{name} {written}")
    return code(f"{name}={list(value) if isinstance(value, tuple) else value!r}")


def dotted(version: Version) -> str:
    return ".".join(map(str, version))
