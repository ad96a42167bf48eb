"""Making what GitHub or a runner sends safe to store."""

from typing import Any

from classifier.credentials import mask_credentials


class NestedTooDeeply(ValueError):
    """No event of GitHub's has so many levels."""


def mask_payload(value: Any, depth: int = 0) -> Any:
    """Mask credentials in every string, and drop the characters that a database cannot hold."""
    if depth > 50:
        raise NestedTooDeeply("the payload is nested too deeply")
    if isinstance(value, str):
        return mask_credentials(value.replace("\0", "").encode(errors="replace").decode())
    if isinstance(value, list):
        return [mask_payload(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {key: mask_payload(item, depth + 1) for key, item in value.items()}
    return value
