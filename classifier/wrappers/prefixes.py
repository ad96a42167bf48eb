"""Finding the prefix that the lines of a log repeat, and taking it off, one field at a time."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from classifier.lazy_regex import lazy_regex
from classifier.logs.harmless import is_harmless, is_warning
from classifier.logs.messengers import discount
from classifier.logs.progress_lines import is_progress_bar
from classifier.logs.signs import sign_of, weight_of
from classifier.logs.zones import zone_of
from classifier.wrappers import fields
from classifier.wrappers.fields import Form, shape_of
from classifier.wrappers.interleaving import by_writer
from classifier.wrappers.rows import Row

_MAX_FIELDS = 12
_MAX_FENCES = 100
_SAMPLE = 120
_NEARLY_ALL, _MOST = 0.9, 0.6
_CLEAR_ERROR = 6
# How far behind its time a logger prints the level.
_HEADER = 40

# Python starts these lines itself, so whatever stands before one was put there.
_FRAME = lazy_regex(r'File "[^"]{1,400}", line \d{1,9}(?:,? in \S{1,200})?\s*$')
# Margins, PyTorch's own rank, which counts towards the number of GPUs, and another process's line of source.
_NO_PREFIX = lazy_regex(r"[\W_]*(?:E +)?$|[\s>]*\[rank\d+\]:|.*(?:\w\((?!pid|\d)| = |Exception|Traceback)")
# What a program or a person starts many lines with.
_OWN = lazy_regex(
    r"\[rank\d+\]|\b(?:epoch|iter|step|batch|fold|trial)\w*\W{0,2}(?<!#)\d"
    r"|^(?:epoch|iter|step|in ?\[|out\[)\w*\W?$|error|exception|warn|fatal|^[IWEF]\d{4}$"
    r"|^\[[ x]\]|^</?(?:br|p|li|td|tr|div|img|a)\b|^https?:|^[a-z]:$|^##|^/|\.(?:so|cc?|cpp|cu|h)\b",
    re.IGNORECASE,
)
# Machines, pods, ranks and lines have numbers or long names.
_NAME = lazy_regex(r"\d|\w[/_-]\w| [|│]")
_PLAIN_WORD = lazy_regex(r"#?\d+(?:\.\d+)?|[A-Za-z][\w./-]{2,}")
_LEVEL = lazy_regex(
    r"\b(?:DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL)\b|(?<=\d:) [IWEF] |^[IWEF](?=\d{4} )"
)
_FIRST_WORD = lazy_regex(r"[^\W\d]+")

# The field that each line starts with, by the line's index.
_Found = dict[int, re.Match[str]]


def without_prefixes(rows: list[Row]) -> list[Row]:
    """Each fenced block has a prefix of its own, or none. Lines that lack it stay as they are."""
    fences = [index for index, (_, text) in enumerate(rows) if "```" in text or text.startswith("~~~")]
    del fences[_MAX_FENCES // 2 : -_MAX_FENCES // 2]
    plain: list[Row] = []
    for fence, end in pairwise([-1, *fences, len(rows)]):
        plain += rows[max(fence, 0) : fence + 1]
        plain += _block(rows[fence + 1 : end])
    return plain


def _block(rows: list[Row]) -> list[Row]:
    if len(rows) < 2:
        return rows
    lines = {index: text for index, (_, text) in enumerate(rows) if text.strip()}
    rests: dict[int, str] = {}
    names: list[dict[int, str]] = []
    partial: set[int] = set()
    for _ in range(_MAX_FIELDS):
        if len(lines) < 2 or not (field := _Lines(lines, is_inner=bool(rests)).common_field()):
            break
        form, found = field
        lines = _after(found)
        rests |= lines
        if form is fields.STREAM:
            partial = {index for index, match in found.items() if match[1].endswith("P")}
            if partial:
                break  # what follows in a continued line is no field
        elif form not in (fields.STAMP, fields.SEPARATOR):
            names.append({index: match[1] for index, match in found.items()})
    if not rests:
        return rows
    plain = [(number, rests.get(index, text)) for index, (number, text) in enumerate(rows)]
    return by_writer(plain, names, partial)


def _after(found: _Found) -> dict[int, str]:
    """The space that every line has after the field belongs to it. Any more is the line's own indent."""
    rests = {index: match.string[match.end() :] for index, match in found.items()}
    gap = min((len(rest) - len(text) for rest in rests.values() if (text := rest.lstrip())), default=0)
    return {index: rest[gap:] for index, rest in rests.items()}


class _Lines:
    """Lines by index. They are `is_inner` when a field has already come off each."""

    def __init__(self, lines: dict[int, str], *, is_inner: bool) -> None:
        self._lines = lines
        self._is_inner = is_inner
        framed = [index for index, text in lines.items() if 'File "' in text]
        self._heads = {
            index: lines[index][: frame.start()]
            for index in _spread(framed)
            if (frame := _FRAME.search(lines[index], 0, 1000)) and lines[index].count('File "') == 1
        }
        # A sort of line counts twice at most, however many steps were logged.
        sorts: dict[str, list[int]] = {}
        for index in _spread(list(lines)):
            sorts.setdefault(_without_digits(lines[index][:300]), []).append(index)
        chosen = {*self._heads, *(index for indexes in sorts.values() for index in indexes[-2:])}
        self._sample = {index: lines[index] for index in sorted(chosen)}

    def common_field(self) -> tuple[Form, _Found] | None:
        """The first field of the prefix, on every line that has it."""
        text = "\n".join(self._sample.values())
        forms = [form for form in fields.FORMS if any(map(text.__contains__, form.marks))]
        is_framed = any(map(self._is_prefix, self._heads.values()))
        # Only a frame shows where a glued field ends, and a separator follows another field.
        unframed = [
            f for f in forms if f is not fields.GLUED and (self._is_inner or f is not fields.SEPARATOR)
        ]
        for choose, tried in [(self._before_frames, forms)] * is_framed + [(self._on_most_lines, unframed)]:
            for form in tried:
                if (sampled := _matches(form, self._sample)) and (shapes := choose(form, sampled)):
                    found = _matches(form, self._lines)
                    if not form.distinctive:
                        kept = {v for v in {match[1] for match in found.values()} if _is_like(v, shapes)}
                        found = {index: match for index, match in found.items() if match[1] in kept}
                    return form, found
        return None

    def _before_frames(self, form: Form, found: _Found) -> set[str]:
        """The shapes of the field that stands before a traceback's frames."""
        shapes = {
            shape_of(found[index][1])
            for index, head in self._heads.items()
            if index in found and found[index].end() <= len(head) and self._is_prefix(head)
        }
        if not shapes:
            return shapes
        others = Counter(shape_of(match[1]) for index, match in found.items() if index not in self._heads)
        if not (others if form.distinctive else any(shape in others for shape in shapes)):
            return set()
        if len(found) >= _NEARLY_ALL * len(self._sample) and (self._is_inner or form is not fields.WORD):
            shapes |= {shape for shape, count in others.items() if count > 1 and not _is_own(shape)}
        return shapes

    def _is_prefix(self, head: str) -> bool:
        return not _NO_PREFIX.match(head) or (self._is_inner and self._is_all_separated)

    @cached_property
    def _is_all_separated(self) -> bool:
        return all(map(fields.SEPARATOR.pattern.match, self._sample.values()))

    def _on_most_lines(self, form: Form, found: _Found) -> set[str]:
        """Where no frame shows the way: the shapes of a field that lines of all sorts begin with."""
        if form is fields.SEPARATOR:
            return {shape_of(match[1]) for match in found.values()} if self._is_all_separated else set()
        if not self._is_dense(found):
            return set()
        if form is fields.WORD and not self._is_one_word(found):
            return set()
        counts = Counter(match[1] for match in found.values() if not _is_own(match[1]))
        shapes = Counter(map(shape_of, counts.elements()))
        repeated = {shape for shape, count in shapes.items() if count > 1 or form.distinctive}
        found = {
            i: match for i, match in found.items() if match[1] in counts and _is_like(match[1], repeated)
        }
        if not self._is_dense(found):
            return set()
        bare = self._bare(found)
        if len(found) < _MOST * (len(found) + len(bare)) or not _is_wrapper(
            form, found, bare, self._is_inner
        ):
            return set()
        return {shape_of(match[1]) for match in found.values()}

    def _is_dense(self, found: _Found) -> bool:
        """A sieve before the costlier tests. Bars may outnumber the lines that have the field."""
        return len(found) > 1 and len(found) >= len(self._sample) / 8

    def _is_one_word(self, found: _Found) -> bool:
        starts = Counter(_without_digits(match[1])[:3] for match in found.values())
        return max(starts.values()) >= max(2, len(found) / 3)

    def _bare(self, found: _Found) -> list[str]:
        """The output that lacks the field. A sentence may lead up to the log, and a bar redraws itself."""
        first, last = min(found), max(found)
        return [
            text
            for index, text in self._sample.items()
            if index not in found
            and text.strip()
            and not is_progress_bar(text)
            and (first < index < last or self._is_inner or zone_of(text, 0, False) in ("output", "code"))
        ]


def _is_wrapper(form: Form, found: _Found, bare: Sequence[str], is_inner: bool) -> bool:
    """Whether a field that most lines have was put before them, and is no part of what they say."""
    values = [match[1] for match in found.values()]
    if form is fields.WORD and (bare or not all(map(_PLAIN_WORD.fullmatch, values))):
        return False
    rests = _after(found)
    errors = sum(map(_shows_error, rests.values()))
    is_named = all(map(_NAME.search, values))
    is_varied = len(set(map(_first_word, rests.values()))) > 1
    if form is fields.STAMP and any(weight_of(text) >= _CLEAR_ERROR for text in bare):
        return False  # the program's own logger, which an error did not go through
    if form is fields.WORD:
        # Code and lists repeat a word too, and a table's rows begin with numbers.
        is_name = is_inner or (is_named and not values[0][0].isdigit())
        signs = [is_name, 0 < errors < len(rests) + is_name, len(rests) > 4]
        fits = len(set(map(shape_of, values))) <= 2 and sum(signs) >= 2
    elif form in (fields.STAMP, fields.STREAM):
        fits = True
    elif errors:
        fits = is_named or ((is_varied or form is fields.TABBED) and len(set(values)) <= 2)
    else:
        # A table has the same separator again, and a config has other keys.
        is_table = len(set(values)) > 2 and all("|" in rest or "\t" in rest for rest in rests.values())
        fits = is_named and not is_table and len(rests) > 2 and (is_varied or not bare)
    return fits and _keeps_meaning(found, rests, errors)


def _shows_error(rest: str) -> bool:
    # "Killed" counts only at the start of a line, where further fields may still stand.
    return max(weight_of(rest[:600]), weight_of(rest[-20:].rpartition(" ")[2])) >= _CLEAR_ERROR


def _keeps_meaning(found: _Found, rests: dict[int, str], errors: int) -> bool:
    """False for a logger's header, and for a field that marks a line's sort, as "train.cu(12):" does."""
    levels = {level and level[0].strip().lower() for level in map(_level, found.values())}
    # Whatever logs an error as information only passes on another program's output.
    if errors and levels - {None} == {"info"}:
        return True
    is_constant = len({match[1] for match in found.values()}) == 1
    return None in levels and all(
        (_weight(match.string) <= _weight(rests[index]) or is_harmless(rests[index].strip()))
        and discount(match.string) <= discount(rests[index])
        and is_warning(match.string) <= is_warning(rests[index])
        and (is_constant or is_harmless(match.string.strip()) <= is_harmless(rests[index].strip()))
        for index, match in found.items()
    )


def _level(field: re.Match[str]) -> re.Match[str] | None:
    """The level in this field or close behind it, unless it has a time of its own."""
    level = _LEVEL.search(field.string, 0, field.end() + _HEADER)
    return None if level and fields.TIME.search(field.string, field.end(), level.end() + 20) else level


def _weight(line: str) -> float:
    reading = sign_of(line[:600].strip())
    return reading.sign.weight if reading and reading.sign.name != "failure" else 0


@lru_cache(maxsize=1024)
def _is_own(field: str) -> bool:
    return bool(_OWN.search(field))


def _without_digits(text: str) -> str:
    """By way of bytes, which is many times quicker than `str.translate`."""
    return text.encode(errors="surrogatepass").translate(None, b"0123456789").decode(errors="surrogatepass")


def _first_word(text: str) -> str:
    return word[0] if (word := _FIRST_WORD.search(text, 0, 80)) else ""


def _matches(form: Form, lines: dict[int, str]) -> _Found:
    matches = map(form.pattern.match, lines.values())
    return {index: match for index, match in zip(lines, matches, strict=True) if match}


def _is_like(field: str, shapes: set[str]) -> bool:
    """Another pod or worker of the same job has a name that begins alike."""
    shape = shape_of(field)
    return shape in shapes or (
        not shape.isalpha() and any(len(known) > 5 and shape[:5] == known[:5] for known in shapes)
    )


def _spread(indexes: Sequence[int]) -> Sequence[int]:
    """Both ends, where the settings and the errors are, and some from all over."""
    if len(indexes) <= _SAMPLE:
        return indexes
    third = _SAMPLE // 3
    return [*indexes[:third], *indexes[third : -third : len(indexes) // third], *indexes[-third:]]
