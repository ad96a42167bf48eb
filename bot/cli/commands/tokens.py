"""trainmedic tokens"""

import re
from datetime import UTC, datetime

import click

from bot.cli.database import open_engine
from bot.errors import InputError
from bot.github.names import check_repository_name


@click.group("tokens")
def command() -> None:
    """Make, list and revoke the tokens that runners take jobs with.

    Run it where the server's database is.

    \b
    Example:
      trainmedic tokens add gpu-box OWNER/REPO > token.txt
    """


@command.command("add")
@click.argument("name")
@click.argument("repositories", type=check_repository_name, metavar="OWNER/REPO...", nargs=-1, required=True)
def add(name: str, repositories: tuple[str, ...]) -> None:
    """Print a new token, for the jobs and the source of these repositories only.

    NAME is what comments call the runner.

    \b
    Example:
      trainmedic tokens add gpu-box OWNER/REPO > token.txt
    """
    from bot.storage.runners import add_runner

    if not re.fullmatch(r"\w[\w.-]{0,63}", name, re.ASCII):
        raise InputError("NAME takes up to 64 letters, digits, dots and dashes, such as gpu-box")
    with open_engine().begin() as connection:
        token = add_runner(connection, name, repositories)
    click.echo(token)
    click.echo("Only its hash is stored, so it cannot be shown again.", err=True)


@command.command("list")
def list_tokens() -> None:
    """Show each token's name, repositories and last use.

    \b
    Example:
      trainmedic tokens list
    """
    from bot.storage.runners import all_runners

    with open_engine().begin() as connection:
        runners = all_runners(connection)
    for runner in runners:
        seen = runner.seen_at and f"last seen {datetime.fromtimestamp(runner.seen_at, UTC):%Y-%m-%dT%H:%MZ}"
        state = "online" if runner.is_online else seen or "never used"
        click.echo(f"{runner.name}\t{','.join(runner.repositories)}\t{state}")
    if not runners:
        click.echo("There are no tokens. `trainmedic tokens add` makes one.", err=True)


@command.command("revoke")
@click.argument("name")
def revoke(name: str) -> None:
    """End a token at once. A job that its runner holds goes to another.

    \b
    Example:
      trainmedic tokens revoke gpu-box
    """
    from bot.storage.runners import revoke_runner

    with open_engine().begin() as connection:
        if not revoke_runner(connection, name):
            raise InputError(f"there is no token called {name}: see `trainmedic tokens list`")
    click.echo(f"Revoked {name}.")
