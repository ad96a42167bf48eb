"""Storing the threads of JSON files in the archive, past bad lines."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import click

from bot.cli.sources import name_of, stream_entries
from bot.cli.taught import Taught, save_taught
from bot.cli.thread_json import Defaults, ParsedThread, parse_thread
from knowledge.archive.archive import Archive
from knowledge.archive.exclusions import all_forgotten, known_private, let_in
from knowledge.quantities import counted

_MISTAKES_SHOWN = 100
# Such a file holds no threads, and may never end.
_MOST_BAD_IN_A_ROW = 10_000


class Importer:
    def __init__(self, archive: Archive, defaults: Defaults) -> None:
        self._archive, self._defaults = archive, defaults
        with archive.engine.connect() as connection:
            self._forgotten, self._private_names = all_forgotten(connection), known_private(connection)
        self._taught: dict[tuple[str, int], Taught] = {}
        self._kept_private: set[str] = set()
        self._good = self._private = self._bad = 0

    def run(self, sources: Iterable[str]) -> int:
        """Import the files, say what came of it, and return the exit status."""
        for source in sources:
            for has_comments, group in groupby(self._read(source), lambda parsed: parsed.has_comments):
                threads = (thread for parsed in group for thread in parsed.versions)
                self._archive.save(threads, keep_comments=not has_comments, parallel=True, reindex=True)
        save_taught(self._archive, self._taught)
        self._report()
        if not self._bad:
            return 0
        return 1 if self._good or self._taught else 2

    def _read(self, source: str) -> Iterator[ParsedThread]:
        in_a_row = 0
        for entry in stream_entries(source):
            where = f"{name_of(source)}, {entry.place}"
            try:
                parsed = parse_thread(entry.checked(), self._defaults)
            except ValueError as error:
                self._bad, in_a_row = self._bad + 1, in_a_row + 1
                if self._bad <= _MISTAKES_SHOWN:
                    click.echo(f"{where}: {error}", err=True)
                if in_a_row == _MOST_BAD_IN_A_ROW:
                    click.echo(f"{where}: {in_a_row:,} bad lines in a row; the rest is left out", err=True)
                    return
                continue
            in_a_row = 0
            if parsed.taught != Taught():
                self._taught[parsed.repository, parsed.number] = parsed.taught
            if parsed.versions:
                self._admit(parsed)
                yield parsed

    def _admit(self, parsed: ParsedThread) -> None:
        name, thread = parsed.repository.lower(), parsed.versions[-1]
        if name in self._private_names and not thread.private:
            self._kept_private.add(name)
        self._good += 1
        self._private += thread.private or name in self._private_names
        if (name, parsed.number) in self._forgotten:
            with self._archive.engine.begin() as connection:
                let_in(connection, name, parsed.number)

    def _report(self) -> None:
        good, private, bad = self._good, self._private, self._bad
        click.echo(f"Imported {counted(good, 'thread')}: {good - private} public, {private} private.")
        for name in sorted(self._kept_private):
            remedy = f"`trainmedic sync {name}` asks GitHub again."
            click.echo(f"{name} is known to be private, and stays so. {remedy}", err=True)
        if corrected := sum(one.correction is not None for one in self._taught.values()):
            click.echo(f"With {counted(corrected, 'correction')}, for `trainmedic train` to learn.")
        if bad:
            shown = f", of which the first {_MISTAKES_SHOWN} are shown" if bad > _MISTAKES_SHOWN else ""
            click.echo(f"Left out {counted(bad, 'bad line')}{shown}.", err=True)
        elif not good and not self._taught:
            click.echo("The input is empty.", err=True)
