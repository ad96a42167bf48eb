"""`trainmedic diagnose`: a report, the logs of a run, or many reports as JSON Lines."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from bot.cli.database import archive_if_any
from bot.cli.loading import quick_loading
from bot.cli.options import project_option, repo_option
from bot.cli.search_scope import scope_of_row
from bot.cli.sources import name_of, read_reports, read_text
from bot.errors import InputError
from classifier.report import Addition


@click.command("diagnose")
@click.argument("sources", metavar="[FILE...|FOLDER|-|ISSUE_URL]", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print the diagnosis as JSON.")
@click.option(
    "--jsonl", metavar="FILE", help='Read lines of {"title", "body"}, and print one diagnosis a line.'
)
@click.option("--title", default="", help="A title for the text in FILE.")
@click.option(
    "--explain",
    is_flag=True,
    help="Also show the rules and terms that decided, and the chance of each statement.",
)
@project_option("The project's checkout: its code, versions, docs, configs and causes.")
@repo_option("Offer past threads of this repository only.")
def command(
    sources: tuple[str, ...],
    as_json: bool,
    jsonl: str | None,
    title: str,
    explain: bool,
    project: Path | None,
    repo: str | None,
) -> None:
    """Diagnose a crash report or a log. Exits with 0 whatever the verdict, and with 2 for unusable input.

    \b
    Examples:
      trainmedic diagnose train.log
      trainmedic diagnose logs/ config.yaml
      python train.py 2>&1 | trainmedic diagnose -
    """
    if bool(sources) == (jsonl is not None):
        raise InputError(
            "give one of files or a folder, - for standard input, an issue's URL, or --jsonl FILE"
        )
    # Read first, so that unusable input is refused at once and before anything is printed.
    reports = list(_reports(sources, jsonl, title))

    with quick_loading():
        from bot.answer import Answer, answer
        from bot.cli.terminal import show_answer, show_explanation
        from bot.repository.knowledge import checkout_files, repository_knowledge
        from knowledge.explanation import explain as explain_advice
        from knowledge.search.scope import Scope

        files, archive = checkout_files(project, with_project=True), archive_if_any()
    default = Scope(repo, private=True)
    scopes = [
        scope_of_row(row, place, default) if archive else default
        for place, (*_, row) in enumerate(reports, 1)
    ]

    def answer_at(place: int) -> tuple[Answer, dict[str, Any]]:
        heading, body, additions, row = reports[place]
        known = repository_knowledge(files, archive, scopes[place])
        if known.past and isinstance(number := row.get("number"), int):
            known = replace(known, past=replace(known.past, number=number))
        result = answer(heading, body, additions, known)
        return result, {"explanation": explain_advice(result.advice, known.causes.model)} if explain else {}

    def json_at(place: int) -> str:
        result, extra = answer_at(place)
        return json.dumps(result.to_json() | extra, indent=None if jsonl else 2)

    if not sources:
        from bot.cli.parallel import print_lines

        # No connection to the database may cross a fork.
        print_lines(json_at, len(reports), before_fork=archive.engine.dispose if archive else None)
    elif as_json:
        click.echo(json_at(0))
    else:
        result, extra = answer_at(0)
        show_answer(result, result.when_asked)
        if explain:
            show_explanation(extra["explanation"])


def _reports(
    sources: Sequence[str], jsonl: str | None, title: str
) -> Iterator[tuple[str, str, Sequence[Addition], Mapping[str, Any]]]:
    """The title, the body, the additions, and the "repo", "number" and "before" that are known."""
    if not sources:
        yield from ((row["title"], row["body"], (), row) for row in read_reports(jsonl or "-"))
    elif any(source.lower().startswith(("http://", "https://")) for source in sources):
        if len(sources) > 1:
            raise InputError("give an issue's URL alone, without other URLs or files")
        from bot.cli.issue_url import read_issue_url

        issue = read_issue_url(sources[0])
        yield issue.title, issue.body, issue.additions, {"repo": issue.repository, "number": issue.number}
    elif len(sources) > 1 or Path(sources[0]).is_dir():
        from bot.cli.log_files import read_log_files

        yield title, "", read_log_files(sources), {}
    elif (text := read_text(sources[0])) and not text.isspace():
        yield title, text, (), {}
    else:
        raise InputError(f"{name_of(sources[0])} is empty")
