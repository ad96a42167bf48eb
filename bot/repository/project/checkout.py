"""Reading a project from a folder, as it is or as it was."""

import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from bot.repository.project.git import Clone
from bot.repository.project.selection import Selection, is_foreign
from knowledge.project.project import Project
from knowledge.project.snapshot import Snapshot

COMMITS_SHOWN = 3
# A checkout may also hold a data set.
_MOST_ENTRIES = 300_000


def read_checkout(folder: Path, known_good: Mapping[str, str]) -> Project:
    """The files as they are on disk, with the tags and commits that git knows."""
    return _project(Clone(folder), read_files(folder), known_good)


class Timeline:
    """A clone's project as it stood at earlier times. The folder's own files are neither read nor changed."""

    def __init__(self, folder: Path, known_good: Mapping[str, str]) -> None:
        self._clone, self._known_good = Clone(folder), known_good
        # Issues come in order, and several are often filed at one commit.
        self._files_at = lru_cache(1)(_read_commit)

    def has(self, moment: str | None) -> bool:
        return bool(moment and self._clone.before(moment))

    def at(self, moment: str | None) -> Project | None:
        """None before the first commit that the clone has."""
        if not moment or not (clone := self._clone.before(moment)):
            return None
        return _project(clone, self._files_at(clone), self._known_good, moment)


def _project(
    clone: Clone, files: Mapping[str, str], known_good: Mapping[str, str], moment: str | None = None
) -> Project:
    name, web_url = clone.origin() or (clone.folder.resolve().name, None)
    commits = clone.commits(web_url)
    times = {commit.key.removeprefix("commit/"): commit.at or "" for commit in commits}
    snapshot = Snapshot(files, name, next(iter(times), None), web_url, clone.releases(web_url, moment), times)
    touching = partial(clone.commits, web_url, most=COMMITS_SHOWN)
    return replace(Project.of(snapshot, commits), known_good=known_good, commits_touching=touching)


def _read_commit(clone: Clone) -> dict[str, str]:
    selection = Selection()
    tree = sorted(clone.tree(), key=lambda blob: (blob.path.count("/"), blob.path))
    wanted = [b for b in tree if not b.path.startswith("build/") and selection.admits(b.path, b.size)]
    for blob, data in clone.contents(wanted):
        selection.add(blob.path, data)
    return selection.files


def read_files(root: Path) -> dict[str, str]:
    """The shallowest first. Links are not followed, and what cannot be read is left out."""
    selection, folders, seen = Selection(), [""], 0
    for folder in folders:
        try:
            entries = sorted(os.scandir(root / folder), key=lambda entry: entry.name)
        except OSError:
            continue
        if folder and any(entry.name in ("pyvenv.cfg", "conda-meta") for entry in entries):
            continue
        for entry in entries:
            path = folder + entry.name
            with suppress(OSError):
                if entry.is_dir(follow_symlinks=False):
                    folders += [] if is_foreign(entry.name) or path == "build" else [f"{path}/"]
                elif stat.S_ISREG((status := entry.stat(follow_symlinks=False)).st_mode) and selection.admits(
                    path, status.st_size
                ):
                    selection.add(path, Path(entry).read_bytes())
        if (seen := seen + len(entries)) > _MOST_ENTRIES:
            break
    return selection.files
