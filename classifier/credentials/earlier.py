"""Finding a secret again by the words around its earlier mask, since nothing stores its value."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from classifier.credentials.values import is_distinctive
from classifier.lazy_regex import lazy_regex

MASK = lazy_regex(r"\[masked ([\w &]{1,30})\]")

_MOST_MASKS = 100
_MOST_MATCHES = 200
# In characters on each side. A line that says less than _TELLING, such as `value:`, needs its neighbours.
_AROUND, _TELLING = 40, 16


def uncovered(earlier: Iterable[str], texts: Sequence[str]) -> dict[str, str]:
    """The values that stand in `texts` where one of the `earlier` texts has a mask, each with its sort."""
    places: Counter[tuple[str, str]] = Counter()
    for text in earlier:
        if len(places) < _MOST_MASKS:
            places |= Counter(_places(text))
    found: dict[str, str] = {}
    for (pattern, sort), count in islice(places.items(), _MOST_MASKS):
        place = re.compile(pattern, re.MULTILINE)
        matches = islice((match for text in texts for match in place.finditer(text)), _MOST_MATCHES)
        fitting = [match[1] for match in matches]
        values = set(filter(is_distinctive, fitting))
        # Where more values fit than were masked, the words around them do not tell which.
        if len(values) + sum(value.startswith("[masked ") for value in fitting) <= count:
            found |= dict.fromkeys(sorted(values), sort)
    return found


def _places(text: str) -> Iterator[tuple[str, str]]:
    """For each mask, a pattern for its place and its sort."""
    parts = MASK.split(text)
    for index in range(1, len(parts), 2):
        before, sort, after = parts[index - 1][-_AROUND:], parts[index], parts[index + 1][:_AROUND]
        lead, tail = before.rpartition("\n")[2], after.partition("\n")[0].rstrip("\r")
        if len(lead.strip() + tail.strip()) >= _TELLING:
            yield _pattern("" if lead else "^", lead, tail, ""), sort
        elif before or index == 1:
            start = r"\A" if index == 1 and len(before) < _AROUND else ""
            if len(before) >= _TELLING:
                yield _pattern(start, before, tail, ""), sort
            else:
                yield _pattern(start, before, after, r"\Z" if len(after) < _TELLING else ""), sort


def _pattern(start: str, before: str, after: str, end: str) -> str:
    # A value lacks the character before it, so no two tries read the same stretch.
    value = rf"(\[masked [\w &]{{1,30}}\]|[^\s{re.escape(before[-1:])}]{{8,300}}?)"
    return start + re.escape(before) + value + (re.escape(after) + end or r"(?!\S)")
