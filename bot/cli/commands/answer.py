"""trainmedic answer"""

import click

from bot.cli.database import open_archive
from bot.cli.options import repository_argument
from bot.cli.sources import read_text
from bot.errors import InputError


@click.command("answer")
@repository_argument
@click.argument("number", type=click.IntRange(1, 10**18))
@click.argument("text", required=False, metavar="[TEXT|LINK|-]")
@click.option("--accept", is_flag=True, help="Accept the answer that training has proposed from this issue.")
@click.option("--withdraw", is_flag=True, help="Take back all that was taught on this issue.")
def command(repository: str, number: int, text: str | None, accept: bool, withdraw: bool) -> None:
    """Make TEXT, or a linked comment, the project's answer to the error of an archived issue.

    It leads the reply to every later report of that error, and replaces the issue's earlier answer.

    \b
    Examples:
      trainmedic answer my-lab/trainer 226 'Set `text_field` to the name of your column.'
      trainmedic answer my-lab/trainer 226 --withdraw
    """
    if (text is not None) + accept + withdraw != 1:
        raise InputError("give one of TEXT, --accept or --withdraw")

    from bot.issues.archived_teaching import accept_answer, give_answer, withdraw_rulings
    from bot.repository.corrections import queue_correction

    archive = open_archive()
    if text is not None:
        click.echo(give_answer(archive, repository, number, read_text(text) if text == "-" else text))
    elif accept:
        click.echo(accept_answer(archive, repository, number))
    elif withdraw_rulings(archive.engine, repository, number):
        click.echo(f"Withdrew what was taught on {repository}#{number}.")
    else:
        raise InputError(
            f"nothing was taught on issue {number}: `trainmedic answers {repository}` lists what was"
        )
    if queue_correction(archive.engine, repository, number):
        click.echo("The server will correct its comment on that issue.")
