"""A YAML config, as values by dotted key."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any

import yaml

# Anchors let a short file describe an enormous tree.
_MOST_KEYS = 5_000
_DEEPEST = 8


@lru_cache(512)
def load_config(text: str) -> dict[str, Any]:
    """Empty unless it is a well-formed mapping."""
    with suppress(yaml.YAMLError, ValueError, RecursionError):
        if isinstance(loaded := yaml.safe_load(text), dict):
            return loaded
    return {}


def flat(config: dict[str, Any], under: str = "") -> dict[str, object]:
    """A list is left out: no option of a draft is one, or is inside one."""
    entries = islice(_entries(config, under, 0), _MOST_KEYS)
    return {key: value for key, value in entries if not isinstance(value, dict | list)}


def joined(*keys: str) -> str:
    return ".".join(filter(None, keys))


def _entries(config: dict[str, Any], under: str, depth: int) -> Iterator[tuple[str, object]]:
    for key, value in config.items():
        yield joined(under, str(key)), value
        if isinstance(value, dict) and depth < _DEEPEST:
            yield from _entries(value, joined(under, str(key)), depth + 1)
