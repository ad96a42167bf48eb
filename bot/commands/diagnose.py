"""`trainmedic diagnose`: a report, the logs of a run, or many reports as JSON Lines."""

import gc
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from bot.errors import InputError
from bot.repository_name import check_repository_name
from bot.sources import read_reports, read_text
from classifier.report import Addition


@click.command("diagnose")
@click.argument("sources", metavar="[FILE...|FOLDER|-|ISSUE_URL]", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print the diagnosis as JSON.")
@click.option(
    "--jsonl", metavar="FILE", help='Read lines of {"title", "body"}, and print one diagnosis a line.'
)
@click.option("--title", default="", help="A title for the text in FILE.")
@click.option("--explain", is_flag=True, help="Also show the rules and terms that decided.")
@click.option(
    "--project",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="The project's checkout: its code, versions, docs, configs and causes.",
)
@click.option(
    "--repo",
    type=check_repository_name,
    metavar="OWNER/REPO",
    help="Offer past threads of this repository only.",
)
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

    with _loading():
        from bot.answer import answer
        from bot.local_archive import local_pasts
        from bot.project.causes import project_knowledge
        from bot.terminal import show_answer, show_explanation
        from knowledge.explanation import explain as explain_advice

        knowledge, known, config = project_knowledge(project), None, None
        if project:
            from bot.config.file import checkout_config
            from bot.project.checkout import read_checkout

            config = checkout_config(project)
            knowledge = replace(knowledge, threshold=config.threshold)
            known = read_checkout(project, config.known_good)
    pasts = local_pasts(
        [whereabouts for *_, whereabouts in reports], repo, config.also_search if config else ()
    )
    for (heading, body, additions, _), past in zip(reports, pasts, strict=True):
        result = answer(heading, body, additions, knowledge, past, known)
        extra = {"explanation": explain_advice(result.advice, knowledge.model)} if explain else {}
        if jsonl or as_json:
            click.echo(json.dumps(result.to_json() | extra, indent=None if jsonl else 2))
        else:
            show_answer(result)
            if explain:
                show_explanation(extra["explanation"])


@contextmanager
def _loading() -> Iterator[None]:
    """What is loaded meanwhile lives until the command ends, so looking for garbage in it only takes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _reports(
    sources: Sequence[str], jsonl: str | None, title: str
) -> Iterator[tuple[str, str, Sequence[Addition], Mapping[str, Any]]]:
    """The title, the body, the additions, and the "repo", "number" and "before" that are known."""
    if not sources:
        yield from ((row["title"], row["body"], (), row) for row in read_reports(jsonl or "-"))
    elif any(source.lower().startswith(("http://", "https://")) for source in sources):
        if len(sources) > 1:
            raise InputError("give an issue's URL alone, without other URLs or files")
        from bot.github.issue_url import read_issue_url

        issue = read_issue_url(sources[0])
        yield issue.title, issue.body, issue.additions, {"repo": issue.repository, "number": issue.number}
    elif len(sources) > 1 or Path(sources[0]).is_dir():
        from bot.log_files import read_log_files

        yield title, "", read_log_files(sources), {}
    elif (text := read_text(sources[0])) and not text.isspace():
        yield title, text, (), {}
    else:
        raise InputError(f"{'standard input' if sources[0] == '-' else sources[0]} is empty")
