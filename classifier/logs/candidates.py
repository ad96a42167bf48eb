"""The distinct errors of one text, each with what speaks for and against its being the root cause."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from classifier.logs.context import is_context
from classifier.logs.harmless import is_warning
from classifier.logs.lines import Line
from classifier.logs.messengers import discount
from classifier.logs.quoting import quote
from classifier.logs.scanning import Scan, Sighting
from classifier.logs.survivors import is_survivor
from classifier.logs.types import LoggedError

MAX_CANDIDATES = 24

_TRAIT_WEIGHTS = {
    "frames": 1.0,
    "shutdown": -7.0,
    "warning": -3.5,
    "prose": -2.0,
    "title": -2.0,
    "earlier-run": -9.0,
    "after-failure": -1.0,
    "then-handling": -1.5,
    "no-message": -0.5,
    "announced": 1.0,
}
# "ImportError:" with nothing after it introduces another traceback.
_HEADER_DISCOUNT = 4
_NOT_LETTERS = re.compile(r"0x\w+|[\W\d_]+")


class Place(NamedTuple):
    """Where a line stands among the runs and ranks of a report."""

    run: int = 0
    # A later run failed too.
    is_earlier: bool = False
    # Its process failed only because another did, whose log is there too. Its errors are no evidence.
    is_survivor: bool = False


@dataclass(frozen=True)
class Candidate:
    """An error, and the index of its line. `prior` is what the rules of thumb make of its `traits`."""

    error: LoggedError
    index: int
    traits: frozenset[str]
    prior: float
    # It tells the ranker about its neighbours, and is never evidence itself.
    is_context: bool = False

    @property
    def sign(self) -> str:
        return self.error.sign

    @property
    def is_plain_failure(self) -> bool:
        """A program printed it, in the last run, as an error in its own right."""
        return self.prior >= 8 and not self.error.is_messenger and not self.error.in_prose

    @property
    def is_outranked(self) -> bool:
        """Any plain failure in the same text comes before it."""
        return (
            self.sign in ("failure", "exit")
            or not self.traits.isdisjoint({"shutdown", "summary"})
            or (self.error.is_messenger and is_survivor(self.error.message))
        )

    @property
    def is_superseded(self) -> bool:
        """The failure of a later run comes before it, in whichever text."""
        return "earlier-run" in self.traits


def find_candidates(
    source: str, text: str, lines: Sequence[Line], scan: Scan, places: Sequence[Place]
) -> list[Candidate]:
    """In the order in which they were printed. An error that ranks repeat counts once."""
    sightings = _distinct(lines, [s for s in scan.sightings if not places[s.index].is_survivor], places)
    discounts = [discount(lines[s.index].text[max(s.reading.start - 300, 0) :]) for s in sightings]
    scheduled = {places[s.index].run for s in sightings if s.reading.sign.name == "scheduler"}
    candidates = []
    failed_runs = set()
    for sighting, less in zip(sightings, discounts, strict=True):
        line, sign = lines[sighting.index], sighting.reading.sign
        span, message = quote(text, lines, scan, sighting)
        run, is_earlier, _ = places[sighting.index]
        if message.endswith(":") and " " not in message:
            less = _HEADER_DISCOUNT
        # The shell's "Killed" and Python's KeyboardInterrupt only show what the scheduler then explains.
        explained = run in scheduled and (sign.name in ("signal", "exit") or bool(less))
        shown = {
            "frames": bool(sighting.frames),
            "warning": sign.name != "exception" and is_warning(line.text),
            "prose": line.zone == "prose" and not sighting.frames and source != "title",
            "title": source == "title",
            "fenced": line.fenced,
            "earlier-run": is_earlier,
            "after-failure": run in failed_runs,
            "no-message": sign.name == "exception" and " " not in message and not (less or sighting.frames),
            "summary": less >= 7 or explained,
            f"messenger-{less}": bool(less),
        }
        traits = frozenset(sighting.traits | {trait for trait, holds in shown.items() if holds})
        prior = sign.weight - less + sum(_TRAIT_WEIGHTS.get(trait, 0) for trait in sorted(traits))
        if less and "earlier-run" not in traits and sign.weight >= 5:
            prior = max(prior, 2 + prior / 10)  # when nothing else shows, the messenger is all there is
        if prior >= 8 and "then-handling" not in traits:
            failed_runs.add(run)
        number = 0 if source == "title" else line.number
        passes_on = bool(less) or "shutdown" in traits
        in_prose = "prose" in traits or source == "title"
        error = LoggedError(span, number, message, sighting.frames, passes_on, source, sign.name, in_prose)
        is_aside = source != "title" and is_context(line, sighting.reading, message)
        candidates.append(Candidate(error, sighting.index, traits, prior, is_aside))
    return candidates


def wording_of(text: str) -> str:
    """What two ranks' copies of an error have in common."""
    return _NOT_LETTERS.sub("", text)


def _distinct(
    lines: Sequence[Line], sightings: Sequence[Sighting], places: Sequence[Place]
) -> list[Sighting]:
    def is_earlier(sighting: Sighting) -> bool:
        return places[sighting.index].is_earlier

    by_wording: dict[str, Sighting] = {}
    for sighting in sightings:
        start = sighting.reading.start if sighting.reading.sign.name == "exception" else 0
        text = lines[sighting.index].text[start : start + 200]
        if text.endswith(":") and sighting.index + 1 < len(lines):
            text += lines[sighting.index + 1].text[:100]
        kept = by_wording.setdefault(wording := wording_of(text), sighting)
        if kept is not sighting:
            is_better = (sighting.frames and not kept.frames) or sighting.index - kept.index > 400
            if is_earlier(sighting) < is_earlier(kept) or (
                is_earlier(sighting) == is_earlier(kept) and is_better
            ):
                by_wording[wording] = kept = sighting
            kept.traits.add("repeated")
    # Of too many, the heaviest are kept, and among equals those near either end.
    distinct = sorted(by_wording.values(), key=lambda sighting: sighting.index)
    order = sorted(
        range(len(distinct)),
        key=lambda i: (is_earlier(distinct[i]), -distinct[i].reading.sign.weight, min(i, len(distinct) - i)),
    )
    return [distinct[i] for i in sorted(order[:MAX_CANDIDATES])]
