"""trainmedic tokens"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import click

from bot.errors import InputError

if TYPE_CHECKING:
    import sqlalchemy as sa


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
@click.argument("repositories", metavar="OWNER/REPO...", nargs=-1, required=True)
def add(name: str, repositories: tuple[str, ...]) -> None:
    """Print a new token, for the jobs and the source of these repositories only.

    NAME is what comments call the runner.

    \b
    Example:
      trainmedic tokens add gpu-box OWNER/REPO > token.txt
    """
    import re

    from bot.github.names import check_repository_name
    from bot.storage.runners import add_runner

    if not re.fullmatch(r"\w[\w.-]{0,63}", name, re.ASCII):
        raise InputError("NAME takes up to 64 letters, digits, dots and dashes, such as gpu-box")
    try:
        checked = [check_repository_name(repository) for repository in repositories]
    except ValueError as error:
        raise InputError(str(error)) from None
    with _transaction() as connection:
        token = add_runner(connection, name, checked)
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

    with _transaction() as connection:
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

    with _transaction() as connection:
        if not revoke_runner(connection, name):
            raise InputError(f"there is no token called {name}: see `trainmedic tokens list`")
    click.echo(f"Revoked {name}.")


@contextmanager
def _transaction() -> Iterator["sa.Connection"]:
    from bot.settings import read_settings
    from bot.storage.schema import prepare_database

    engine = prepare_database(read_settings())
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()
