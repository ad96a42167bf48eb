"""trainmedic import"""

from collections.abc import Iterator
from itertools import groupby

import click

from bot.repository_name import check_repository_name

_MISTAKES_SHOWN = 100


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
    from bot.json_stream import read_entries
    from bot.settings import read_settings
    from bot.storage.schema import prepare_database
    from bot.thread_json import Defaults, ParsedThread, parse_thread
    from knowledge.archive.archive import Archive
    from knowledge.quantities import counted

    settings = read_settings()
    archive = Archive(prepare_database(settings))
    defaults = Defaults(settings.github.web_host, repo, private=not public)
    good = private = bad = 0

    def read(source: str) -> Iterator[ParsedThread]:
        nonlocal good, private, bad
        for entry in read_entries(source):
            try:
                if entry.mistake:
                    raise ValueError(entry.mistake)
                parsed = parse_thread(entry.value, defaults)
            except ValueError as error:
                if (bad := bad + 1) <= _MISTAKES_SHOWN:
                    click.echo(
                        f"{'standard input' if source == '-' else source}, {entry.place}: {error}", err=True
                    )
                continue
            good, private = good + 1, private + parsed.versions[-1].private
            yield parsed

    for source in files:
        for has_comments, group in groupby(read(source), lambda parsed: parsed.has_comments):
            archive.save(
                (thread for parsed in group for thread in parsed.versions),
                keep_comments=not has_comments,
                parallel=True,
            )
    archive.engine.dispose()
    click.echo(f"Imported {counted(good, 'thread')}: {good - private} public, {private} private.")
    if not good and not bad:
        click.echo("The input is empty.", err=True)
    if bad:
        shown = f", of which the first {_MISTAKES_SHOWN} are shown" if bad > _MISTAKES_SHOWN else ""
        click.echo(f"Left out {counted(bad, 'bad line')}{shown}.", err=True)
        raise SystemExit(1 if good else 2)
