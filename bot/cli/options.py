"""The options and the types that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from bot.github.names import check_repository_name

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

repository_argument = click.argument("repository", type=check_repository_name, metavar="OWNER/REPO")


def repo_option(help: str) -> Callable[[Any], Any]:
    return click.option("--repo", type=check_repository_name, metavar="OWNER/REPO", help=help)


def project_option(help: str, default: str | None = None) -> Callable[[Any], Any]:
    checkout = click.Path(exists=True, file_okay=False, path_type=Path)
    return click.option("--project", type=checkout, default=default, metavar="DIR", help=help)


def runner_config_option(name: str, help: str) -> Callable[[Any], Any]:
    return click.option(name, type=FILE, envvar="TRAINMEDIC_RUNNER_CONFIG", help=help)
