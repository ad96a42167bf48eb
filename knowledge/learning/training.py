"""One run of training for a repository: label its threads, try a model, and install it if it is no worse."""

import hashlib
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from knowledge.archive.stored import StoredThread
from knowledge.learning.lessons import Lesson, Source, Teacher
from knowledge.learning.validation import FEWEST_JUDGED, Validation, fit_adaptation, validate
from knowledge.learning.versions import Versions

# Of each sort of thread, those that maintainers labelled and the rest, the newest this many are read.
MOST_THREADS = 3000


@dataclass(frozen=True)
class Training:
    sources: Mapping[Source, int]
    validation: Validation | None
    # Why nothing was installed; None when the new model runs.
    objection: str | None


def select_threads(threads: Iterable[StoredThread], teacher: Teacher) -> list[StoredThread]:
    """Those worth reading, by number: numbers rise with time, and not every thread has a date."""
    labelled: deque[StoredThread] = deque(maxlen=MOST_THREADS)
    rest: deque[StoredThread] = deque(maxlen=MOST_THREADS)
    for stored in threads:
        is_labelled = stored.thread.number in teacher.corrections or teacher.mapped_kinds(stored)
        (labelled if is_labelled else rest).append(stored)
    return sorted([*labelled, *rest], key=lambda stored: stored.thread.number)


def train(lessons: Sequence[Lesson], versions: Versions) -> Training:
    sources = Counter(lesson.source for lesson in lessons)
    digest, current, running = _digest(lessons), versions.current(), versions.running(as_judged=True)
    if current and current.lessons == digest and versions.running():
        return Training(sources, None, "nothing is new since the running model was trained")
    validation = validate(lessons, running)
    if not validation:
        return Training(sources, None, f"fewer than {2 * FEWEST_JUDGED} threads have a label")
    if not validation.objection:
        summary = (
            f"{len(lessons)} threads, {sources['correction']} corrected; "
            f"{validation.marks.right} of {validation.judged} right, "
            f"the base model {validation.base_marks.right}"
        )
        versions.install(fit_adaptation(lessons), validation.model, digest, summary)
    return Training(sources, validation, validation.objection)


def _digest(lessons: Sequence[Lesson]) -> str:
    labels = [(each.number, each.source, sorted(each.kinds), each.diagnosis.kind) for each in lessons]
    return hashlib.sha256(repr(labels).encode()).hexdigest()
