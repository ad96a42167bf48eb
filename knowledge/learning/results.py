"""What replay and mining last found, kept so that a page can show it at once.

A result holds words of past threads, so it names each of them, and goes when any one is forgotten.
"""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

import sqlalchemy as sa

from knowledge.archive.tables import threads
from knowledge.learning.tables import metadata

# Repositories are OWNER/REPO in lower case. `quotes` reads " owner/repo#12 owner/repo#40 ".
replays = sa.Table(
    "replays",
    metadata,
    sa.Column("repository", sa.Text, primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("action", sa.Text, nullable=False),
    sa.Column("agrees", sa.Boolean),
    sa.Column("made_at", sa.Double, nullable=False),
    sa.Column("quotes", sa.Text, nullable=False),
    sa.Column("document", sa.JSON, nullable=False),
    sa.Index("ix_replays_action", "repository", "action", "number", "agrees"),
)

faults = sa.Table(
    "faults",
    metadata,
    sa.Column("repository", sa.Text, primary_key=True),
    sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("sort", sa.Text, nullable=False),
    sa.Column("quotes", sa.Text, nullable=False),
    sa.Column("document", sa.JSON, nullable=False),
)

# When each repository's faults were looked for, also where none was found.
minings = sa.Table(
    "minings",
    metadata,
    sa.Column("repository", sa.Text, primary_key=True),
    sa.Column("made_at", sa.Double, nullable=False),
)

Sort = Literal["draft", "unfixed"]


@dataclass(frozen=True)
class Replay:
    """What the bot would have said to one issue."""

    number: int
    title: str
    action: str
    # None for an issue that the bot leaves alone.
    kind: str | None
    reply: str | None
    maintainers_kinds: Sequence[str]
    actual_fix: str | None
    made_at: float
    # Why the bot would have kept quiet.
    reason: str | None = None
    is_confirmed: bool = False
    # The ids of the reply's statements.
    statements: Sequence[str] = ()
    # The likeliest advice of each source: `source`, `text`, `chance` and `is_shown`.
    offers: Sequence[Mapping[str, Any]] = ()

    @property
    def agrees(self) -> bool | None:
        is_judged = self.action == "reply" and self.maintainers_kinds
        return self.kind in self.maintainers_kinds if is_judged else None


@dataclass(frozen=True)
class Fault:
    """An error that recurs and that no cause is written for."""

    error: str
    kind: str
    # The oldest first.
    numbers: Sequence[int]
    open_issues: int
    last_seen: str | None
    # Where someone has suggested a fix, confirmed or not.
    suggested_in: Sequence[int]
    # The draft of a cause file, where a fix was confirmed.
    file_name: str | None = None
    file_text: str | None = None
    # That fix as a proposed answer, and the issue that it is from.
    answer: str | None = None
    answer_in: int | None = None

    @property
    def sort(self) -> Sort:
        return "draft" if self.file_text or self.answer else "unfixed"


def save_replay(
    engine: sa.Engine, repository: str, replay: Replay, quoted: Iterable[tuple[str, int]]
) -> None:
    """It replaces the issue's earlier one. `quoted` are the other threads that its reply draws on."""
    key = {"repository": repository.lower(), "number": replay.number}
    sources = [(repository, replay.number), *quoted]
    row = {"action": replay.action, "agrees": replay.agrees, "made_at": replay.made_at}
    with engine.begin() as connection:
        connection.execute(replays.delete().filter_by(**key))
        if _are_stored(connection, sources):
            connection.execute(
                replays.insert(), key | row | {"quotes": _quotes(sources), "document": asdict(replay)}
            )


def save_faults(engine: sa.Engine, repository: str, found: Sequence[Fault]) -> None:
    """They replace the repository's earlier ones, and are read back in this order."""
    name = repository.lower()
    with engine.begin() as connection:
        _drop_faults(connection, name)
        if connection.scalar(sa.select(sa.exists().where(threads.c.repository == name))):
            connection.execute(minings.insert(), {"repository": name, "made_at": time.time()})
        for place, fault in enumerate(found):
            if _are_stored(connection, sources := [(name, number) for number in fault.numbers]):
                row = {"repository": name, "place": place, "sort": fault.sort}
                connection.execute(
                    faults.insert(), row | {"quotes": _quotes(sources), "document": asdict(fault)}
                )


def read_replays(
    connection: sa.Connection, repository: str, action: str | None, skip: int, limit: int
) -> list[Replay]:
    """The newest issue comes first."""
    query = sa.select(replays.c.document).filter_by(repository=repository.lower())
    query = query.filter_by(action=action) if action else query
    rows = connection.scalars(query.order_by(replays.c.number.desc()).offset(skip).limit(limit))
    return [Replay(**document) for document in rows]


def count_replays(connection: sa.Connection, repository: str) -> dict[tuple[str, bool | None], int]:
    """By action, and by whether maintainers agree."""
    columns = replays.c.action, replays.c.agrees
    query = sa.select(*columns, sa.func.count()).filter_by(repository=repository.lower()).group_by(*columns)
    return {(action, agrees): count for action, agrees, count in connection.execute(query)}


def replayed_repositories(connection: sa.Connection) -> set[str]:
    return set(connection.scalars(sa.select(replays.c.repository).distinct()))


def read_faults(connection: sa.Connection, repository: str, sort: Sort, skip: int, limit: int) -> list[Fault]:
    query = sa.select(faults.c.document).filter_by(repository=repository.lower(), sort=sort)
    return [Fault(**row) for row in connection.scalars(query.order_by("place").offset(skip).limit(limit))]


def count_faults(connection: sa.Connection, sort: Sort) -> dict[str, int]:
    """By repository."""
    query = sa.select(faults.c.repository, sa.func.count()).filter_by(sort=sort).group_by("repository")
    return dict(sorted((name, count) for name, count in connection.execute(query)))


def mined_at(connection: sa.Connection) -> dict[str, float]:
    """By repository."""
    return {row.repository: row.made_at for row in connection.execute(minings.select())}


def forget_results(connection: sa.Connection, repository: str, number: int | None) -> None:
    """Remove whatever draws on one thread, or on any of a repository's."""
    mark = f" {repository.lower()}#" + ("" if number is None else f"{number} ")
    for table in (replays, faults):
        connection.execute(table.delete().where(table.c.quotes.contains(mark, autoescape=True)))
    if number is None:
        _drop_faults(connection, repository.lower())


def forget_replays_with(connection: sa.Connection, repository: str, text: str) -> None:
    holds = sa.cast(replays.c.document, sa.Text).contains(text, autoescape=True)
    connection.execute(replays.delete().filter_by(repository=repository.lower()).where(holds))


def rename_results(connection: sa.Connection, old: str, new: str) -> None:
    """A result that is already stored under the new name wins."""
    old, new = old.lower(), new.lower()
    if old == new:
        return
    taken = sa.select(replays.c.number).filter_by(repository=new).correlate(None)
    connection.execute(replays.delete().filter_by(repository=old).where(replays.c.number.in_(taken)))
    if new in mined_at(connection):
        _drop_faults(connection, old)
    for table in (replays, faults, minings):
        connection.execute(table.update().filter_by(repository=old).values(repository=new))
    for table in (replays, faults):
        quoting = table.update().where(table.c.quotes.contains(f" {old}#", autoescape=True))
        connection.execute(quoting.values(quotes=sa.func.replace(table.c.quotes, f" {old}#", f" {new}#")))


def _drop_faults(connection: sa.Connection, repository: str) -> None:
    for table in (faults, minings):
        connection.execute(table.delete().filter_by(repository=repository))


def _quotes(sources: Iterable[tuple[str, int]]) -> str:
    return "".join(f" {repository.lower()}#{number}" for repository, number in sources) + " "


def _are_stored(connection: sa.Connection, sources: Iterable[tuple[str, int]]) -> bool:
    """A thread may have been forgotten while the result was being made."""
    numbers: dict[str, set[int]] = {}
    for repository, number in sources:
        numbers.setdefault(repository.lower(), set()).add(number)
    count = sa.select(sa.func.count()).select_from(threads)
    return all(
        connection.scalar(count.where(threads.c.repository == name, threads.c.number.in_(some))) == len(some)
        for name, some in numbers.items()
    )
