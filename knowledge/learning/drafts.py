"""Mining the errors that recur and match no cause. A fix that says something is proposed as the answer."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from classifier.kinds import KINDS
from classifier.reading import read_report
from knowledge.answers.cause_file import as_spans, cause_file
from knowledge.answers.wording import answer_text
from knowledge.archive.stored import StoredThread
from knowledge.causes.base import Knowledge
from knowledge.causes.files import CAUSES_FOLDER
from knowledge.code_spans import without_marks
from knowledge.learning.lessons import narrow_hit
from knowledge.learning.results import Fault
from knowledge.resolutions.gist import says_something
from knowledge.same_error import Failure, failure_of

FEWEST_THREADS = 2
_MOST_STEPS, _MOST_LISTED = 3, 8
_ERROR_CHARACTERS = 160


@dataclass(frozen=True)
class _Sighting:
    stored: StoredThread
    failure: Failure
    kind: str

    @property
    def number(self) -> int:
        return self.stored.thread.number

    @property
    def fix(self) -> str | None:
        """The sentences of a confirmed fix that says what to do."""
        fix = self.stored.resolution
        return fix.text if fix and fix.confirmed and says_something(fix.text) else None

    @property
    def error(self) -> str:
        message = self.failure.error.message
        return (
            message if len(message) <= _ERROR_CHARACTERS else message[:_ERROR_CHARACTERS].rpartition(" ")[0]
        )


def mine_faults(
    threads: Iterable[StoredThread], knowledge: Knowledge, corrections: Mapping[int, str]
) -> list[Fault]:
    """The most frequent first."""
    by_message: dict[str, list[list[_Sighting]]] = {}
    for stored in threads:
        report = read_report(stored.thread.title, stored.thread.body)
        assessment, failure = knowledge.assess(report), failure_of(report)
        kind = corrections.get(stored.thread.number, assessment.diagnosis.kind)
        if not failure or failure.error.in_prose or kind not in KINDS or narrow_hit(assessment):
            continue
        groups = by_message.setdefault(failure.fingerprint.message, [])
        if not (group := next((g for g in groups if all(failure.is_same(s.failure) for s in g)), [])):
            groups.append(group)
        group.append(_Sighting(stored, failure, kind))
    recurring = (group for groups in by_message.values() for group in groups if len(group) >= FEWEST_THREADS)
    return sorted((_fault(group, corrections) for group in recurring), key=lambda fault: -len(fault.numbers))


def _fault(sightings: Sequence[_Sighting], corrections: Mapping[int, str]) -> Fault:
    corrected = [sighting for sighting in sightings if sighting.number in corrections]
    threads = [sighting.stored.thread for sighting in sightings]
    fault = Fault(
        error=sightings[-1].error,
        kind=Counter(sighting.kind for sighting in corrected or sightings).most_common(1)[0][0],
        numbers=[sighting.number for sighting in sightings],
        open_issues=sum(thread.state == "open" for thread in threads),
        last_seen=max((thread.created_at for thread in threads if thread.created_at), default=None),
        suggested_in=[sighting.number for sighting in sightings if sighting.stored.resolution],
    )
    if not (fixed := [sighting for sighting in reversed(sightings) if sighting.fix]):
        return fault
    heading = (
        f"# A draft. To accept it, reword the title and the steps, and move it to {CAUSES_FOLDER}/.\n"
        f"# Seen in {len(sightings)} issues, last in {_listed(sightings[::-1])}.\n"
        f"# A fix was confirmed in {_listed(fixed)}.\n"
    )
    fixes = list(dict.fromkeys(sighting.fix or "" for sighting in fixed))[:_MOST_STEPS]
    # In a code span, other people's words ping nobody and link nothing, even if they are never reworded.
    steps = [f"This worked before: {as_spans(without_marks(fix))}" for fix in fixes]
    name, text = cause_file(fixed[0].failure, fault.kind, steps, heading) or (None, None)
    fault = replace(fault, error=fixed[0].error, file_name=name, file_text=text)
    with suppress(ValueError):
        fault = replace(fault, answer=answer_text(fixes[0]), answer_in=fixed[0].number)
    return fault


def _listed(sightings: Sequence[_Sighting]) -> str:
    return ", ".join(f"#{sighting.number}" for sighting in sightings[:_MOST_LISTED])
