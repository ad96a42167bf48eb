"""trainmedic config"""

import json
from pathlib import Path

import click

from bot.errors import InputError


@click.group("config")
def command() -> None:
    """Check a repository's .github/trainmedic.toml. docs/reference.md lists its keys.

    \b
    Example:
      trainmedic config check
    """


@command.command("check")
@click.argument("file", default=".", type=click.Path(allow_dash=True, path_type=Path))
def check(file: Path) -> None:
    """Read FILE as the bot would, and print what it sets. Exits with 2 if the bot could not use it.

    FILE may be a checkout, or - for standard input. By default it is the checkout in this folder.

    \b
    Example:
      trainmedic config check .github/trainmedic.toml
    """
    from bot.repository.config.file import MOST_BYTES, PATH, parse_config

    path = file / PATH if file.is_dir() else file
    try:
        with click.open_file(str(path), "rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        hint = ". The bot needs none; to check a file elsewhere, name it" if file.is_dir() else ""
        raise InputError(f"cannot read {path}: {error.strerror}{hint}") from None
    name = "standard input" if str(path) == "-" else str(path)
    config = parse_config(data, name)
    values = config.model_dump(mode="json", exclude_unset=True, exclude={"repro"})
    if config.repro.profiles:
        values["repro profiles"] = list(config.repro.profiles)
    click.echo(f"{name} is valid.")
    for key, value in values.items():
        click.echo(f"  {key}: {json.dumps(value, ensure_ascii=False)}")


@command.command("schema")
def schema() -> None:
    """Print the file's JSON Schema, for an editor.

    \b
    Example:
      trainmedic config schema > .github/trainmedic.schema.json
    """
    from bot.repository.config.schema import config_schema

    click.echo(config_schema(), nl=False)
