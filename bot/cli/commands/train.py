"""trainmedic train"""

from pathlib import Path

import click

from bot.cli.database import open_archive
from bot.cli.options import FOLDER, project_option
from bot.errors import InputError
from bot.github.names import check_repository_name
from bot.settings import read_settings


@click.command("train")
@click.argument("repository", type=check_repository_name, metavar="[OWNER/REPO]", required=False)
@project_option("Read the repository's settings and causes from this checkout, and not from GitHub.")
@click.option(
    "--drafts",
    type=FOLDER,
    metavar="DIR",
    help="Also write draft cause files for recurring errors to this folder.",
)
@click.option("--history", is_flag=True, help="List the stored models, and train nothing.")
@click.option(
    "--rollback", is_flag=True, help="Go back to the model before the running one, and train nothing."
)
def command(
    repository: str | None, project: Path | None, drafts: Path | None, history: bool, rollback: bool
) -> None:
    """Learn from a repository's stored threads, or from those of each repository in turn.

    The new model is tried on the newest threads, and runs only if it is no worse. Proposed answers, and
    the crashes that recur with no fix, are kept for the server's pages under /maintainer.

    \b
    Examples:
      trainmedic train my-lab/trainer --drafts drafts/
      trainmedic train my-lab/trainer --rollback
    """
    if history + rollback + bool(project or drafts) > 1:
        raise InputError("--history and --rollback train nothing, and go with no other option")

    from bot.cli.training import roll_back, show_history, train_and_report

    archive = open_archive()
    names = [repository] if repository else list(archive.repositories())
    if not names:
        raise InputError(
            "no threads are stored: run `trainmedic sync OWNER/REPO` or `trainmedic import` first"
        )
    if len(names) > 1 and (project or drafts or rollback):
        raise InputError(f"several repositories are stored: name one, such as {names[0]}")
    for name in names:
        if history:
            show_history(archive.engine, name)
        elif rollback:
            roll_back(archive.engine, name)
        else:
            train_and_report(read_settings(), archive, name, project, drafts)
