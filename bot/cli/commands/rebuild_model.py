"""`trainmedic rebuild-model`: train the base model again from its list of labelled issues."""

from pathlib import Path

import click

from bot.cli.options import FOLDER
from bot.cli.sources import read_reports, read_text
from bot.errors import InputError


@click.command("rebuild-model")
@click.argument("files", nargs=-1)
@click.option("--out", required=True, type=FOLDER, help="The folder to write to.")
@click.option("--labels", metavar="FILE", help="Another list of labelled issues than the shipped one.")
@click.option("--fetch", is_flag=True, help="Read the issues that FILES lack from GitHub.")
def command(files: tuple[str, ...], out: Path, labels: str | None, fetch: bool) -> None:
    """Train the base model again, on the texts in FILES: JSON Lines with "url", "title" and "body".

    \b
    Example:
      trainmedic rebuild-model --fetch --out classifier/base_model
    """
    from bot.cli.terminal import show_figures
    from classifier.training.fitting import FOLDS
    from knowledge.learning.base_model import build, listed_issues

    try:
        listed = listed_issues(read_text(labels) if labels else None)
    except ValueError as error:
        raise InputError(f"{labels}: {error}") from error
    texts: dict[str, tuple[str, str]] = {}
    for file in files:
        for row in read_reports(file):
            texts.setdefault(str(row.get("url")), (row["title"], row["body"]))
    if fetch:
        from bot.cli.issue_url import read_opening_post

        for url in (issue.url for issue in listed if issue.url not in texts):
            try:
                texts[url] = read_opening_post(url)
            except InputError as error:
                click.echo(f"Skipped: {error}", err=True)
    examples = [issue.with_text(*texts[issue.url]) for issue in listed if issue.url in texts]
    click.echo(f"Found the text of {len(examples)} of the {len(listed)} listed issues.", err=True)
    if len({example.repo for example in examples}) < FOLDS:
        raise InputError(
            f"training needs issues of at least {FOLDS} trackers: pass their texts, or use --fetch"
        )
    show_figures(build(examples, out))
