"""Putting masks over the secrets of a text, or of several that belong together.

Every search of the whole text begins with plain characters, which `re` finds quickly, and what follows a hit
reads a bounded stretch or is consumed by it. So time is linear in the length of the text.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest
from types import MappingProxyType

from classifier.credentials import assignments, commands, formats
from classifier.credentials.earlier import MASK, uncovered
from classifier.credentials.values import Secret, is_distinctive, is_generated
from classifier.credentials.views import View, joined, unescaped, unwrapped

# Values, each with its sort. They are for masking other texts, and are never stored.
Secrets = Mapping[str, str]
NO_SECRETS: Secrets = MappingProxyType({})

_SORTS = formats.SORTS | {"API key", "authorization header", "cookie", "password", "secret", "token"}
_LINE_BREAK = re.compile(r"\r\n?|\n")
_MAX_PASSES = 4
_MAX_REPEATED = 100
_MAX_SHARED = 500


def mask_credentials(text: str) -> str:
    """Replace each credential with a mask such as `[masked GitHub token]`.

    The number of lines stays the same, and masking a masked text changes nothing.
    """
    return _masked(text)[0]


def mask_together(
    texts: Sequence[str], known: Iterable[Secrets] = (), earlier: Iterable[str] = ()
) -> list[str]:
    """Mask each text, and in all of them the secrets that are `known` or that `find_secrets` finds."""
    masked, secrets = _masked_apart(texts, known, earlier)
    shared = [mask_secrets(text, secrets) for text in masked]
    return [new if new == old else mask_credentials(new) for old, new in zip(masked, shared, strict=True)]


def find_secrets(texts: Sequence[str], earlier: Iterable[str] = (), known: Iterable[Secrets] = ()) -> Secrets:
    """Those that would not turn up elsewhere by chance, with those that are `known`.

    What is masked in `earlier`, which are versions or quotes of the texts, stays a secret without its name.
    """
    return _masked_apart(texts, known, earlier)[1]


def mask_secrets(text: str, secrets: Secrets) -> str:
    """Mask these values, and nothing else."""
    if not secrets:
        return text
    found = ((view, secret) for view in _views(text) for secret in _repeats(view.text, secrets))
    return _replace(text, _in_original(found))


def lookalikes(text: str) -> Secrets:
    """The long random words, hashes too: any may be a secret whose value is known no more."""
    view = unescaped(text)
    words = dict.fromkeys(view.text[start:end] for start, end in reversed(view.odd_words))
    return dict.fromkeys(islice(filter(is_generated, words), _MAX_SHARED), "secret")


def masked_credentials(text: str) -> tuple[str, ...]:
    """The distinct names of the masks in a masked text, in order of appearance."""
    return tuple(dict.fromkeys(sort for sort in MASK.findall(text) if sort in _SORTS))


def _masked_apart(
    texts: Sequence[str], known: Iterable[Secrets], earlier: Iterable[str]
) -> tuple[list[str], Secrets]:
    results = [_masked(text) for text in texts]
    masked = [text for text, _ in results]
    again = {value: sort for value, sort in uncovered(earlier, masked).items() if sort in _SORTS}
    sources = [secrets.items() for secrets in (*known, *(found for _, found in results), again) if secrets]
    # In turn, so that a log full of signed URLs does not crowd out the one key of another text.
    shared: dict[str, str] = {}
    for value, sort in filter(None, chain.from_iterable(islice(zip_longest(*sources), _MAX_SHARED))):
        if len(shared) < _MAX_SHARED:
            shared.setdefault(value, sort)
    return masked, shared


def _masked(text: str) -> tuple[str, Secrets]:
    values: dict[str, str] = {}
    # A mask ends a word, and so can uncover a credential that was glued to the one before it.
    for _ in range(_MAX_PASSES):
        secrets, distinctive = _find(text)
        if not secrets:
            break
        text, values = _replace(text, secrets), {**distinctive, **values}
    return text, values


def _find(text: str) -> tuple[list[Secret], Secrets]:
    """Where the secrets are, those with the most telling sort first, and the values to mask elsewhere too."""
    views = _views(text)
    found = [(view, secret) for view in views for secret in _find_in(view)]
    sorts = {view.text[secret.start : secret.end]: secret.sort for view, secret in reversed(found)}
    # A password such as `postgres` is a word elsewhere, and stays.
    distinctive = {value: sorts[value] for value in reversed(sorts) if is_distinctive(value)}
    repeated = dict(islice(distinctive.items(), _MAX_REPEATED))
    found += [(view, secret) for view in views for secret in _repeats(view.text, repeated)]
    return _in_original(found), distinctive


def _views(text: str) -> list[View]:
    plain = unescaped(text)
    return [*joined(plain), *unwrapped(plain), plain]


def _in_original(found: Iterable[tuple[View, Secret]]) -> list[Secret]:
    return [Secret(*view.original(start, end), sort) for view, (start, end, sort) in found]


def _find_in(view: View) -> Iterator[Secret]:
    yield from formats.find(view)
    yield from assignments.find(view)
    yield from commands.find(view)


def _repeats(text: str, secrets: Secrets) -> Iterator[Secret]:
    for value, sort in secrets.items():
        end = 0
        while (start := text.find(value, end)) >= 0:
            end = start + len(value)
            yield Secret(start, end, sort)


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
