"""trainmedic backup"""

from pathlib import Path

import click

from bot.errors import InputError
from bot.settings import read_settings


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Copy the SQLite database to a new FILE. It is safe while the server runs, which `cp` is not.

    docs/operating.md tells how to restore it, and how to back up PostgreSQL.

    \b
    Example:
      trainmedic backup trainmedic-$(date +%F).db
    """
    import sqlalchemy as sa

    from bot.storage.backup import back_up

    url = read_settings().database_url
    if not url.startswith("sqlite"):
        raise InputError("this backs up SQLite. For PostgreSQL, run pg_dump --format=custom on the database")
    back_up(Path(str(sa.make_url(url).database)), file)
    click.echo(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB).")
