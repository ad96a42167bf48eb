"""`trainmedic evaluate`: score the classifier on labelled reports."""

import json
from pathlib import Path
from typing import Any

import click

from bot.cli.options import project_option
from bot.cli.sources import read_reports
from bot.errors import InputError
from classifier.kinds import LABELS
from classifier.labelled import Labelled


@click.command("evaluate")
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@project_option("Use this checkout's causes too.")
def command(file: str, as_json: bool, project: Path | None) -> None:
    """Score on FILE: JSON Lines with "title", "body" and "kind", and optionally "also" and "line".

    \b
    Example:
      trainmedic evaluate labelled.jsonl.gz
    """
    examples = [
        _labelled(row, f"{file}, report {number}") for number, row in enumerate(read_reports(file), 1)
    ]
    if not examples:
        raise InputError(f"{file} holds no reports")

    from bot.cli.terminal import show_figures
    from bot.repository.knowledge import checkout_files
    from classifier.reading import read_report
    from knowledge.learning.evaluation import figures, predict

    knowledge = checkout_files(project).causes
    result = figures(
        [predict(example, read_report(example.title, example.body), knowledge) for example in examples]
    )
    if as_json:
        click.echo(json.dumps(result, indent=2))
    else:
        show_figures(result)


def _labelled(row: dict[str, Any], where: str) -> Labelled:
    also, line = row.get("also") or [], row.get("line") or ""
    if not isinstance(also, list) or not isinstance(line, str):
        raise InputError(f'{where}: "also" must be a list of kinds, and "line" must be text')
    for kind in (row.get("kind"), *also):
        if kind not in LABELS:
            raise InputError(f"{where}: the kind {kind!r} is not one of {', '.join(LABELS)}")
    return Labelled(row["title"], row["body"], row["kind"], tuple(also), line)
