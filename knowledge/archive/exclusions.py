"""What no later save may undo: that a thread was forgotten, and that a repository is private."""

from collections.abc import Collection, Iterable

import sqlalchemy as sa

from knowledge.archive.rows import Key
from knowledge.archive.tables import forgotten_threads, private_repositories
from knowledge.upserts import upsert


def keep_out(
    connection: sa.Connection, repository: str, numbers: Iterable[int], *, with_repository: bool
) -> None:
    for number in numbers:
        row = {"repository": repository.lower(), "number": number, "with_repository": with_repository}
        # One that was forgotten by itself stays so when its repository is brought back.
        alone = {"with_repository": forgotten_threads.c.with_repository & with_repository}
        upsert(connection, forgotten_threads, row, alone)


def let_in(connection: sa.Connection, repository: str, number: int) -> None:
    connection.execute(forgotten_threads.delete().filter_by(repository=repository.lower(), number=number))


def all_forgotten(connection: sa.Connection) -> set[Key]:
    return {(row.repository, row.number) for row in connection.execute(forgotten_threads.select())}


def let_repository_in(connection: sa.Connection, repository: str) -> bool:
    """Undo the forgetting of the whole repository, and say whether there was one."""
    whole = forgotten_threads.delete().filter_by(repository=repository.lower(), with_repository=True)
    return bool(connection.execute(whole).rowcount)


def forgotten_among(connection: sa.Connection, keys: Collection[Key]) -> set[Key]:
    columns = forgotten_threads.c.repository, forgotten_threads.c.number
    query = sa.select(*columns).where(
        columns[0].in_({name for name, _ in keys}), columns[1].in_({number for _, number in keys})
    )
    return {(name, number) for name, number in connection.execute(query)}.intersection(keys)


def note_visibility(connection: sa.Connection, repository: str, *, private: bool) -> None:
    if private:
        upsert(connection, private_repositories, {"repository": repository.lower()})
    else:
        connection.execute(private_repositories.delete().filter_by(repository=repository.lower()))


def known_private(connection: sa.Connection) -> set[str]:
    return set(connection.scalars(private_repositories.select()))


def move_exclusions(connection: sa.Connection, old: str, new: str | None) -> None:
    """Follow a repository to its new name, or with None leave the name to another repository."""
    for table in (forgotten_threads, private_repositories):
        gone = table.delete().filter_by(repository=old.lower()).returning(table)
        for row in connection.execute(gone).all():
            if new:
                upsert(connection, table, row._asdict() | {"repository": new.lower()})
