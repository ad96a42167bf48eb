"""The text that the readers of settings share. Each takes its part, so that nothing is read twice."""

import re

from classifier.lazy_regex import lazy_regex
from classifier.setup.types import Setting, Source, Value

# For each reader.
MAX_SETTINGS = 1200

_LONG_LINE = 400
# The line under `File "train.py", line 3, in main`.
_SOURCE_LINE = lazy_regex(r'", line \d++(?:, in [^\s]{0,80})? *+\n(?!\S{0,12} *File ).{0,400}+(?=\n)')
# IPython's `---> 12 model.fit(x)` and `     13 save()`, and rich's `│ ❱ 12 │ model.fit(x)`.
_NUMBERED_LINE = lazy_regex(r"\n(?:-{1,6}> ?\d{1,5} | {2,8}\d{1,5} |│ [❱ ] {1,4}\d{1,5} ).*")
# `#batch=64`, but not `#SBATCH`, `issue #12`, or the prompt `root@box:/app# python`.
_COMMENT = lazy_regex(r"#(?<![^\s]#)(?!SBATCH|BSUB|\d).*|#(?<=\d#).*")
_COMMENTED_PAIR = lazy_regex(r"#(?<![^\s]#) ?(?:--)?[\w.-]{1,40}+ ?[=:] ?\S+")
_FLAT_CFG = lazy_regex(r"\[(?:net|convolutional|yolo|region)\] +[#a-z].*")
_CFG_BREAK = lazy_regex(r" (?<!# )(?=[a-z_]{1,30}+ ?=|\[[a-z_]{1,30}+\]|#)")


class Sheet:
    """A report without comments and quoted source lines, and the settings found in it so far."""

    def __init__(self, text: str) -> None:
        text = _SOURCE_LINE.sub('", line', text)
        if "-> " in text or "❱" in text:
            text = _NUMBERED_LINE.sub("\n", text)
        text = _FLAT_CFG.sub(lambda cfg: _CFG_BREAK.sub("\n", cfg[0]), text)
        self.text = _COMMENT.sub(_without_comment, text) + "\n"
        self._found: list[tuple[int, Setting]] = []
        self._taken: list[tuple[int, int]] = []
        self._room = MAX_SETTINGS

    @property
    def full(self) -> bool:
        """Whether the present reader has used up its share."""
        return self._room <= 0

    def add(self, position: int, name: str, value: Value, section: str, source: Source) -> None:
        if not self.full:
            self._room -= 1
            self._found.append((position, Setting(name, value, section, source)))

    def take(self, start: int, end: int) -> None:
        """Hides a span from later readers. Spans come in order."""
        self._taken.append((start, end))

    def next_reader(self) -> None:
        """Blanks what was taken, keeping every offset."""
        self._room = MAX_SETTINGS
        if not self._taken:
            return
        parts = []
        done = 0
        for start, end in self._taken:
            start = max(start, done)
            if end > start:
                parts += [self.text[done:start], " " * (end - start)]
                done = end
        self.text = "".join(parts) + self.text[done:]
        self._taken.clear()

    def settings(self) -> tuple[Setting, ...]:
        """One setting for each name in each section, in the order of the text."""
        kept: dict[tuple[str, str], Setting] = {}
        for _, setting in sorted(self._found, key=lambda found: found[0]):
            key = setting.section, setting.name
            earlier = kept.get(key)
            # Of several runs' printouts the last counts, as it does for errors.
            if earlier is None or setting.source < earlier.source or setting.source is Source.ARGUMENTS:
                kept[key] = setting
        return tuple(kept.values())


def _without_comment(comment: re.Match[str]) -> str:
    # In a flattened paste nothing shows where a comment ends.
    return _COMMENTED_PAIR.sub("", comment[0]) if len(comment[0]) > _LONG_LINE else ""
