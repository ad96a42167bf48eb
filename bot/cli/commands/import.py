"""trainmedic import"""

from collections.abc import Iterator
from itertools import groupby

import click

from bot.github.names import check_repository_name

_MISTAKES_SHOWN = 100
# Such a file holds no threads, and may never end.
_MOST_BAD_IN_A_ROW = 10_000


@click.command("import")
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(True, dir_okay=False, allow_dash=True),
)
@click.option("--repo", type=check_repository_name, metavar="OWNER/REPO", help="For threads that name none.")
@click.option("--public", is_flag=True, help='Threads that do not say "private": true are public.')
def command(files: tuple[str, ...], repo: str | None, public: bool) -> None:
    """Store past threads from JSON Lines, also gzipped, or from `gh issue list --json`.

    A thread replaces the stored one of the same number. Threads are private unless you or they say otherwise.
    Bad lines are reported and the good ones kept; the exit status is then 1, or 2 if none was good.

    \b
    Examples:
      trainmedic import threads.jsonl.gz
      gh issue list --state all --limit 5000 \\
        --json url,title,body,author,state,createdAt,closedAt,labels,comments | trainmedic import --public -
    """
    from bot.cli.json_stream import read_entries
    from bot.cli.taught import Taught, save_taught
    from bot.cli.thread_json import Defaults, ParsedThread, parse_thread
    from bot.settings import read_settings
    from bot.storage.quotes import writable_archive
    from bot.storage.schema import prepare_database
    from knowledge.archive.exclusions import all_forgotten, known_private, let_in
    from knowledge.quantities import counted

    settings = read_settings()
    archive = writable_archive(prepare_database(settings))
    defaults = Defaults(settings.github.web_host, repo, private=not public)
    with archive.engine.connect() as connection:
        forgotten, private_names = all_forgotten(connection), known_private(connection)
    taught: dict[tuple[str, int], Taught] = {}
    kept_private: set[str] = set()
    good = private = bad = 0

    def read(source: str) -> Iterator[ParsedThread]:
        nonlocal bad
        name, in_a_row = "standard input" if source == "-" else source, 0
        for entry in read_entries(source):
            try:
                if entry.mistake:
                    raise ValueError(entry.mistake)
                parsed, in_a_row = parse_thread(entry.value, defaults), 0
            except ValueError as error:
                if (bad := bad + 1) <= _MISTAKES_SHOWN:
                    click.echo(f"{name}, {entry.place}: {error}", err=True)
                if (in_a_row := in_a_row + 1) == _MOST_BAD_IN_A_ROW:
                    click.echo(
                        f"{name}, {entry.place}: {in_a_row:,} bad lines in a row; the rest is left out",
                        err=True,
                    )
                    return
                continue
            if parsed.taught != Taught():
                taught[parsed.repository, parsed.number] = parsed.taught
            if parsed.versions:
                take_in(parsed)
                yield parsed

    def take_in(parsed: ParsedThread) -> None:
        nonlocal good, private
        name, thread = parsed.repository.lower(), parsed.versions[-1]
        if name in private_names and not thread.private:
            kept_private.add(name)
        good, private = good + 1, private + (thread.private or name in private_names)
        if (name, parsed.number) in forgotten:
            with archive.engine.begin() as connection:
                let_in(connection, name, parsed.number)

    for source in files:
        for has_comments, group in groupby(read(source), lambda parsed: parsed.has_comments):
            archive.save(
                (thread for parsed in group for thread in parsed.versions),
                keep_comments=not has_comments,
                parallel=True,
                reindex=True,
            )
    save_taught(archive, taught)
    archive.engine.dispose()

    click.echo(f"Imported {counted(good, 'thread')}: {good - private} public, {private} private.")
    for name in sorted(kept_private):
        click.echo(
            f"{name} is known to be private, and stays so. `trainmedic sync {name}` asks GitHub again.",
            err=True,
        )
    if corrected := sum(one.correction is not None for one in taught.values()):
        click.echo(f"With {counted(corrected, 'correction')}, for `trainmedic train` to learn.")
    if not good and not bad and not taught:
        click.echo("The input is empty.", err=True)
    if bad:
        shown = f", of which the first {_MISTAKES_SHOWN} are shown" if bad > _MISTAKES_SHOWN else ""
        click.echo(f"Left out {counted(bad, 'bad line')}{shown}.", err=True)
        raise SystemExit(1 if good or taught else 2)
