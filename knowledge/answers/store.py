"""The rulings in the database. The table's migration is in `bot.storage.migrations`."""

from dataclasses import replace

import sqlalchemy as sa
from pydantic import TypeAdapter

from knowledge.answers.ruling import Ruling
from knowledge.archive.tables import threads
from knowledge.search.scope import Scope
from knowledge.upserts import upsert

metadata = sa.MetaData()

rulings = sa.Table(
    "rulings",
    metadata,
    sa.Column("repository", sa.Text, primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("verb", sa.Text, primary_key=True),
    # A `Ruling` as JSON. A renaming changes the column alone.
    sa.Column("document", sa.Text, nullable=False),
)

DOCUMENT = TypeAdapter(Ruling)


def save_ruling(connection: sa.Connection, ruling: Ruling) -> None:
    document = DOCUMENT.dump_json(ruling, exclude_defaults=True).decode()
    upsert(connection, rulings, _key(ruling) | {"document": document})


def delete_ruling(connection: sa.Connection, ruling: Ruling) -> None:
    connection.execute(rulings.delete().filter_by(**_key(ruling)))


def read_rulings(
    connection: sa.Connection, repository: str | None, number: int | None = None
) -> list[Ruling]:
    """The oldest first."""
    query = rulings.select().filter_by(repository=repository.lower()) if repository else rulings.select()
    rows = connection.execute(query.filter_by(number=number) if number else query)
    found = (replace(DOCUMENT.validate_json(row.document), repository=row.repository) for row in rows)
    return sorted(found, key=lambda ruling: ruling.order)


def visible_rulings(engine: sa.Engine, scope: Scope) -> list[Ruling]:
    """Of the scope's own repository. A thread that is not known to be public counts as private."""
    if not scope.repository:
        return []
    with engine.connect() as connection:
        found = read_rulings(connection, scope.repository)
        if found and not scope.private:
            query = sa.select(threads.c.number).filter_by(repository=scope.repository.lower(), private=False)
            public = set(connection.scalars(query))
            found = [r for r in found if {r.number, r.comment_in or r.number} <= public]
    return [ruling for ruling in found if not scope.before or ruling.given_at < scope.before]


def rename_rulings(connection: sa.Connection, old: str, new: str) -> None:
    """One that is already stored under the new name wins."""
    if old.lower() == new.lower():
        return
    taken = {(ruling.number, ruling.verb) for ruling in read_rulings(connection, new)}
    for ruling in read_rulings(connection, old):
        delete_ruling(connection, ruling)
        if (ruling.number, ruling.verb) not in taken:
            url = ruling.url.lower().replace(f"/{ruling.repository}/", f"/{new}/", 1)
            save_ruling(connection, replace(ruling, repository=new.lower(), url=url))


def _key(ruling: Ruling) -> dict[str, object]:
    return {"repository": ruling.repository, "number": ruling.number, "verb": ruling.verb}
