"""What each event means for polling: which news it has brought, and where the bot's welcome has ended."""

from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel, ValidationError

from bot.github.objects import Comment, Id, Installation, Issue
from bot.jobs.sightings import told_by
from bot.storage.watched import add_sightings, stop_watching, stop_watching_installation

# An "unsuspend" or an "added" follows a gap, whose start may have gone unheard.
_STOPS_WATCHING = ("installation.deleted", "installation.suspend", "installation.unsuspend")


class _Repository(BaseModel):
    id: Id


class _Payload(BaseModel):
    repository: _Repository | None = None
    repositories_added: list[_Repository] = []
    repositories_removed: list[_Repository] = []
    installation: Installation | None = None
    issue: Issue | None = None
    comment: Comment | None = None


def note_event(connection: sa.Connection, name: str, payload: dict[str, Any]) -> None:
    """Call it in the transaction that stores the event. A payload of the wrong shape is passed over."""
    event = name.partition(".")[0]
    if event not in ("issues", "issue_comment", "installation", "installation_repositories", "repository"):
        return
    try:
        told = _Payload.model_validate(payload)
    except ValidationError:
        return
    if name in _STOPS_WATCHING and told.installation:
        stop_watching_installation(connection, told.installation.id)
    elif event == "installation_repositories":
        stop_watching(connection, [r.id for r in told.repositories_added + told.repositories_removed])
    elif name == "repository.deleted" and told.repository:
        stop_watching(connection, [told.repository.id])
    elif told.repository and told.issue and told.issue.pull_request is None:
        add_sightings(connection, told.repository.id, told_by(name, told.issue, told.comment))
