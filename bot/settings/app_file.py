"""The file in the data folder that holds the App's settings, under the names of their variables."""

import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from bot.errors import InputError

NAME = "github-app.json"


def read_app_file(home: Path) -> dict[str, str]:
    """Empty if `trainmedic setup` has not been run."""
    path = home / NAME
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises in a folder that may not be entered)
        return {}
    try:
        stored = json.loads(path.read_bytes())
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror}): run as the user who owns it") from None
    except ValueError:
        stored = None
    if not isinstance(stored, dict) or not all(isinstance(value, str) for value in stored.values()):
        # Nothing is quoted: it holds a key.
        raise InputError(
            f"{path} is not a JSON object of strings: mend it, or run `trainmedic setup --replace`"
        )
    return stored


def check_writable(home: Path) -> None:
    """GitHub hands out the key once, so trouble with the folder must show before it does."""
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_privately(home, {"room": " " * 8192}).unlink()
    except OSError as error:
        raise InputError(
            f"cannot write to the data folder {home} ({error.strerror}): set TRAINMEDIC_HOME"
        ) from None


def write_privately(folder: Path, variables: Mapping[str, str]) -> Path:
    """Write a file with a new name, for its owner's eyes alone, and see it onto the disk."""
    descriptor, name = tempfile.mkstemp(prefix="github-app-", suffix=".json", dir=folder)
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(json.dumps(dict(variables), indent=2) + "\n")
            file.flush()
            os.fsync(descriptor)
    except OSError:
        Path(name).unlink()
        raise
    return Path(name)


def put_in_place(written: Path, *, replace: bool) -> Path | None:
    """Make a written file the App's file, in one step. Returns where the earlier one is kept.

    Raises FileExistsError if there is an earlier one and `replace` is not set.
    """
    path, kept = written.with_name(NAME), None
    if replace and path.exists():
        kept = written.with_name(f"replaced-{written.name}")
        os.link(path, kept)
        written.replace(path)
    else:
        # Unlike a renaming, this fails if another setup has got there first.
        os.link(written, path)
        written.unlink()
    return kept
