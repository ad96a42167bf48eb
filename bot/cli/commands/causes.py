"""`trainmedic causes`: list the knowledge base, and check cause files."""

from pathlib import Path

import click

from bot.errors import InputError


@click.group("causes")
def command() -> None:
    """List causes, and check cause files.

    \b
    Example:
      trainmedic causes check .github/trainmedic/*.yaml
    """


@command.command("list")
def list_causes() -> None:
    """Print the kind, id and title of every built-in cause.

    \b
    Example:
      trainmedic causes list | grep gpu-oom
    """
    from knowledge.causes.catalogue import Catalogue

    for cause in Catalogue().causes.values():
        click.echo(f"{cause.kind}\t{cause.id}\t{cause.title}")


@command.command()
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
def check(files: tuple[Path, ...]) -> None:
    """Validate FILES, or else the built-in causes, and run their examples. Exits with 1 if one fails.

    \b
    Example:
      trainmedic causes check .github/trainmedic/ours.yaml
    """
    from bot.cli.sources import read_text
    from knowledge.causes.catalogue import Catalogue
    from knowledge.causes.examples import failed_examples
    from knowledge.causes.files import CauseFileError

    try:
        catalogue = Catalogue({str(path): read_text(str(path)) for path in files})
    except CauseFileError as error:
        raise InputError(str(error)) from error
    causes = [catalogue.causes[name] for name in sorted(catalogue.own if files else catalogue.causes)]
    failures = [failure for cause in causes for failure in failed_examples(cause, catalogue)]
    for failure in failures:
        click.echo(failure)
    click.echo(f"{len(causes)} causes checked, {len(failures)} examples failed.")
    if failures:
        raise SystemExit(1)
