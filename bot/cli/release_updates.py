"""Updating the release index at the command line."""

import ast
import logging
import subprocess
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

import click
from packaging.utils import InvalidName, canonicalize_name
from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import track

from bot.errors import InputError
from bot.repository.knowledge import RELEASES_FOLDER, release_index
from knowledge.releases.distribution import UnreadableDistribution
from knowledge.releases.fetching import FetchError, File, PackageIndex
from knowledge.releases.updating import update_library


def update_releases(packages: Sequence[str], index_url: str | None, home: Path) -> None:
    """A library that fails does not hold up the others."""
    try:
        names = [str(canonicalize_name(package, validate=True)) for package in packages]
    except InvalidName as error:
        raise InputError(f"{error}: give a package's name alone, such as transformers") from error
    # unearth only logs why it could not read a page.
    logging.basicConfig(format="%(message)s")
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    index = release_index()
    source = PackageIndex(index_url or _pips_index(), user_cache_path("trainmedic") / "releases")
    failed = []
    for name in dict.fromkeys(names or index.names):
        try:
            added = update_library(name, index, source, home / RELEASES_FOLDER, partial(_shown, name))
        except (FetchError, UnreadableDistribution) as error:
            click.echo(error, err=True)
            failed.append(name)
        else:
            click.echo(f"{name}: {'added ' + ', '.join(added) if added else 'up to date'}")
    if failed:
        raise InputError(f"not updated: {', '.join(failed)}")


def _shown(name: str, files: Sequence[File]) -> Iterable[File]:
    console = Console(stderr=True)
    if console.is_terminal:
        yield from track(files, name, console=console, transient=True)
        return
    for number, file in enumerate(files, 1):
        click.echo(f"{name}: reading {file.version} ({number} of {len(files)})", err=True)
        yield file


def _pips_index() -> str | None:
    """From pip's configuration files."""
    listed = subprocess.run(
        [sys.executable, "-P", "-m", "pip", "config", "list"], capture_output=True, text=True
    )
    options = dict(line.partition("=")[::2] for line in listed.stdout.splitlines())
    given = (options.get(f"{section}.index-url") for section in ("install", "global"))
    return next((str(ast.literal_eval(url)) for url in given if url), None)
