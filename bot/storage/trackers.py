"""The repositories whose threads come from GitHub, and how far the sync of each has got."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Literal

import sqlalchemy as sa

from bot.storage.statements import row_by
from bot.storage.tables import listed_issues, missed_files, trackers
from knowledge.search.scope import Scope
from knowledge.upserts import upsert

Phase = Literal["issues", "comments", "checks", "done"]

_NAMED = sa.select(trackers.c.id).where(sa.func.lower(trackers.c.name) == sa.bindparam("name"))


@dataclass(frozen=True)
class Tracker:
    # GitHub's id, which outlasts a renaming.
    id: int
    name: str
    private: bool
    phase: Phase = "done"
    # All that was last changed before these times has been read.
    issues_read_to: int = 0
    comments_read_to: int = 0
    # From when on a delivery starts another sync.
    due_at: float = 0
    # The logins with write access, as of the last sync that could list them.
    maintainers: list[str] = field(default_factory=list)


def get_tracker(engine: sa.Engine, repository_id: int) -> Tracker | None:
    row = row_by(engine, trackers, id=repository_id)
    return Tracker(**row._asdict()) if row else None


def all_trackers(engine: sa.Engine) -> list[Tracker]:
    with engine.connect() as connection:
        return [Tracker(**row._asdict()) for row in connection.execute(trackers.select())]


def save_tracker(engine: sa.Engine, tracker: Tracker) -> None:
    """Commit at once. The caller holds the repository's lock, so nobody else writes this row."""
    with engine.begin() as connection:
        upsert(connection, trackers, asdict(tracker))


def tracker_named(engine: sa.Engine, name: str) -> int | None:
    with engine.connect() as connection:
        found: int | None = connection.scalar(_NAMED, {"name": name.lower()})
    return found


def drop_tracker(engine: sa.Engine, name: str) -> None:
    """Make the next sync of a repository start from the beginning."""
    if repository_id := tracker_named(engine, name):
        with engine.begin() as connection:
            for table in (listed_issues, missed_files):
                connection.execute(table.delete().filter_by(repository_id=repository_id))
            connection.execute(trackers.delete().filter_by(id=repository_id))


def expect_comments(engine: sa.Engine, repository_id: int, counts: Mapping[int, int]) -> None:
    """Note how many comments GitHub says that each of these issues has."""
    rows = [{"repository_id": repository_id, "number": n, "comments": count} for n, count in counts.items()]
    if rows:
        with engine.begin() as connection:
            upsert(connection, listed_issues, rows)


def expected_comments(engine: sa.Engine, repository_id: int, limit: int) -> dict[int, int]:
    query = listed_issues.select().filter_by(repository_id=repository_id).order_by("number").limit(limit)
    with engine.connect() as connection:
        return {row.number: row.comments for row in connection.execute(query)}


def has_listed_above(engine: sa.Engine, repository_id: int, number: int) -> bool:
    columns = listed_issues.c
    above = sa.exists().where(
        columns.repository_id == repository_id, columns.number > number, columns.comments >= 0
    )
    with engine.connect() as connection:
        return bool(connection.scalar(sa.select(above)))


def stop_expecting(engine: sa.Engine, repository_id: int, numbers: Iterable[int]) -> None:
    one = listed_issues.delete().filter_by(repository_id=repository_id, number=sa.bindparam("n"))
    if rows := [{"n": number} for number in numbers]:
        with engine.begin() as connection:
            connection.execute(one, rows)


def note_missed_files(engine: sa.Engine, repository_id: int, number: int, *, are_missed: bool) -> None:
    key = {"repository_id": repository_id, "number": number}
    with engine.begin() as connection:
        connection.execute(missed_files.delete().filter_by(**key))
        if are_missed:
            connection.execute(missed_files.insert(), key)


def with_missed_files(engine: sa.Engine, repository_id: int) -> set[int]:
    query = sa.select(missed_files.c.number).filter_by(repository_id=repository_id)
    with engine.connect() as connection:
        return set(connection.scalars(query))


def scope_of(engine: sa.Engine, repository_id: int, name: str) -> Scope:
    """What a comment there may show. Private threads do not count if they are an earlier namesake's."""
    return Scope(name, private=tracker_named(engine, name) in (None, repository_id))
