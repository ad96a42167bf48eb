"""trainmedic sync"""

import re

import click

from bot.cli.database import open_engine
from bot.errors import InputError
from bot.github.names import check_repository_name
from bot.settings import read_settings


@click.command("sync")
@click.argument("repository", metavar="OWNER/REPO")
@click.option("--full", is_flag=True, help="Read everything again, and remove what GitHub no longer has.")
def command(repository: str, full: bool) -> None:
    """Bring a repository's issues and their comments from GitHub into the archive.

    Only what changed since the last sync is read. One that was interrupted carries on where it stopped.

    \b
    Example:
      trainmedic sync my-lab/trainer
    """

    github = read_settings().github
    address = rf"https?://{re.escape(github.web_host)}/([^/]+/[^/]+?)(?:\.git|/issues)?/?"
    pasted = re.fullmatch(address, repository)
    try:
        name = check_repository_name(pasted[1] if pasted else repository)
    except ValueError as error:
        raise InputError(str(error)) from None

    from bot.cli.syncing import TerminalSync
    from bot.storage.quotes import writable_archive
    from knowledge.archive.exclusions import let_repository_in

    engine = open_engine()
    with engine.begin() as connection:
        was_forgotten = let_repository_in(connection, name)
    # A server may have read on past the forgotten threads.
    click.echo(TerminalSync(github, writable_archive(engine), name, full=full or was_forgotten).run())
