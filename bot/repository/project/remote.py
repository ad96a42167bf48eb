"""Reading a project through GitHub. While its default branch stands still, that takes one request."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import sqlalchemy as sa

from bot.github.client import GitHub
from bot.github.errors import GitHubError, Refused
from bot.github.objects import Repository
from bot.repository.project.checkout import COMMITS_SHOWN
from bot.repository.project.download import TooLarge, download_files
from bot.repository.project.file_store import FileStore, StoredFiles
from bot.repository.project.history import RemoteHistory
from bot.settings import Settings
from bot.storage.changes import load_changes
from knowledge.project.changes import Change
from knowledge.project.project import Project
from knowledge.project.snapshot import Release, Snapshot

T = TypeVar("T")

# A release needs no push, so the history is read again after this long.
FRESH_SECONDS = 300
_PULL_PAGES = 3
_MOST_KEPT_CHARACTERS = 64 * 2**20
_MOST_KEPT = 30


@dataclass(frozen=True)
class Reading:
    # None for a repository that is empty, or that the bot may not read.
    project: Project | None
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Kept:
    project: Project
    stored: StoredFiles
    warnings: tuple[str, ...]
    read_at: float
    size: int


# By data folder and repository id, the least recently used first.
_kept: dict[tuple[object, int], _Kept] = {}
_locks: defaultdict[tuple[object, int], threading.Lock] = defaultdict(threading.Lock)
_guard = threading.Lock()


def read_project(
    settings: Settings, engine: sa.Engine, github: GitHub, repository: Repository, *, refresh: bool = False
) -> Reading:
    """A refusal becomes a warning, and a passing failure is raised. `refresh` rereads the history."""
    history, key = (
        RemoteHistory(github, engine, repository.id, repository.full_name),
        (settings.home, repository.id),
    )
    try:
        if not (head := history.commits(1)):
            return Reading(None)
        with _guard:
            lock = _locks[key]
        # A burst of reports shares one download.
        with lock:
            kept = _kept.get(key)
            if kept and (f"commit/{kept.stored.commit}", kept.project.snapshot.name) != (
                head[0].key,
                history.name,
            ):
                kept = None
            if not kept or refresh or time.monotonic() - kept.read_at > FRESH_SECONDS:
                kept = _read(settings, history, head[0].key.removeprefix("commit/"), kept)
            _keep(key, kept)
    except Refused as error:
        if error.status == 401:
            raise
        return Reading(
            None, (f"the project's files are not read, which needs read access to Contents: {error}",)
        )
    return Reading(replace(kept.project, commits_touching=partial(_touching, history)), kept.warnings)


def _read(settings: Settings, history: RemoteHistory, commit: str, kept: _Kept | None) -> _Kept:
    stored = kept.stored if kept else _files(settings, history, commit)
    warnings = [stored.warning] if stored.warning else []

    def allowed(what: str, read: Callable[[], T], otherwise: T) -> T:
        try:
            return read()
        except Refused as error:
            if error.status == 401:
                raise
            warnings.append(f"{what} are not read: {error}")
            return otherwise

    commits = history.commits(100)
    releases: tuple[Release, ...] = allowed("the releases", history.archive_releases, ())
    allowed("the merged pull requests", partial(history.archive_pulls, _PULL_PAGES), 0)
    snapshot = Snapshot(
        stored.files,
        history.name,
        commit,
        f"{settings.github.web_url}/{history.name}",
        releases,
        {change.key.removeprefix("commit/"): change.at for change in commits if change.at},
    )
    changes = [*load_changes(history.engine, history.repository_id), *commits]
    project = Project.of(snapshot, changes, kept.project.files if kept else None)
    project.files.prepare()
    return _Kept(project, stored, tuple(warnings), time.monotonic(), sum(map(len, stored.files.values())))


def _files(settings: Settings, history: RemoteHistory, commit: str) -> StoredFiles:
    store = FileStore(settings.home)
    if stored := store.get(history.repository_id, commit):
        return stored
    try:
        selection = download_files(history.github, settings.github, history.name, commit)
        over = (
            f"{selection.left_out} of the project's files are over the size limits"
            if selection.left_out
            else None
        )
        stored = StoredFiles(commit=commit, files=selection.files, warning=over)
    except TooLarge as limit:
        stored = StoredFiles(commit=commit, files={}, warning=f"the project's files are not read: {limit}")
    store.put(history.repository_id, stored)
    return stored


def _keep(key: tuple[object, int], kept: _Kept) -> None:
    with _guard:
        _kept.pop(key, None)
        _kept[key] = kept
        while len(_kept) > _MOST_KEPT or (
            len(_kept) > 1 and sum(other.size for other in _kept.values()) > _MOST_KEPT_CHARACTERS
        ):
            del _kept[next(iter(_kept))]


def _touching(history: RemoteHistory, path: str) -> list[Change]:
    try:
        return history.commits(COMMITS_SHOWN, path)
    except GitHubError:
        # The regression is worth flagging without them.
        return []
