"""Reports whose right answers are known, as `evaluate` and `rebuild-scorer` read them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from bot.cli.sources import read_text
from bot.cli.table import read_rows
from bot.cli.thread_json import Defaults, parse_thread
from bot.errors import InputError
from bot.storage.schema import create_tables
from classifier.reading import read_report
from knowledge.advice import Advice, Sources, advise
from knowledge.archive.archive import Archive
from knowledge.database import open_database
from knowledge.learning.verdicts import Verdicts, is_header, read_verdicts, shipped_verdicts
from knowledge.search.scope import Scope
from knowledge.search.similar import Past
from knowledge.threads import Thread

Row = Mapping[str, Any]


def name_of_row(row: Row) -> str:
    return str(row.get("url") or row.get("id"))


def load_verdicts(source: str | None) -> dict[str, Verdicts]:
    if source is None:
        return shipped_verdicts()
    try:
        rows = read_rows(read_text(source), lambda rows: any(is_header(cells) for _, cells in rows))
        return read_verdicts([cells for _, cells in rows])
    except ValueError as error:
        raise InputError(f"{source}: {error}") from error


def advice_as_filed(row: Row, sources: Sources, archive: Archive | None) -> Advice:
    """Of the archive it sees what came before the report, and so nothing for one with no place or date."""
    if archive and all(row.get(key) for key in ("repo", "number", "created_at")):
        thread = _thread(row)
        sources = replace(sources, past=Past(archive, Scope(thread.repo, private=True)).before(thread))
    return advise(read_report(row["title"], row["body"]), sources)


def scratch_archive(folder: Path, rows: Iterable[Row]) -> Archive:
    archive = Archive(open_database(f"sqlite:///{folder}/archive.db"))
    with archive.engine.begin() as connection:
        create_tables(connection)
    archive.save(map(_thread, rows), parallel=True)
    return archive


def _thread(row: Row) -> Thread:
    try:
        versions = parse_thread(dict(row), Defaults("github.com", None, private=True)).versions
    except ValueError as error:
        raise InputError(f"{name_of_row(row)}: {error}") from error
    if not versions:
        raise InputError(f"{name_of_row(row)}: the thread has no text")
    return versions[-1]
