"""trainmedic correct"""

import re

import click

from bot.cli.correction_table import read_corrections
from bot.cli.database import open_archive
from bot.cli.options import repository_argument
from bot.cli.sources import read_text
from bot.errors import InputError

_NUMBER = re.compile(r"#?([1-9][0-9]{0,17})(?:[.,]0{1,2})?")


@click.command("correct")
@repository_argument
@click.argument("number", required=False)
@click.argument("kind", required=False)
@click.option(
    "--file", "source", metavar="FILE|-", help="Read lines of NUMBER,KIND, as a spreadsheet saves them."
)
@click.option("--remove", is_flag=True, help="Withdraw the correction of issue NUMBER.")
def command(repository: str, number: str | None, kind: str | None, source: str | None, remove: bool) -> None:
    """Say what kind of failure an issue really was, for `trainmedic train` to learn. KIND may be `none`.

    With OWNER/REPO alone, print the corrections in the form that --file reads.

    \b
    Examples:
      trainmedic correct my-lab/trainer 226 parallelism
      trainmedic correct my-lab/trainer --file corrections.csv
    """
    if (source and number) or (bool(kind) + remove != bool(number)):
        raise InputError("give one of NUMBER KIND, NUMBER --remove or --file FILE")

    from knowledge.learning.corrections import correct, corrected_kinds, withdraw
    from knowledge.quantities import counted

    archive = open_archive()
    stored = archive.numbers(repository)
    if not stored:
        raise InputError(f"no threads of {repository} are stored: run `trainmedic sync {repository}` first")
    new = (
        _read_file(source, stored)
        if source
        else dict([_checked(number, kind, stored)] if number and kind else [])
    )
    with archive.engine.begin() as connection:
        if number and remove:
            if not withdraw(connection, repository, _number(number)):
                raise InputError(f"issue {_number(number)} of {repository} has no correction")
            message = "Withdrew the correction. The next training goes without it."
        elif new:
            for issue, right_kind in new.items():
                correct(connection, repository, issue, right_kind)
            message = (
                f"Stored {counted(len(new), 'correction')}, for `trainmedic train {repository}` to learn."
            )
        else:
            message = "\n".join(
                f"{issue},{its}" for issue, its in corrected_kinds(connection, repository).items()
            )
    click.echo(message, nl=bool(message))


def _read_file(source: str, stored: set[int]) -> dict[int, str]:
    """One bad line refuses the whole file."""
    found = {}
    try:
        for line, number, kind in read_corrections(read_text(source)):
            try:
                issue, right_kind = _checked(number, kind, stored)
            except InputError as error:
                raise ValueError(f"line {line}: {error}") from None
            found[issue] = right_kind
    except ValueError as error:
        raise InputError(f"{source}, {error}. Nothing was stored") from None
    if not found:
        raise InputError(f"{source} holds no corrections")
    return found


def _checked(number: str, kind: str, stored: set[int]) -> tuple[int, str]:
    from classifier.kinds import check_kind

    if (issue := _number(number)) not in stored:
        raise InputError(f"issue {issue} is not in the archive")
    try:
        return issue, check_kind(kind.lower())
    except ValueError as error:
        raise InputError(str(error)) from None


def _number(text: str) -> int:
    if not (match := _NUMBER.fullmatch(text)):
        raise InputError(f"{text[:40]!r} is not an issue's number")
    return int(match[1])
