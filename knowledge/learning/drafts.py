"""Mining the errors that recur and match no cause. One with a confirmed fix becomes a draft cause."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

import yaml

from classifier.kinds import KINDS
from classifier.logs.types import Frame
from classifier.reading import read_report
from knowledge.archive.stored import StoredThread
from knowledge.causes.base import Knowledge
from knowledge.causes.catalogue import Catalogue
from knowledge.causes.examples import failed_examples
from knowledge.causes.files import CAUSES_FOLDER, CauseFileError
from knowledge.code_spans import marked_as_code, without_marks
from knowledge.learning.lessons import narrow_hit
from knowledge.learning.results import Fault

FEWEST_THREADS = 2
_MOST_STEPS, _MOST_LISTED = 3, 8
_ERROR_CHARACTERS = 160
_FEWEST_WORDS, _TELLING_WORDS = 4, 12

# What differs between two runs with one fault: folders, addresses and numbers. Names tell faults apart.
_VARYING = re.compile(r"(?P<path>[^\s'\"(]{0,200}[/\\])|\b0x[0-9a-f]+|(?<![a-z_\d])-?\d+(?:\.\d+)*", re.I)
_SPECIAL = re.compile(r"[\\.^$*+?{}\[\]|()]")
_WORD = re.compile(r"[a-z]{2,}|[\u4e00-\u9fff]")


@dataclass(frozen=True)
class _Sighting:
    number: int
    error: str
    kind: str
    frame: Frame | None
    # The sentences of a confirmed fix.
    fix: str | None
    has_suggestion: bool
    is_open: bool
    created_at: str | None


class _Dumper(yaml.SafeDumper):
    """Writes a traceback as a block, and not as one quoted line."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def mine_faults(
    threads: Iterable[StoredThread], knowledge: Knowledge, corrections: Mapping[int, str]
) -> list[Fault]:
    """Those that have a draft, and those that have no confirmed fix. The most frequent first."""
    by_fault: dict[tuple[str, str], list[_Sighting]] = {}
    for stored in threads:
        thread, resolution = stored.thread, stored.resolution
        assessment = knowledge.assess(read_report(thread.title, thread.body))
        root = assessment.report.root
        kind = corrections.get(thread.number, assessment.diagnosis.kind)
        if not root or root.is_messenger or root.in_prose or kind not in KINDS or narrow_hit(assessment):
            continue
        error = _opening(root.message)
        words = len(_WORD.findall(_VARYING.sub(" ", error).lower()))
        if words >= _FEWEST_WORDS:
            fix = resolution.text if resolution and resolution.confirmed else None
            # "list index out of range" is one fault only where it comes from one function.
            is_telling = words >= _TELLING_WORDS or "'" in error
            frame = root.frames[-1] if root.frames and not is_telling else None
            place = _escaped(f"{_file(frame)} in {frame.function}") if frame else ""
            is_open = thread.state == "open"
            sighting = _Sighting(
                thread.number, error, kind, frame, fix, bool(resolution), is_open, thread.created_at
            )
            by_fault.setdefault((_signature(error), place), []).append(sighting)
    faults = (
        _fault(signature, place, sightings, corrections)
        for (signature, place), sightings in by_fault.items()
        if len(sightings) >= FEWEST_THREADS
    )
    return sorted(filter(None, faults), key=lambda fault: -len(fault.numbers))


def _fault(
    signature: str, place: str, sightings: Sequence[_Sighting], corrections: Mapping[int, str]
) -> Fault | None:
    """None where a fix is known and its draft would not work."""
    corrected = [sighting for sighting in sightings if sighting.number in corrections]
    fault = Fault(
        error=sightings[-1].error,
        kind=Counter(sighting.kind for sighting in corrected or sightings).most_common(1)[0][0],
        numbers=[sighting.number for sighting in sightings],
        open_issues=sum(sighting.is_open for sighting in sightings),
        last_seen=max((sighting.created_at for sighting in sightings if sighting.created_at), default=None),
        suggested_in=[sighting.number for sighting in sightings if sighting.has_suggestion],
    )
    if not any(sighting.fix for sighting in sightings):
        return fault
    name, text = _draft(signature, place, sightings, fault.kind)
    error = next(sighting.error for sighting in reversed(sightings) if sighting.fix)
    return replace(fault, error=error, file_name=name, file_text=text) if _passes(name, text) else None


def _opening(message: str) -> str:
    return message if len(message) <= _ERROR_CHARACTERS else message[:_ERROR_CHARACTERS].rpartition(" ")[0]


def _signature(error: str) -> str:
    parts, position = [], 0
    for match in _VARYING.finditer(error):
        parts += [
            _escaped(error[position : match.start()]),
            r"\S*" if match["path"] else r"[\w.-]+",
        ]
        position = match.end()
    return "".join([*parts, _escaped(error[position:])])


def _escaped(text: str) -> str:
    """Unlike `re.escape` it leaves spaces alone, for the sake of the reader."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def _file(frame: Frame) -> str:
    return frame.path.rpartition("/")[2]


def _example(sighting: _Sighting) -> str:
    if not (frame := sighting.frame):
        return sighting.error
    where = f'File "{_file(frame)}", line {frame.line or 1}, in {frame.function}'
    return f"Traceback (most recent call last):\n  {where}\n{sighting.error}"


def _draft(signature: str, place: str, sightings: Sequence[_Sighting], kind: str) -> tuple[str, str]:
    """The name and the text of a cause file."""
    fixed = [sighting for sighting in reversed(sightings) if sighting.fix]
    words = re.findall(r"[a-z]{2,20}", _VARYING.sub(" ", fixed[0].error).lower())
    name = "-".join([*words[:6], f"{crc32((signature + place).encode()):08x}"[:6]])
    fixes = list(dict.fromkeys(sighting.fix or "" for sighting in fixed))[:_MOST_STEPS]
    cause = {
        "id": name,
        "kind": kind,
        "title": KINDS[kind],
        "signatures": [signature],
        **({"when": {"frames": place}} if place else {}),
        "steps": [_step(fix) for fix in fixes],
        "examples": {"match": [_example(fixed[0])]},
    }
    numbers = tuple(sighting.number for sighting in sightings)
    heading = (
        f"# A draft. To accept it, reword the title and the steps, and move it to {CAUSES_FOLDER}/.\n"
        f"# Seen in {len(numbers)} issues, last in {_listed(numbers[::-1])}.\n"
        f"# A fix was confirmed in {_listed([sighting.number for sighting in fixed])}.\n"
    )
    text = heading + yaml.dump([cause], Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)
    return f"{name}.yaml", text


def _step(fix: str) -> str:
    """In a code span, other people's words ping nobody and link nothing, even if they are never reworded."""
    # A step is one line, so each line of a block gets a span. What looks like a placeholder is split.
    lines = (
        re.split(r"(?<=\{)(?=\{\w+\}\})", line) for line in without_marks(fix).split("\n") if line.strip()
    )
    return "This worked before: " + " ⏎ ".join(" ".join(map(marked_as_code, line)) for line in lines)


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(f"#{number}" for number in numbers[:_MOST_LISTED])


def _passes(file_name: str, text: str) -> bool:
    """Whether `trainmedic causes check` takes it as it is."""
    try:
        catalogue = Catalogue({file_name: text})
    except CauseFileError:
        return False
    return not any(any(failed_examples(catalogue.causes[name], catalogue)) for name in catalogue.own)
