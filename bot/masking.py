"""Making what GitHub or a runner sends safe to store."""

from functools import lru_cache
from typing import Any

from classifier.credentials import mask_credentials

_SHORT_CHARACTERS = 200


class NestedTooDeeply(ValueError):
    """No event of GitHub's has so many levels."""


def _mask(text: str) -> str:
    return mask_credentials(text.replace("\0", "").encode(errors="replace").decode())


# Most of a payload is the same hundred addresses of its repository.
_mask_short = lru_cache(maxsize=2048)(_mask)


def mask_payload(value: Any, depth: int = 0) -> Any:
    """Mask credentials in every string, and drop the characters that a database cannot hold."""
    if depth > 50:
        raise NestedTooDeeply("the payload is nested too deeply")
    if isinstance(value, str):
        return _mask_short(value) if len(value) <= _SHORT_CHARACTERS else _mask(value)
    if isinstance(value, list):
        return [mask_payload(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {key: mask_payload(item, depth + 1) for key, item in value.items()}
    return value
