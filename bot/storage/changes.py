"""The archive of merged pull requests and release notes."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

import sqlalchemy as sa

from bot.storage.tables import metadata
from classifier.report import Report
from knowledge.project.changes import Change
from knowledge.search.scope import Scope
from knowledge.terms import terms
from knowledge.upserts import upsert

# Of each source, for one diagnosis.
MOST_LOADED = 3000
_MOST_TERMS = 12
_MOST_FOUND = 3

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("key", sa.Text, primary_key=True),
    # OWNER/REPO in lower case, as of the last refresh.
    sa.Column("repository", sa.Text, nullable=False),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("url", sa.Text),
    sa.Column("at", sa.Text),
    sa.Column("tag", sa.Text),
    # Its search terms, each between spaces.
    sa.Column("terms", sa.Text, nullable=False),
)


@dataclass(frozen=True)
class FoundChange:
    repository: str
    change: Change

    def to_json(self) -> dict[str, Any]:
        shown = {name: getattr(self.change, name) for name in ("source", "title", "url", "at", "tag")}
        return {"repo": self.repository, **shown}


def save_changes(engine: sa.Engine, repository_id: int, name: str, new: Sequence[Change]) -> None:
    """Add or replace. Two processes may do so at once."""
    with engine.begin() as connection:
        _save(connection, repository_id, name, new)


def replace_release_notes(engine: sa.Engine, repository_id: int, name: str, notes: Sequence[Change]) -> None:
    if set(notes) != set(_load(engine, repository_id, "release", None)):
        with engine.begin() as connection:
            connection.execute(changes.delete().filter_by(repository_id=repository_id, source="release"))
            _save(connection, repository_id, name, notes)


def load_changes(engine: sa.Engine, repository_id: int) -> list[Change]:
    """Pull requests and then release notes, each the newest first."""
    return [
        change
        for source in ("pull", "release")
        for change in _load(engine, repository_id, source, MOST_LOADED)
    ]


def newest_pull(engine: sa.Engine, repository_id: int) -> str:
    """When it was merged; empty if none is stored."""
    query = sa.select(sa.func.max(changes.c.at)).filter_by(repository_id=repository_id, source="pull")
    with engine.connect() as connection:
        return connection.scalar(query) or ""


def search_changes(engine: sa.Engine, report: Report, scope: Scope) -> list[FoundChange]:
    """Those that hold three quarters of the terms of the error, or else of the title.

    Changes have no visibility of their own, so a scope that hides private threads gets none.
    """
    if not scope.private or scope.kind or scope.resolved is False:
        return []
    text = report.root.message if report.root and report.shows_error else report.title or report.prose
    wanted = list(dict.fromkeys(terms(text[:1000])))[:_MOST_TERMS]
    if not wanted:
        return []
    # A term is letters and digits, so it holds none of LIKE's wildcards.
    held = sum((sa.case((changes.c.terms.like(f"% {term} %"), 1), else_=0) for term in wanted), sa.literal(0))
    query = changes.select().where(4 * held >= 3 * len(wanted)).order_by(held.desc(), changes.c.at.desc())
    if scope.repository:
        query = query.filter_by(repository=scope.repository.lower())
    if scope.before:
        query = query.where(changes.c.at < scope.before)
    with engine.connect() as connection:
        return [
            FoundChange(row.repository, _read(row)) for row in connection.execute(query.limit(_MOST_FOUND))
        ]


def forget_changes(engine: sa.Engine, name: str) -> set[int]:
    """Returns the ids of the repositories that had any."""
    with engine.begin() as connection:
        gone = changes.delete().filter_by(repository=name.lower()).returning(changes.c.repository_id)
        return set(connection.scalars(gone))


def _save(connection: sa.Connection, repository_id: int, name: str, new: Sequence[Change]) -> None:
    own = {"repository_id": repository_id, "repository": name.lower()}
    renamed = (changes.c.repository_id == repository_id) & (changes.c.repository != name.lower())
    connection.execute(changes.update().where(renamed).values(own))
    if rows := [asdict(c) | own | {"terms": _terms(c)} for c in sorted(new, key=lambda c: c.key)]:
        upsert(connection, changes, rows)


def _terms(change: Change) -> str:
    return f" {' '.join(dict.fromkeys(terms(f'{change.title} {change.text}')))} "


def _load(engine: sa.Engine, repository_id: int, source: str, most: int | None) -> list[Change]:
    query = sa.select(*(changes.c[field.name] for field in fields(Change)))
    query = query.filter_by(repository_id=repository_id, source=source).order_by(changes.c.at.desc())
    with engine.connect() as connection:
        return [_read(row) for row in connection.execute(query.limit(most))]


def _read(row: sa.Row[Any]) -> Change:
    return Change(row.source, row.key, row.title, row.text, row.url, row.at, row.tag)
