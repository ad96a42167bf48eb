"""Removing what is kept of a project."""

from pathlib import Path

import sqlalchemy as sa

from bot.repository.project.file_store import FileStore
from bot.storage.changes import forget_changes
from bot.storage.trackers import tracker_named


def forget_project(home: Path, engine: sa.Engine, name: str) -> None:
    """Call it while the repository's tracker is still there."""
    for repository_id in filter(None, {*forget_changes(engine, name), tracker_named(engine, name)}):
        FileStore(home).forget(repository_id)
