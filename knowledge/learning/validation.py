"""Fitting a repository's model, and trying it on the newest threads before it may run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np

from classifier.adaptation import Adaptation, log_chances
from classifier.kinds import LABELS
from classifier.training.residual import Target, fit_residual
from knowledge.learning.lessons import BY_MAINTAINERS, Lesson, Source

FEWEST_JUDGED = 5
_JUDGED_SHARE = 0.3
# Each tier is used to judge when the one before it has too few threads.
_TIERS: dict[str, frozenset[Source]] = {
    "maintainers": BY_MAINTAINERS,
    "maintainers and later comments": BY_MAINTAINERS | {"later in the thread"},
    "all sources, the rules included": BY_MAINTAINERS | {"later in the thread", "rule"},
}
_WEIGHTS: dict[Source, float] = {
    "correction": 1,
    "issue label": 0.5,
    "later in the thread": 0.2,
    "rule": 0.1,
    # These are held to the base model's answer. Otherwise ten corrections to one kind would shift them all.
    "unlabelled": 0.03,
}
# Corrections are mostly of mistakes, so they cannot show what a model breaks. The rules' labels can.
_MOST_BROKEN = 0.1


@dataclass(frozen=True)
class Marks:
    right: int
    wrong_replies: int

    @property
    def score(self) -> int:
        """A wrong answer costs more than none."""
        return self.right - self.wrong_replies


@dataclass(frozen=True)
class Validation:
    # Fitted without the judged threads, or any thread as new as they are.
    model: Adaptation
    judged: int
    judged_by: str
    marks: Marks
    base_marks: Marks
    running_marks: Marks | None
    # Why the model may not run; None when it may.
    objection: str | None


def fit_adaptation(lessons: Sequence[Lesson]) -> Adaptation:
    overruled = _overruled_causes(lessons)
    kept = [each for each in lessons if each.source in BY_MAINTAINERS or each.cause not in overruled]
    return Adaptation(fit_residual([_target(lesson) for lesson in kept]))


def validate(lessons: Sequence[Lesson], running: Adaptation | None) -> Validation | None:
    """`lessons` go from the oldest to the newest. None when too few have a label."""
    for name, sources in _TIERS.items():
        labelled = [lesson for lesson in lessons if lesson.source in sources]
        if len(labelled) >= 2 * FEWEST_JUDGED:
            judged = labelled[-max(FEWEST_JUDGED, ceil(_JUDGED_SHARE * len(labelled))) :]
            return _validate_on(lessons, judged, name, running)
    return None


def mark(lessons: Sequence[Lesson], model: Adaptation | None) -> Marks:
    answers = [
        model.adjust_counted(each.counts, each.diagnosis) if model else each.diagnosis for each in lessons
    ]
    wrong = [
        answer for answer, lesson in zip(answers, lessons, strict=True) if answer.kind not in lesson.kinds
    ]
    return Marks(len(lessons) - len(wrong), sum(answer.is_sure for answer in wrong))


def _validate_on(
    lessons: Sequence[Lesson], judged: Sequence[Lesson], by: str, running: Adaptation | None
) -> Validation:
    cut = judged[0].number
    model = fit_adaptation([lesson for lesson in lessons if lesson.number < cut])
    marks, base_marks = mark(judged, model), mark(judged, None)
    running_marks = mark(judged, running) if running else None
    overruled = _overruled_causes(lessons)
    settled = [
        each
        for each in lessons
        if each.number >= cut and each.source == "rule" and each.cause not in overruled
    ]
    broken = len(settled) - mark(settled, model).right
    objection = None
    if running_marks and marks.score < running_marks.score:
        objection = "it does worse than the running model"
    elif marks.score < base_marks.score:
        objection = "it does worse than the base model"
    elif broken > max(1, _MOST_BROKEN * len(settled)):
        objection = f"it contradicts the rules on {broken} of {len(settled)} threads that nobody corrected"
    return Validation(model, len(judged), by, marks, base_marks, running_marks, objection)


def _overruled_causes(lessons: Sequence[Lesson]) -> set[str]:
    """Causes that maintainers mostly contradict. They label nothing, or they would outvote them."""
    against: Counter[str] = Counter()
    for lesson in lessons:
        if lesson.cause and lesson.source in BY_MAINTAINERS:
            against[lesson.cause] += -1 if lesson.diagnosis.kind in lesson.kinds else 1
    return {cause for cause, lead in against.items() if lead >= 2}


def _target(lesson: Lesson) -> Target:
    logits = log_chances(lesson.diagnosis)
    # Of several right kinds, the base model says which is likelier.
    odds = np.exp(logits) * [not lesson.kinds or label in lesson.kinds for label in LABELS]
    return Target(lesson.counts, logits, odds / odds.sum(), _WEIGHTS[lesson.source])
