"""trainmedic answers"""

from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING

import click

from bot.cli.database import open_archive
from bot.cli.options import FOLDER, repository_argument

if TYPE_CHECKING:
    from knowledge.answers.ruling import Ruling
    from knowledge.archive.archive import Archive


@click.command("answers")
@repository_argument
@click.option(
    "--causes", type=FOLDER, metavar="DIR", help="Write each answer to this folder as a cause file."
)
def command(repository: str, causes: Path | None) -> None:
    """List what maintainers have taught, and the answers that training proposes.

    \b
    Examples:
      trainmedic answers my-lab/trainer
      trainmedic answers my-lab/trainer --causes .github/trainmedic
    """
    from bot.issues.archived_teaching import proposed_answers
    from knowledge.answers.store import read_rulings
    from knowledge.markdown import one_line, printable

    archive = open_archive()
    with archive.engine.connect() as connection:
        rulings = read_rulings(connection, repository)
    if not rulings:
        click.echo(f"Nothing has been taught in {repository}. `trainmedic answer` teaches the first answer.")
    if causes:
        for ruling in rulings:
            if ruling.verb == "answer":
                click.echo(_write_cause(archive, ruling, causes))
        return
    for ruling in rulings:
        stored = archive.get(repository, ruling.number)
        title = one_line(stored.thread.title, 80) if stored else ""
        click.secho(f"#{ruling.number}  {ruling.verb}  {ruling.given_at[:10]}  {title}".rstrip(), bold=True)
        click.echo(indent(printable(f"{ruling.summary}\n".lstrip()), "    "))
    for fault in proposed_answers(archive.engine, repository):
        error = one_line(fault.error, 160)
        click.secho(f"#{fault.answer_in}  proposed for {len(fault.numbers)} issues  {error}", bold=True)
        click.echo(indent(printable(fault.answer or ""), "    "))
        click.echo(f"  To accept it: trainmedic answer {repository} {fault.answer_in} --accept\n")


def _write_cause(archive: "Archive", ruling: "Ruling", folder: Path) -> str:
    """A file that is there already may have been edited, and stays."""
    from bot.issues.archived_teaching import report_of
    from classifier.kinds import KINDS
    from knowledge.answers.cause_file import as_steps, cause_file
    from knowledge.causes.base import load_knowledge
    from knowledge.learning.corrections import corrected_kinds
    from knowledge.same_error import failure_of

    stored = archive.get(ruling.repository, ruling.number)
    report = report_of(stored.thread) if stored else None
    if not report or not (failure := failure_of(report)) or not ruling.covers(failure, None):
        return f"Left out #{ruling.number}: the archive does not show its error."
    with archive.engine.connect() as connection:
        kind = corrected_kinds(connection, ruling.repository).get(ruling.number, "")
    kind = kind if kind in KINDS else load_knowledge().assess(report).diagnosis.likeliest_kinds[0]
    heading = f"# The answer that was given in #{ruling.number}. Reword the title.\n"
    if not (file := cause_file(failure, kind, as_steps(ruling.text), heading, ruling.url)):
        return (
            f"Left out #{ruling.number}: a paragraph is too long for a step, or its error fits no signature."
        )
    if (path := folder / file[0]).exists():
        return f"Kept {path} as it is."
    folder.mkdir(parents=True, exist_ok=True)
    path.write_text(file[1], encoding="utf-8")
    return f"Wrote {path} from #{ruling.number}."
