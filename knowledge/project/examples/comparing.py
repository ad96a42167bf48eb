"""What a reporter changed in one of the project's example configs."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from classifier.report import Report
from classifier.setup.roles import role_of
from classifier.setup.types import Setting, Source, Value
from knowledge.project.examples.reading import (
    MAX_FILE,
    Key,
    bases_of,
    is_config,
    is_well_formed,
    key_of,
    meaning_of,
    overlooked_settings,
    read_example,
)
from knowledge.project.snapshot import Snapshot

MAX_TOTAL = 8_000_000
MIN_SHARED = 5
MAX_CHANGES = 8
_MAX_SETTINGS = 1200
_CANDIDATES = 6

_OF_THE_MACHINE = frozenset({"python", "torch", "pytorch", "tensorflow", "os"})
_PLACE_NAME = re.compile(
    r"(?:^|_)(?:dirs?|paths?|root|folder|files?|prefix|logdir|outdir|savedir|dataroot|datadir|output|out"
    r"|(?:run|exp|experiment|project|job)_?name|project|entity)$|^wandb_"
)
_PLACE = re.compile(r"(?:[/~]|\.\.?[/\\]|[A-Za-z]:[/\\]).*|.*[/\\].*(?:\.[a-z]{2,8}|[/\\].*)|.*/")
_SECRET = re.compile(r"(?:^|_)(?:(?:hf|hub|auth|access|api)_(?:token|key)|password|secret)$|^token$")
_INCIDENTAL = re.compile(
    r"seed|log|save|print|verbose|report|epoch|interval|display|snapshot|(?:max|eval)_(?:steps|iter)"
)
_RISKY = re.compile(
    r"16|precision|amp|dtype|quant|bit|size|dim|len|gpu|device|parallel|deepspeed|zero|offload|model"
)


@dataclass(frozen=True)
class Change:
    # With its section, in the reporter's spelling: "SOLVER.BASE_LR".
    name: str
    theirs: Value
    # None too when the example lacks the setting; `added` tells which.
    example: Value
    added: bool = False


@dataclass(frozen=True)
class Comparison:
    path: str
    # The most telling first, and paths last. Empty when the configs are the same.
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class _Example:
    path: str
    # With the inherited ones.
    settings: Mapping[Key, Value]
    # How many of them the file itself states.
    own: int


class Examples:
    """A project's example configs at one commit. They are read when first needed, or by `prepare`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._files = snapshot.files

    def prepare(self) -> None:
        """Does now the work that the first comparison would do."""
        self.compare(Report())

    def compare(self, report: Report) -> Comparison | None:
        """The closest example, when the report's config differs from it in a few settings at most."""
        pasted = {
            key_of(s): s for s in report.setup.settings if s.source in (Source.CONFIG, Source.ARGUMENTS)
        }
        if self._names:
            names = {name for _, name in pasted}
            overlooked = ((key_of(setting), setting) for setting in overlooked_settings(report.text))
            pasted |= {key: s for key, s in overlooked if key[1] in self._names and key[1] not in names}
        if len(pasted) < MIN_SHARED:
            return None
        close = []
        for example in self._candidates(pasted, report.lower):
            if found := _compare(pasted, example, report):
                close.append((*found, example.path))
        for _, changes, path in sorted(close, key=lambda found: -found[0]):
            if is_well_formed(path, self._files[path]):
                return Comparison(path, tuple(sorted(changes, key=lambda change: _rank(change, report))))
        return None

    def _candidates(self, pasted: Mapping[Key, Setting], text: str) -> list[_Example]:
        """The examples that share the most values, the smaller and the one that the report names first."""
        postings = self._postings
        pairs = {(name, meaning_of(setting.value)) for (_, name), setting in pasted.items()}
        if not (hits := [postings[pair] for pair in pairs if pair in postings]):
            return []
        shared = np.bincount(np.concatenate(hits))
        numbers = [n for n in np.argsort(-shared, kind="stable")[:200].tolist() if shared[n] >= 3]
        named = _file_names(text)

        def promise(number: int) -> float:
            example = self._examples[number]
            is_named = example.path.lower().rpartition("/")[2] in named
            return float(shared[number]) + 3 * is_named - len(example.settings) / 1000

        return [self._examples[number] for number in sorted(numbers, key=promise, reverse=True)[:_CANDIDATES]]

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(name for name, _ in self._postings)

    @cached_property
    def _postings(self) -> dict[tuple[str, Hashable], NDArray[np.int32]]:
        written: dict[tuple[str, Value], list[int]] = {}
        for number, example in enumerate(self._examples):
            for (_, name), value in example.settings.items():
                written.setdefault((name, value), []).append(number)
        meant: dict[tuple[str, Hashable], set[int]] = {}
        for (name, value), numbers in written.items():
            meant.setdefault((name, meaning_of(value)), set()).update(numbers)
        return {pair: np.fromiter(numbers, np.int32) for pair, numbers in meant.items()}

    @cached_property
    def _examples(self) -> list[_Example]:
        own: dict[str, dict[Key, Value]] = {}
        room = MAX_TOTAL
        for path in sorted(filter(is_config, self._files), key=lambda path: (path.count("/"), path)):
            text = self._files[path]
            # A module with many functions implements configs, and is none itself.
            if len(text) <= min(MAX_FILE, room) and not (path.endswith(".py") and text.count("def ") > 3):
                room -= len(text)
                own[path] = read_example(text)
        whole: dict[str, dict[Key, Value]] = {}

        def inherit(path: str, depth: int) -> dict[Key, Value]:
            if path not in whole:
                whole[path] = own[path]  # ends a cycle
                merged: dict[Key, Value] = {}
                for base in bases_of(path, self._files):
                    if base in own and depth < 10 and len(merged) < _MAX_SETTINGS:
                        merged |= inherit(base, depth + 1)
                whole[path] = merged | own[path] if len(merged) < 2 * _MAX_SETTINGS else own[path]
            return whole[path]

        examples = (_Example(path, inherit(path, 0), len(own[path])) for path in own)
        return [example for example in examples if len(example.settings) >= MIN_SHARED]


def _compare(
    pasted: Mapping[Key, Setting], example: _Example, report: Report
) -> tuple[float, list[Change]] | None:
    """How close the example is, and the changes. None when it is not close."""
    matched = dict(_pair_up(pasted, example.settings))
    changes = [
        Change(_full_name(pasted[key]), pasted[key].value, value)
        for key, value in matched.items()
        if pasted[key].value != value and meaning_of(pasted[key].value) != meaning_of(value)
    ]
    same = len(matched) - len(changes)
    if len(matched) < MIN_SHARED or same < 3:
        return None
    added = _added(pasted, matched, example, report.text)
    # A program's dump of its settings holds every default, and those are not the reporter's doing.
    is_dump = len(added) > 2 * MAX_CHANGES or any(pasted[key].source is Source.ARGUMENTS for key in matched)
    covered = len(matched) / max(example.own, 1)
    if covered < (0.7 if is_dump else 0.5) and (len(matched) < 10 or len(added) > len(matched) / 4):
        return None
    if not is_dump:
        changes += [Change(_full_name(setting), setting.value, None, added=True) for setting in added]
    changes = [change for change in changes if not _SECRET.search(_last_name(change))]
    telling = sum(not _is_place(change) for change in changes)
    # A paste with every setting of the example is a copy of it, even when half of them were changed.
    if telling > MAX_CHANGES or telling > same * (1 if covered >= 1 else 0.75):
        return None
    is_named = example.path.lower() in report.lower
    return same - telling + 3 * is_named + min(covered, 1) - len(example.settings) / 10_000, changes


def _pair_up(pasted: Mapping[Key, Setting], example: Mapping[Key, Value]) -> Iterator[tuple[Key, Value]]:
    """Each pasted setting that the example has too, with the example's value."""
    by_name: dict[str, list[str]] = {}
    for section, name in example:
        by_name.setdefault(name, []).append(section)
    repeats = Counter(name for _, name in pasted)
    for key in pasted:
        section, name = key
        sections = by_name.get(name, [])
        if key in example:
            # The third of five layers is not the third of seven.
            if not _is_numbered(section) or repeats[name] == len(sections):
                yield key, example[key]
        elif len(sections) <= 20:
            # A paste may lack its outer sections or its indentation, or gain a section.
            near = [s for s in sections if f".{s}".endswith(f".{section}") or f".{section}".endswith(f".{s}")]
            if not near and repeats[name] == 1 and (not section or sections == [""]):
                near = sections
            if len(near) == 1 and (near[0], name) not in pasted:
                yield key, example[near[0], name]


def _added(
    pasted: Mapping[Key, Setting], matched: Mapping[Key, Value], example: _Example, text: str
) -> list[Setting]:
    """The settings that the example lacks, of those in the same paste as the ones that it has."""
    names = [pasted[key].name for key in matched]
    sample = names[:: max(1, len(names) // 8)]
    blocks = sorted(enumerate(text.split("```")), key=lambda block: -len(block[1]))[:12]
    number, block = max(blocks, key=lambda block: sum(name in block[1] for name in sample))
    block = block[:40_000]
    # Outside a fence, only a blank line parts the config from "python: 3.10" and the like.
    paragraphs = [block] if number % 2 else block.split("\n\n")[:200]
    beside = "\n".join(part for part in paragraphs if any(name in part for name in sample))
    known = {name for _, name in example.settings}
    sections = {section for section, _ in example.settings}
    rest = [
        setting
        for key, setting in pasted.items()
        if key not in matched
        and not _is_numbered(key[0])
        and (key[1] not in known or (key[0] and key[0] in sections))
    ]
    rest = [s for s in rest[:100] if s.name.lower() not in _OF_THE_MACHINE]
    return [setting for setting in rest if setting.name in (block if setting.section else beside)]


def _rank(change: Change, report: Report) -> tuple[bool, bool, bool, bool, bool]:
    name, root = _last_name(change), report.root
    failure = f"{root.message} {' '.join(frame.code for frame in root.frames[-3:])}".lower() if root else ""
    in_error = len(name) > 2 and bool(re.search(rf"\b{re.escape(name)}\b", failure))
    if not isinstance(change.theirs, bool | None) and len(value := str(change.theirs).lower()) > 1:
        in_error |= bool(re.search(rf"(?<![\w.]){re.escape(value)}(?!\w|\.\d)", failure))
    has_role = bool(role_of(name))
    is_incidental = not has_role and bool(_INCIDENTAL.search(name))
    return _is_place(change), not in_error, is_incidental, not has_role, not _RISKY.search(name)


def _is_place(change: Change) -> bool:
    """True for a local path, an output folder or a run's name, which everybody changes."""
    if not isinstance(value := change.theirs, str | tuple | None):
        return False
    first = value[0] if isinstance(value, tuple) and value else value
    if isinstance(first, str) and _PLACE.fullmatch(first):
        return True
    name = _last_name(change)
    return isinstance(first, str | None) and bool(_PLACE_NAME.search(name)) and "name_or_path" not in name


def _file_names(text: str) -> set[str]:
    ends = [match.end() for match in re.finditer(r"\.(?:ya?ml|json|toml|cfg|py)\b", text[:30_000])][:100]
    return {re.split(r"[^\w.+-]", text[max(0, end - 120) : end])[-1] for end in ends}


def _is_numbered(section: str) -> bool:
    return any(map(str.isdigit, section.split(".")))


def _full_name(setting: Setting) -> str:
    return f"{setting.section}.{setting.name}".lstrip(".")


def _last_name(change: Change) -> str:
    return change.name.rpartition(".")[2].lower()
