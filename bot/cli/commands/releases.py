"""trainmedic releases"""

import click

from bot.errors import InputError
from bot.repository.knowledge import release_index
from bot.settings import read_home


@click.group("releases")
def command() -> None:
    """Look up what each release of a library has, and add new releases.

    \b
    Example:
      trainmedic releases show transformers.EncoderDecoderCache
    """


@command.command("show")
@click.argument("name", required=False)
def show(name: str | None) -> None:
    """Print which releases have NAME. Without one, list the libraries.

    NAME is a full or a bare name, an argument as 'pandas.DataFrame.fillna(method)', or a library.

    \b
    Example:
      trainmedic releases show transformers.EncoderDecoderCache
    """
    from knowledge.releases.timeline import coverage, timeline

    index = release_index()
    if name is None or name in index.names:
        lines = [
            coverage(library) for one in ([name] if name else index.names) if (library := index.library(one))
        ]
    elif not (lines := timeline(name, index)):
        raise InputError(
            f"no release in the index is known to have {name!r}: give its full name, "
            "or add its library with `trainmedic releases update PACKAGE`"
        )
    click.echo("\n".join(lines))


@command.command("update")
@click.argument("packages", metavar="[PACKAGE]...", nargs=-1)
@click.option("--index-url", metavar="URL", envvar="PIP_INDEX_URL", help="The package index, if not pip's.")
def update(packages: tuple[str, ...], index_url: str | None) -> None:
    """Read the releases that are new, of each PACKAGE or of every library in the index.

    Nothing from them is built or run. If it is stopped, run it again to carry on.

    \b
    Example:
      trainmedic releases update transformers skorch
    """
    from bot.cli.release_updates import update_releases

    update_releases(packages, index_url, read_home())
