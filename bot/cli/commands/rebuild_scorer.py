"""`trainmedic rebuild-scorer`: learn again which statements help, from the list of verdicts."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.cli.options import FOLDER
from bot.cli.sources import read_reports
from bot.errors import InputError


@click.command("rebuild-scorer")
@click.argument("files", nargs=-1, required=True)
@click.option("--out", required=True, type=FOLDER, help="The folder to write to.")
@click.option("--verdicts", "listed", metavar="FILE", help="Another list of verdicts than the shipped one.")
def command(files: tuple[str, ...], out: Path, listed: str | None) -> None:
    """Fit the scorer of statements again, on FILES: the judged trackers' threads, as `export` writes them.

    \b
    Example:
      trainmedic rebuild-scorer threads.jsonl.gz --out knowledge/scoring
    """
    from bot.cli.judged_reports import advice_as_filed, load_verdicts, name_of_row, scratch_archive
    from bot.cli.terminal import show_figures
    from knowledge.advice import Sources
    from knowledge.learning.base_scorer import FOLDS, JudgedReport, build
    from knowledge.learning.verdicts import HELPING

    verdicts = load_verdicts(listed)
    rows = {name_of_row(row): row for file in files for row in read_reports(file)}
    judged = {name: row for name, row in rows.items() if name in verdicts}
    click.echo(f"Found the text of {len(judged)} of the {len(verdicts)} judged reports.", err=True)
    trackers = {str(row.get("repo")) for row in judged.values() if row.get("created_at")}
    with TemporaryDirectory() as folder:
        archive = scratch_archive(
            Path(folder), [row for row in rows.values() if str(row.get("repo")) in trackers]
        )
        reports = [
            JudgedReport(str(row.get("repo")), advice_as_filed(row, Sources(), archive), verdicts[name])
            for name, row in judged.items()
        ]
        archive.engine.dispose()
    for wanted in (HELPING, {"wrong"}):
        having = {report.tracker for report in reports if any(v in wanted for _, v in report.examples)}
        if len(having) < FOLDS:
            verdict = " or ".join(sorted(wanted))
            raise InputError(f"fitting needs {verdict} verdicts from at least {FOLDS} trackers")
    show_figures(build(reports, out))
