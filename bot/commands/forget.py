"""trainmedic forget"""

import re

import click

from bot.errors import InputError

_TARGET = re.compile(
    r"(?:https?://[\w.:-]+/)?(?P<repository>[\w-]+/[\w.-]+)(?:(?:#|/issues/)(?P<number>\d{1,18}))?/?",
    re.ASCII,
)


@click.command("forget")
@click.argument("target", metavar="OWNER/REPO|OWNER/REPO#NUMBER|ISSUE_URL")
def command(target: str) -> None:
    """Remove one thread, or all of a repository's, from the archive, search and the stored deliveries.

    \b
    Examples:
      trainmedic forget 'my-lab/trainer#226'
      trainmedic forget my-lab/trainer
    """
    named = _TARGET.fullmatch(target.strip())
    if not named:
        raise InputError(f"{target[:80]!r} is neither OWNER/REPO, OWNER/REPO#NUMBER nor an issue's address")

    from bot.project.forgetting import forget_project
    from bot.settings import read_settings
    from bot.storage.deliveries import forget_deliveries
    from bot.storage.schema import prepare_database
    from bot.storage.trackers import drop_tracker
    from knowledge.archive.archive import Archive
    from knowledge.quantities import counted

    settings = read_settings()
    archive = Archive(prepare_database(settings))
    number = int(named["number"]) if named["number"] else None
    count = archive.forget(named["repository"], number)
    with archive.engine.begin() as connection:
        cleared = forget_deliveries(connection, named["repository"], number)
    if not named["number"]:
        forget_project(settings.home, archive.engine, named["repository"])
        drop_tracker(archive.engine, named["repository"])
    archive.engine.dispose()
    if not count and not cleared:
        raise InputError(f"{target} is not in the archive")
    click.echo(f"Forgot {counted(count, 'thread')} of {named['repository']}.")
    if cleared:
        click.echo(f"Cleared the text of {cleared} stored {'delivery' if cleared == 1 else 'deliveries'}.")
