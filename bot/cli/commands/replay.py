"""trainmedic replay"""

import json
from pathlib import Path

import click

from bot.cli.database import open_archive
from bot.cli.options import project_option, repository_argument
from bot.errors import InputError
from bot.settings import read_settings


@click.command("replay")
@repository_argument
@click.option(
    "--last", type=click.IntRange(min=1), default=30, show_default=True, help="How many of the newest issues."
)
@click.option(
    "--issue", "issues", type=int, multiple=True, metavar="NUMBER", help="This issue; may be repeated."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each issue.")
@project_option("Read the settings and causes from this clone, and the project as it stood at each issue.")
def command(repository: str, last: int, issues: tuple[int, ...], as_json: bool, project: Path | None) -> None:
    """Show what the bot would have said to past issues, knowing only what came before each. Posts nothing.

    The results are kept for the server's page /maintainer/replay.

    \b
    Example:
      trainmedic replay my-lab/trainer --last 100 --project ~/src/trainer | less
    """
    from bot.answer.replay import Tally, keep_replayed, replay
    from bot.cli.training import show_replayed, warn
    from bot.repository.project.checkout import Timeline
    from bot.repository.teaching import read_teaching

    archive = open_archive()
    teaching = read_teaching(read_settings(), archive, repository, project)
    stored = archive.numbers(repository)
    if unknown := sorted(set(issues) - stored):
        raise InputError(f"issue {unknown[0]} of {repository} is not in the archive")
    warn(teaching.warnings)
    numbers = sorted(set(issues)) or sorted(stored)[-last:]
    config = teaching.files.config
    timeline = Timeline(project, config.known_good) if project and config else None
    first = archive.get(repository, numbers[0])
    if timeline and first and first.thread.created_at and not timeline.has(first.thread.created_at):
        warn([f"{project} has no commit before issue {numbers[0]}: such issues get no project"])
    tally = Tally()
    for replayed in replay(archive, repository, teaching, numbers, timeline):
        tally.add(replayed)
        keep_replayed(archive.engine, repository, replayed)
        if as_json:
            click.echo(json.dumps(replayed.to_json()))
        else:
            show_replayed(replayed)
    click.echo(str(tally), err=as_json)
