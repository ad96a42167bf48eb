"""Reading a project from a folder."""

import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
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
    clone = Clone(folder)
    name, web_url = clone.origin() or (folder.resolve().name, None)
    commits = clone.commits(web_url)
    times = {commit.key.removeprefix("commit/"): commit.at or "" for commit in commits}
    snapshot = Snapshot(
        _read_files(folder), name, next(iter(times), None), web_url, clone.releases(web_url), times
    )
    touching = partial(clone.commits, web_url, most=COMMITS_SHOWN)
    return replace(Project.of(snapshot, commits), known_good=known_good, commits_touching=touching)


def _read_files(root: Path) -> dict[str, str]:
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
