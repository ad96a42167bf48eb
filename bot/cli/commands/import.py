"""trainmedic import"""

import click

from bot.cli.database import open_engine
from bot.cli.options import repo_option
from bot.settings import read_settings


@click.command("import")
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(True, dir_okay=False, allow_dash=True),
)
@repo_option("For threads that name none.")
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
    from bot.cli.importing import Importer
    from bot.cli.thread_json import Defaults
    from bot.storage.quotes import writable_archive

    defaults = Defaults(read_settings().github.web_host, repo, private=not public)
    raise SystemExit(Importer(writable_archive(open_engine()), defaults).run(files))
