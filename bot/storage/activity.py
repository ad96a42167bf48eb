"""Reading what the bot has done, for the maintainer's pages.

A delivery's payload is large and lies ahead of its outcome in the row, so the lists pick their rows from
an index alone, and never read a payload.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from bot.storage.deliveries import APPROVAL, Status
from bot.storage.previews import approval_guid
from bot.storage.tables import deliveries

_c = deliveries.c
_WARNED = sa.text("CAST(warnings AS TEXT) != '[]'")
sa.Index("ix_deliveries_activity", _c.repository, _c.issue_number, _c.status, _c.event, _c.attempt)
sa.Index("ix_deliveries_warned", _c.id, sqlite_where=_WARNED, postgresql_where=_WARNED)

# Warnings are gathered from this many deliveries, the latest that have any.
MOST_WARNED = 500


@dataclass(frozen=True)
class Deed:
    """A delivery without its payload."""

    id: int
    guid: str
    received_at: float
    event: str
    repository: str | None
    issue_number: int | None
    status: str
    reason: str | None
    kind: str | None
    reply: str | None
    warnings: Sequence[str]
    failures: int


@dataclass(frozen=True)
class Trouble:
    """A warning, however often it was given."""

    text: str
    times: int
    latest: Deed


_DEEDS = sa.select(*(_c[name] for name in Deed.__annotations__))


def read_deeds(
    connection: sa.Connection,
    repository: str | None,
    status: Status | None,
    skip: int,
    limit: int,
    *,
    with_routine: bool = False,
) -> list[Deed]:
    """The newest comes first."""
    query = sa.select(_c.id).where(_is_in(repository), sa.true() if with_routine else ~_is_routine())
    query = query.where(_has(status)) if status else query
    # Ordered by the bare id, it would walk the table itself.
    ids = connection.scalars(query.order_by(-_c.id).offset(skip).limit(limit)).all()
    return _read(connection, _DEEDS.where(_c.id.in_(ids)))


def count_deeds(connection: sa.Connection, repository: str | None) -> dict[Status, int]:
    """Without the routine ones."""
    counts = sa.select(*(sa.func.count().filter(_has(status)) for status in Status))
    row = connection.execute(counts.where(_is_in(repository), ~_is_routine())).one()
    return dict(zip(Status, row, strict=True))


def active_repositories(connection: sa.Connection) -> set[str]:
    """In lower case."""
    return {name.lower() for name in connection.scalars(sa.select(_c.repository).distinct()) if name}


def latest_approvals(connection: sa.Connection, ids: Sequence[int]) -> dict[int, Deed]:
    """What came of pressing Post, by the id of the preview."""
    guids = {approval_guid(number): number for number in ids}
    found = _read(connection, _DEEDS.where(_c.guid.in_(guids), _c.event == APPROVAL))
    return {guids[deed.guid]: deed for deed in reversed(found)}


def payload_of(connection: sa.Connection, repository: str, number: int) -> dict[str, Any] | None:
    """That of the issue's latest delivery."""
    query = sa.select(_c.payload).where(
        _is_in(repository), _c.issue_number == number, _c.payload.is_not(None)
    )
    payload: dict[str, Any] | None = connection.scalar(query.order_by(_c.id.desc()).limit(1))
    return payload


def recent_troubles(connection: sa.Connection, since: float = 0) -> list[Trouble]:
    """The one that was given last comes first."""
    troubles: dict[tuple[str | None, str], Trouble] = {}
    for deed in _read(connection, _DEEDS.where(_WARNED).limit(MOST_WARNED)):
        for text in deed.warnings if deed.received_at >= since else ():
            known = troubles.get((deed.repository, text)) or Trouble(text, 0, deed)
            troubles[deed.repository, text] = replace(known, times=known.times + 1)
    return list(troubles.values())


def _is_routine() -> sa.ColumnElement[bool]:
    """An event that needed no job, unless it is a new issue. A posted approval only repeats its preview."""
    return sa.or_(
        _has(Status.SKIPPED) & _c.attempt.is_(None) & (_c.event != "issues.opened"),
        _has(Status.POSTED) & (_c.event == APPROVAL),
    )


def _has(*statuses: Status) -> sa.ColumnElement[bool]:
    """An expression, since for the bare column SQLite would walk another index and read every row."""
    return _c.status.concat("").in_(statuses)


def _is_in(repository: str | None) -> sa.ColumnElement[bool]:
    return sa.func.lower(_c.repository) == repository.lower() if repository else sa.true()


def _read(connection: sa.Connection, query: "sa.Select[*tuple[Any, ...]]") -> list[Deed]:
    return [Deed(*row) for row in connection.execute(query.order_by(_c.id.desc()))]
