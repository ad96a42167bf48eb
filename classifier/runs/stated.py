"""The settings of the run that crashed, out of all that a report's texts state."""

import string
from collections import Counter
from collections.abc import Sequence

from classifier.logs.progress_lines import is_progress
from classifier.runs.parts import Parts
from classifier.setup.reading import read_setup
from classifier.setup.types import Setup

_CHARACTERS = 300_000
_SHORT = 16_000
_STEPS_OF_A_SHAPE = 3
_DIGITS = str.maketrans("", "", string.digits)


def stated_setup(title: str, texts: Sequence[tuple[str, Parts]]) -> Setup:
    """The readers believe the first statement, so the run that crashed goes first."""
    own, foreign, rests = [], [], []
    for text, parts in texts:
        crashed = [text[start:end] for start, end in parts.crashed]
        foreign += [text[start:end] for start, end in parts.foreign]
        edges = [0, *(edge for span in sorted(parts.crashed + parts.foreign) for edge in span), len(text)]
        rest = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
        own += crashed
        rests.append(rest)
    return read_setup(f"{title}\n{_joined([*own, *rests])}"[:_CHARACTERS], _joined(foreign)[:_CHARACTERS])


def _joined(texts: Sequence[str]) -> str:
    """Thousands of logged steps would use up each reader's share before it came to the settings."""
    text = "\n\n".join(texts)
    if len(text) <= _SHORT:
        return text
    counts: Counter[str] = Counter()
    kept = []
    for line in text.split("\n"):
        counts[shape := line.translate(_DIGITS)] += 1
        if counts[shape] <= _STEPS_OF_A_SHAPE or not is_progress(line):
            kept.append(line)
    return "\n".join(kept)
