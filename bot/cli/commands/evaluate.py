"""`trainmedic evaluate`: score the diagnoses and the advice on labelled reports."""

import json
from pathlib import Path
from typing import Any

import click
from pydantic import TypeAdapter, ValidationError

from bot.cli.database import archive_if_any
from bot.cli.options import project_option
from bot.cli.sources import read_reports
from bot.errors import InputError
from classifier.kinds import LABELS, NONE
from classifier.labelled import Labelled
from classifier.patterns import Pattern, UntrustedPattern


@click.command("evaluate")
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--verdicts", "listed", metavar="FILE", help="A judge's verdicts on the reports' statements.")
@project_option("Use this checkout's causes, settings and files too.")
def command(file: str, as_json: bool, listed: str | None, project: Path | None) -> None:
    """Score on FILE: JSON Lines with "title", "body" and "kind", and maybe "also", "line" and "fix_keys".

    \b
    Example:
      trainmedic evaluate labelled.jsonl.gz
    """
    rows = {f"{file}, report {number}": row for number, row in enumerate(read_reports(file), 1)}
    examples = [(row, _labelled(row, where), _fix_keys(row, where)) for where, row in rows.items()]
    if not examples:
        raise InputError(f"{file} holds no reports")

    from bot.cli.judged_reports import advice_as_filed, load_verdicts, name_of_row
    from bot.cli.terminal import show_figures
    from bot.repository.knowledge import checkout_files, repository_knowledge
    from knowledge.learning.evaluation import figures, predict
    from knowledge.learning.helpfulness import Said, helpfulness

    verdicts, archive = load_verdicts(listed) if listed else {}, archive_if_any()
    known = repository_knowledge(checkout_files(project, with_project=True))
    predictions, said = [], []
    for row, example, keys in examples:
        advice = advice_as_filed(row, known, archive)
        predictions.append(predict(example, advice, known.causes))
        if example.kind != NONE:
            said.append(Said(advice.selection.shown, verdicts.get(name_of_row(row), {}), keys))
    result = figures(predictions) | {"by_source": helpfulness(said)}
    if as_json:
        click.echo(json.dumps(result, indent=2))
    else:
        show_figures(result)


def _fix_keys(row: dict[str, Any], where: str) -> list[list[Pattern]]:
    try:
        alternatives = TypeAdapter(list[list[str]]).validate_python(row.get("fix_keys") or [])
        return [[UntrustedPattern(key) for key in keys] for keys in alternatives if keys]
    except ValidationError as error:
        raise InputError(f'{where}: "fix_keys" must be a list of lists of patterns') from error
    except ValueError as error:
        raise InputError(f'{where}, "fix_keys": {error}') from error


def _labelled(row: dict[str, Any], where: str) -> Labelled:
    also, line = row.get("also") or [], row.get("line") or ""
    if not isinstance(also, list) or not isinstance(line, str):
        raise InputError(f'{where}: "also" must be a list of kinds, and "line" must be text')
    for kind in (row.get("kind"), *also):
        if kind not in LABELS:
            raise InputError(f"{where}: the kind {kind!r} is not one of {', '.join(LABELS)}")
    return Labelled(row["title"], row["body"], row["kind"], tuple(also), line)
