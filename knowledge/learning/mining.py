"""Looking for a repository's recurring errors after its training, and keeping what is found."""

from collections.abc import Sequence

import sqlalchemy as sa

from knowledge.archive.stored import StoredThread
from knowledge.learning.drafts import mine_faults
from knowledge.learning.lessons import Lesson, Teacher
from knowledge.learning.results import Fault, save_faults


def mine_and_keep(
    engine: sa.Engine,
    repository: str,
    threads: Sequence[StoredThread],
    lessons: Sequence[Lesson],
    teacher: Teacher,
) -> list[Fault]:
    """Returns the faults that have a draft. Of the threads, each with its lesson, the unmatched are read."""
    unmatched = (stored for stored, lesson in zip(threads, lessons, strict=True) if not lesson.cause)
    faults = mine_faults(unmatched, teacher.knowledge, teacher.corrections)
    save_faults(engine, repository, faults)
    return [fault for fault in faults if fault.sort == "draft"]
