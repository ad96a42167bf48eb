"""What set-up steps have made, kept by everything that they could see.

A step is shown only its inputs, so a pull request cannot plant something that another commit would then use.
"""

import fcntl
import hashlib
import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import IO

from bot.runner.config import RunnerConfig
from bot.runner.control import Control
from bot.runner.errors import SetupError
from bot.runner.instruments.disk import folder_bytes
from bot.runner.protocol import Job
from bot.runner.source import place, walk
from bot.runner.workspace import private_folder, remove_tree, try_lock

# Holds the entry's size. It is written last, and touched at each use.
_COMPLETE = "complete"
# Those that a set-up step can write.
FOLDERS = ("source", "home", "setup")


@dataclass(frozen=True)
class Entry:
    folder: Path
    lock: IO[str]

    @property
    def is_complete(self) -> bool:
        return (self.folder / _COMPLETE).exists()

    def begin(self, source: Path, inputs: Sequence[Path]) -> None:
        remove_tree(self.folder)
        make_folders(self.folder)
        for path in inputs:
            target = self.folder / "source" / path.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            place(path, target)

    def complete(self) -> None:
        (self.folder / _COMPLETE).write_text(str(folder_bytes([self.folder])))
        fcntl.flock(self.lock, fcntl.LOCK_SH)


def make_folders(folder: Path) -> None:
    for name in FOLDERS:
        (folder / name).mkdir(parents=True)


def find_inputs(source: Path, patterns: Sequence[str]) -> list[Path]:
    paths = list(walk(source))
    # Without the profiles, or each edit of a command would install everything again.
    found = set() if patterns else {*paths} - {source / ".github/trainmedic.toml"}
    for pattern in patterns:
        plain = str(PurePosixPath(pattern))
        forms = [form + ending for form in {plain, plain.replace("**/", "")} for ending in ("", "/*")]
        matched = {p for p in paths if any(fnmatchcase(str(p.relative_to(source)), form) for form in forms)}
        if not matched:
            raise SetupError(f"the set-up step's input {pattern} matches no file at this commit")
        found |= matched
    return [path for path in paths if path in found]


def cache_key(job: Job, source: Path, inputs: Sequence[Path], surroundings: str) -> str:
    seen = job.model_dump_json(include={"repository", "setup", "variables", "mounts"})
    digest = hashlib.sha256(repr((seen, surroundings)).encode())
    for path in inputs:
        mode, content = path.lstat().st_mode, ""
        if stat.S_ISLNK(mode):
            content = str(path.readlink())
        elif stat.S_ISREG(mode):
            with path.open("rb") as file:
                content = hashlib.file_digest(file, "sha256").hexdigest()
        digest.update(
            ascii((str(path.relative_to(source)), stat.S_IFMT(mode), mode & 0o100, content)).encode()
        )
    return digest.hexdigest()[:32]


@contextmanager
def open_entry(key: str, config: RunnerConfig, control: Control) -> Iterator[Entry]:
    """A complete entry that stays while it is in use, or an incomplete one that nobody else is building."""
    cache = private_folder(config.folder / "cache")
    with (cache / f"{key}.lock").open("a+") as lock:
        entry = Entry(cache / key, lock)
        while True:
            was_complete = entry.is_complete
            if (
                try_lock(lock, fcntl.LOCK_SH if was_complete else fcntl.LOCK_EX)
                and entry.is_complete == was_complete
            ):
                break
            control.pause(0.2)
        try:
            yield entry
        finally:
            if entry.is_complete:
                os.utime(entry.folder / _COMPLETE)
            else:
                remove_tree(entry.folder)
            fcntl.flock(lock, fcntl.LOCK_UN)
            _evict(cache, config.limits.cache)


def _evict(cache: Path, most_bytes: int) -> None:
    """Remove unfinished entries, and the least recently used of those that do not fit."""
    entries = []
    for folder in filter(Path.is_dir, cache.iterdir()):
        try:
            entries.append(
                ((folder / _COMPLETE).stat().st_mtime, int((folder / _COMPLETE).read_text()), folder)
            )
        except (OSError, ValueError):
            entries.append((0, most_bytes + 1, folder))
    total = 0
    for _, size, folder in sorted(entries, reverse=True):
        if (total := total + size) > most_bytes:
            with folder.with_suffix(".lock").open("a") as lock:
                if try_lock(lock):
                    (folder / _COMPLETE).unlink(missing_ok=True)
                    remove_tree(folder)
