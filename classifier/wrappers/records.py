"""Logs of JSON records: each record's message and exception, as a plain logger would print them."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from classifier.lazy_regex import lazy_regex
from classifier.logs.signs import EXCEPTION, weight_of
from classifier.setup.roles import role_of
from classifier.wrappers.fields import LEVEL, TIME
from classifier.wrappers.interleaving import by_writer
from classifier.wrappers.rows import Row, rows_of

_SAMPLE = 200
_MAX_DEPTH = 4
_MAX_WRITER_KEYS = 6
_USUAL_KEY = lazy_regex(r"(?:.*[._@])?(?:message|msg|log)", re.IGNORECASE)
_WORDS = lazy_regex(r"[^\W\d]{2}\S* +\S")
_TRACEBACK = lazy_regex(r'Traceback \(most recent|File "[^"]{1,400}", line \d')
_CLASS = lazy_regex(r"[\w.]{0,120}(?:Error|Exception|Interrupt)")
_REASON_KEY = lazy_regex(r"(?:value|message|msg)$", re.IGNORECASE)
# What `logging` knows of the call that logged, which says nothing of who runs it.
_CALLER_KEY = lazy_regex(r"line|func|module|file|path|caller|logger|level|time|^ts$", re.IGNORECASE)


class _Record(NamedTuple):
    """A JSON object and the rows that it takes up. Nested keys are joined by dots."""

    start: int
    end: int
    values: dict[str, Any]


def without_records(rows: list[Row]) -> list[Row]:
    """Other lines stay as they are, and so does JSON that is no log: a config, metrics, a data set's rows."""
    if not (records := list(_records(rows))):
        return rows
    sample = [record.values for record in records[:: len(records) // _SAMPLE + 1] + records[-1:]]
    keys = _message_keys(sample)
    messages = {r.start: key for r in records if (key := _key_in(r.values, keys)) is not None}
    records = [record for record in records if record.start in messages]
    if not _is_log(records, messages):
        return rows
    counts = Counter(key for record in records for key in record.values)
    envelope = {key for key, count in counts.items() if count == len(records) and not _is_of_run(key)}
    writers: dict[str, dict[int, str]] = {
        key: {} for key in sorted(envelope - {*messages.values()}) if not _CALLER_KEY.search(key)
    }
    # A container runtime keeps each line's end, so a record without one is a part of a line.
    keeps_ends = sum(r.values[messages[r.start]].endswith("\n") for r in records) > len(records) / 3
    plain: list[Row] = []
    partial: set[int] = set()
    position = 0
    for start, end, values in records:
        plain += rows[position:start]
        position = end
        texts = _texts(values, messages[start], envelope)
        printed = [row for text in texts for row in rows_of(rows[start][0], text)]
        for key, column in writers.items():
            column.update(dict.fromkeys(range(len(plain), len(plain) + len(printed)), str(values[key])))
        plain += printed
        if keeps_ends and len(texts) == 1 and not texts[0].endswith(("\n", "\r")):
            partial.add(len(plain) - 1)
    varying = [column for column in writers.values() if len(set(column.values())) > 1]
    return by_writer(plain + rows[position:], varying[:_MAX_WRITER_KEYS], partial)


def _records(rows: Sequence[Row]) -> Iterator[_Record]:
    """One to a line, or spread over several as `jq` prints them."""
    start, closer = 0, ""
    for index, (_, line) in enumerate(rows):
        line = line.rstrip(" \t,")
        if closer and line == closer:
            text, closer = "".join(text for _, text in rows[start : index + 1]), ""
        elif line.endswith("}") and line.lstrip().startswith("{") and not (closer and line[0] == " "):
            start, text, closer = index, line, ""
        else:
            if not closer and line.lstrip() == "{":
                start, closer = index, line[:-1] + "}"
            continue
        try:
            yield _Record(start, index + 1, _flat(json.loads(text.rstrip(" \t,"), strict=False)))
        except (ValueError, RecursionError):
            continue


def _flat(record: Mapping[str, Any], path: str = "", depth: int = 0) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in record.items():
        if isinstance(value, list) and value and isinstance(value[-1], dict) and "frames" in value[-1]:
            value = value[-1]  # the last of a chain of exceptions
        if isinstance(value, dict) and depth < _MAX_DEPTH:
            flat |= _flat(value, f"{path}{key[:80]}.", depth + 1)
        else:
            flat[path + key] = value
    return flat


def _message_keys(sample: Sequence[Mapping[str, Any]]) -> dict[str, int]:
    """The keys that may hold a message, by rank: the usual names, and then the most varied text."""
    texts: dict[str, set[str]] = defaultdict(set)
    for values in sample:
        for key, value in values.items():
            if isinstance(value, str):
                texts[key].add(value[:300])
    worded = {key: sum(bool(_WORDS.search(TIME.sub("", text))) for text in texts[key]) for key in texts}
    keys = [key for key in texts if worded[key] or _USUAL_KEY.fullmatch(key)]
    keys.sort(key=lambda key: (not (worded[key] and _USUAL_KEY.fullmatch(key)), -worded[key], key.count(".")))
    return {key: rank for rank, key in enumerate(keys)}


def _key_in(values: Mapping[str, Any], keys: Mapping[str, int]) -> str | None:
    held = [key for key, value in values.items() if key in keys and isinstance(value, str)]
    return min(held, key=keys.__getitem__, default=None)


def _is_log(records: Sequence[_Record], messages: Mapping[int, str]) -> bool:
    for start, _, values in [*records[:_SAMPLE], *records[_SAMPLE:][-_SAMPLE:]]:
        texts = [value for value in values.values() if isinstance(value, str)]
        if len(records) > 1 and any(TIME.fullmatch(text) or LEVEL.fullmatch(text) for text in texts):
            return True
        if weight_of(values[messages[start]][:600]) or any(_exceptions(values, "")):
            return True
    return False


def _texts(values: Mapping[str, Any], key: str, envelope: set[str]) -> list[str]:
    """The message, the settings or metrics that were logged with it, and the exception."""
    texts = [values[key]]
    others = (value for name, value in values.items() if name != key)
    if values.keys() <= envelope and not any(type(v) is list or "\n" in str(v) for v in others):
        return texts
    extras = {k: v for k, v in values.items() if k != key and k not in envelope and "\n" not in str(v)}
    if any(map(_is_of_run, extras)):
        texts.append(json.dumps({name.rpartition(".")[2]: value for name, value in extras.items()}))
    return [*texts, *_exceptions(values, key)]


def _is_of_run(key: str) -> bool:
    return bool(role_of(key)) or "loss" in key or key.endswith(("step", "epoch"))


def _exceptions(values: Mapping[str, Any], message_key: str) -> Iterator[str]:
    """A traceback as text or as a list, and an exception whose class and reason have fields of their own."""
    shown = values.get(message_key, "")
    for key, value in values.items():
        if isinstance(value, list):
            value = "\n".join(filter(None, map(_traceback_line, value)))
        if not isinstance(value, str) or key == message_key:
            continue
        is_stated = ": " in value and EXCEPTION.match(value, 0, 300)
        if (_TRACEBACK.search(value) or is_stated) and value.strip() not in shown:
            shown = value
            yield value
    classes = (key for key, value in values.items() if isinstance(value, str) and _CLASS.fullmatch(value))
    if (key := next(classes, "")) and values[key] not in shown:
        near = (
            k for k in values if k not in (key, message_key) and k[:3] == key[:3] and _REASON_KEY.search(k)
        )
        yield f"{values[key]}: {values.get(next(near, message_key), '')}"


def _traceback_line(item: object) -> str:
    if isinstance(item, dict) and item.keys() >= {"filename", "lineno", "name"}:
        return f'  File "{item["filename"]}", line {item["lineno"]}, in {item["name"]}'
    return item.rstrip("\n") if isinstance(item, str) else ""
