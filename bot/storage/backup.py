"""Copying a SQLite database that is in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.errors import InputError


def back_up(database: Path, target: Path) -> None:
    """Write one moment's state to a new file that only its owner can read, whole or not at all."""
    if not database.is_file():
        raise InputError(f"there is no database at {database}: set TRAINMEDIC_HOME as the server has it")
    if target.exists():
        raise InputError(f"{target} exists, and a backup overwrites nothing: name a new file")
    if not target.parent.is_dir():
        raise InputError(f"there is no folder {target.parent} to put the backup in")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
        draft = Path(folder).absolute() / "draft.db"
        draft.touch(mode=0o600)
        try:
            with closing(sqlite3.connect(database, timeout=30)) as source:
                # It only reads, so the server goes on writing. Deleted rows are left behind.
                source.execute("VACUUM INTO ?", [str(draft)])
        except sqlite3.Error as error:
            raise InputError(f"cannot copy {database} to {target}: {error}") from None
        with draft.open("rb") as written:
            os.fsync(written.fileno())
        draft.rename(target)
