"""Looking for a repository's recurring errors after its training, and keeping what is found."""

from collections.abc import Sequence

import sqlalchemy as sa

from knowledge.archive.stored import StoredThread
from knowledge.learning.drafts import Draft, drafts_among, mine_faults
from knowledge.learning.lessons import Lesson, Teacher
from knowledge.learning.results import save_faults


def mine_and_keep(
    engine: sa.Engine,
    repository: str,
    threads: Sequence[StoredThread],
    lessons: Sequence[Lesson],
    teacher: Teacher,
) -> list[Draft]:
    """There is a lesson for each thread. Only those that match no cause are read again."""
    unmatched = (stored for stored, lesson in zip(threads, lessons, strict=True) if not lesson.cause)
    faults = mine_faults(unmatched, teacher.knowledge, teacher.corrections)
    save_faults(engine, repository, faults)
    return drafts_among(faults)
