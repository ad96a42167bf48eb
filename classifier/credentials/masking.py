"""Putting masks over the secrets of a text.

Every search of the whole text begins with plain characters, which `re` finds quickly, and what follows a hit
reads a bounded stretch or is consumed by it. So time is linear in the length of the text.
"""

import re
from collections.abc import Iterator

from classifier.credentials import assignments, commands, formats
from classifier.credentials.values import Secret, is_distinctive
from classifier.credentials.views import View, unescaped, unwrapped

_SORTS = formats.SORTS | {"API key", "authorization header", "cookie", "password", "secret", "token"}
_MASK = re.compile(r"\[masked ([\w &]{1,30})\]")
_LINE_BREAK = re.compile(r"\r\n?|\n")
_MAX_PASSES = 4
_MAX_REPEATED = 100


def mask_credentials(text: str) -> str:
    """Replace each credential with a mask such as `[masked GitHub token]`.

    The number of lines stays the same, and masking a masked text changes nothing.
    """
    # A mask ends a word, and so can uncover a credential that was glued to the one before it.
    for _ in range(_MAX_PASSES):
        if not (secrets := _find(text)):
            break
        text = _replace(text, secrets)
    return text


def masked_credentials(text: str) -> tuple[str, ...]:
    """The distinct names of the masks in a masked text, in order of appearance."""
    return tuple(dict.fromkeys(sort for sort in _MASK.findall(text) if sort in _SORTS))


def _find(text: str) -> list[Secret]:
    """The secrets of a text, those with the most telling sort first."""
    plain = unescaped(text)
    views = [*unwrapped(plain), plain]
    found = [(view, secret) for view in views for secret in _find_in(view)]
    sorts = {view.text[secret.start : secret.end]: secret.sort for view, secret in reversed(found)}
    found += [(view, secret) for view in views for secret in _repeats(view.text, sorts)]
    return [Secret(*view.original(start, end), sort) for view, (start, end, sort) in found]


def _find_in(view: View) -> Iterator[Secret]:
    yield from formats.find(view)
    yield from assignments.find(view)
    yield from commands.find(view)


def _repeats(text: str, sorts: dict[str, str]) -> Iterator[Secret]:
    """Wherever a secret turns up again. A password such as `postgres` is a word elsewhere, and stays."""
    distinctive = [value for value in sorts if is_distinctive(value)]
    for value in distinctive[-_MAX_REPEATED:]:
        end = 0
        while (start := text.find(value, end)) >= 0:
            end = start + len(value)
            yield Secret(start, end, sorts[value])


def _replace(text: str, secrets: list[Secret]) -> str:
    """Put a mask over each secret. Those that overlap share the mask of the one that starts first."""
    parts = []
    position = 0
    for start, end, sort in sorted(secrets, key=lambda secret: secret.start):
        if start >= position:
            parts.append(f"{text[position:start]}[masked {sort}]")
        parts += _LINE_BREAK.findall(text, max(start, position), end)
        position = max(position, end)
    return "".join(parts) + text[position:]
