"""Making what GitHub or a runner sends safe to store."""

from collections.abc import Callable
from typing import Any

from classifier.credentials import NO_SECRETS, Secrets, mask_credentials, mask_together

# Where people's text stands. A login or a repository's name is kept, even if it is somebody's password.
_TEXTS = ("title", "body", "from", "reply")


class NestedTooDeeply(ValueError):
    """No event of GitHub's has so many levels."""


def mask_payload(value: Any, secrets: Secrets = NO_SECRETS) -> Any:
    """Mask credentials in every string, and drop the characters that a database cannot hold.

    A secret that one of its texts names is masked in the others too, as are `secrets`.
    """
    texts: list[str] = []

    def note(text: str, is_text: bool) -> str:
        text = text.replace("\0", "").encode(errors="replace").decode()
        if is_text:
            texts.append(text)
        return text

    storable = _with_strings(value, note)
    masked = iter(mask_together(texts, [secrets]))
    return _with_strings(storable, lambda text, is_text: next(masked) if is_text else mask_credentials(text))


def _with_strings(value: Any, change: Callable[[str, bool], str], key: str = "", depth: int = 0) -> Any:
    if depth > 50:
        raise NestedTooDeeply("the payload is nested too deeply")
    if isinstance(value, str):
        return change(value, key in _TEXTS)
    if isinstance(value, list):
        return [_with_strings(item, change, key, depth + 1) for item in value]
    if isinstance(value, dict):
        return {name: _with_strings(item, change, name, depth + 1) for name, item in value.items()}
    return value
