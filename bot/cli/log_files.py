"""The logs among the files and folders that the command line is given."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from bot.attachments.log_names import LOG, in_natural_order, sort_of
from bot.cli.sources import read_text
from bot.errors import InputError
from classifier.additions import from_file
from classifier.report import Addition

MAX_FILES = 10_000
# Anything larger that is not named like a log is a data set.
_MAX_OTHER_BYTES = 16 * 1024 * 1024
_NOT_OUTPUT = ("site-packages", "node_modules", "__pycache__")


def read_log_files(sources: Sequence[str]) -> list[Addition]:
    """Files come in the order given, and those of a folder from the oldest to the newest.

    One that cannot be read is skipped with a note, since `logs/*` takes in checkpoints too. One that does not
    exist is a mistake.
    """
    paths: list[str] = []
    for source in sources:
        if source != "-" and not Path(source).exists():
            raise InputError(f"cannot read {source}: No such file or directory")
        paths += _in_folder(Path(source)) if Path(source).is_dir() else [source]
    additions, notes = [], []
    for path in dict.fromkeys(paths):
        try:
            if (text := read_text(path)) and not text.isspace():
                additions.append(from_file(path, text))
        except InputError as error:
            notes.append(str(error))
    if not additions:
        reason = notes[0] if notes else "name the files, if they do not end in .log, .out, .err or .txt"
        raise InputError(f"no log in {', '.join(sources[:3])}: {reason}")
    for note in notes:
        click.echo(f"Skipped: {note}", err=True)
    return additions


def _in_folder(folder: Path) -> list[str]:
    found: list[tuple[int, list[str], str]] = []
    for path in _files(folder):
        if (sort := sort_of(path.name)) is None or not path.is_file():
            continue
        status = path.stat()
        if sort == LOG or status.st_size <= _MAX_OTHER_BYTES:
            found.append((int(status.st_mtime), in_natural_order(str(path)), str(path)))
        if len(found) > MAX_FILES:
            raise InputError(f"{folder} holds more than {MAX_FILES} text files; name the folder of one run")
    return [path for *_, path in sorted(found)]


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in _NOT_OUTPUT]
        yield from (Path(parent, name) for name in names)
