"""trainmedic forget"""

import re

import click

from bot.cli.database import open_engine
from bot.errors import InputError
from bot.settings import read_home

_TARGET = re.compile(
    r"(?:https?://[\w.:-]+/)?(?P<repository>[\w-]+/[\w.-]+)(?:(?:#|/issues/)(?P<number>\d{1,18}))?/?",
    re.ASCII,
)


@click.command("forget")
@click.argument("target", metavar="OWNER/REPO|OWNER/REPO#NUMBER|ISSUE_URL")
def command(target: str) -> None:
    """Remove one thread, or all of a repository's, from the archive and from every stored copy.

    Only `import` brings a thread back, and for a whole repository `sync` does too.

    \b
    Examples:
      trainmedic forget 'my-lab/trainer#226'
      trainmedic forget my-lab/trainer
    """
    named = _TARGET.fullmatch(target.strip())
    if not named:
        raise InputError(f"{target[:80]!r} is neither OWNER/REPO, OWNER/REPO#NUMBER nor an issue's address")

    from bot.repository.project.forgetting import forget_project
    from bot.storage.erasing import forget
    from bot.storage.trackers import drop_tracker
    from knowledge.quantities import counted

    engine = open_engine()
    number = int(named["number"]) if named["number"] else None
    count, cleared = forget(engine, named["repository"], number)
    if number is None:
        forget_project(read_home(), engine, named["repository"])
        drop_tracker(engine, named["repository"])
    if not count and not cleared:
        raise InputError(f"{target} is not in the archive")
    click.echo(f"Forgot {counted(count, 'thread')} of {named['repository']}.")
    if cleared:
        click.echo(f"Cleared the text of {cleared} stored {'delivery' if cleared == 1 else 'deliveries'}.")
