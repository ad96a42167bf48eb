"""The earlier versions of an issue and its comments, which its stored deliveries hold."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa

from bot.github.objects import CommentEvent, IssueEvent, User
from bot.issues.invocation import parse_command
from bot.issues.redaction import Redaction, removed_words
from bot.masking import mask_payload
from bot.repro.erasing import erase_runs, reporters_text
from bot.repro.run import Run
from bot.storage.deliveries import APPROVAL, Delivery, Status, of_repository
from bot.storage.quotes import change_replies
from bot.storage.tables import deliveries
from classifier.credentials import Secrets, mask_secrets
from knowledge.archive.withdrawals import takes_back, words_of


@dataclass(frozen=True)
class Version:
    """What one post once said."""

    # None for the issue's own title and body.
    comment_id: int | None
    author: User | None
    text: str


def stored_versions(engine: sa.Engine, event: IssueEvent) -> set[Version]:
    with engine.connect() as connection:
        return {version for row in _stored(connection, event) for version in _versions(row.payload)}


def erase_earlier_versions(engine: sa.Engine, event: IssueEvent, delivery: Delivery) -> None:
    """Call it when the job of an edit or a deletion is done, since that job needs them."""
    comment_id = event.comment.id if isinstance(event, CommentEvent) else None
    text = "" if delivery.arrival.event == "issue_comment.deleted" else event.text
    versions = stored_versions(engine, event)
    old = [one.text for one in versions if one.comment_id == comment_id and takes_back(one.text, text)]
    if not old:
        return
    removed = removed_words(old, [event.issue.text, text])
    with engine.begin() as connection:
        earlier = {row.id for row in _stored(connection, event) if _origin(row) < delivery.id}
        change_replies(connection, deliveries.c.id.in_(earlier), Redaction(removed).apply)
        erase_runs(connection, *event.issue_key, partial(_has_lost_text, event, versions, removed))
        for row in _stored(connection, event):
            if row.id == delivery.id or (row.id in earlier and not _needs_its_text(row)):
                changes = _without(row, event, comment_id, text)
                kept = deliveries.update().filter_by(id=row.id).where(deliveries.c.payload.is_not(None))
                connection.execute(kept.values(changes))


def mask_stored_versions(engine: sa.Engine, event: IssueEvent, secrets: Secrets) -> None:
    """A delivery holds only some posts, and another may name a secret that stands in them."""
    if not secrets:
        return
    with engine.begin() as connection:
        change_replies(connection, _is_on_issue(event), partial(mask_secrets, secrets=secrets))
        erase_runs(connection, *event.issue_key, partial(_holds_a_secret, secrets))
        for row in _stored(connection, event):
            if (payload := mask_payload(row.payload, secrets)) != row.payload:
                kept = deliveries.update().filter_by(id=row.id).where(deliveries.c.payload.is_not(None))
                connection.execute(kept.values(payload=payload))


def _has_lost_text(event: IssueEvent, versions: Set[Version], removed: Set[str], run: Run) -> bool:
    """Only the reporter's posts and the run's command count, or anyone could stop a run with its words."""
    comment = event.comment if isinstance(event, CommentEvent) else None
    if comment and run.post.purpose == f"command-{comment.id}" and not run.plan.script_hash:
        return not removed.isdisjoint(words_of(run.plan.script or ""))
    reporter = event.issue.user.id if event.issue.user else None
    if comment and comment.user and comment.user.id != reporter:
        return False
    theirs = (one for one in versions if one.author and one.author.id == reporter)
    others = (one.text for one in theirs if one.comment_id not in (None, comment and comment.id))
    return bool(removed & words_of(reporters_text(run.plan)) - words_of("\n".join(others)))


def _holds_a_secret(secrets: Secrets, run: Run) -> bool:
    text = f"{run.plan.script or ''}\n{reporters_text(run.plan)}"
    return mask_secrets(text, secrets) != text


def _without(row: sa.Row[Any], event: IssueEvent, comment_id: int | None, text: str) -> dict[str, Any]:
    payload, comment = dict(row.payload), row.payload.get("comment") or {}
    if comment_id == comment.get("id") and payload.get("changes"):
        payload["changes"] = {"old_issue": payload["changes"].get("old_issue")}
    if comment_id is None:
        payload["issue"] = payload["issue"] | {"title": event.issue.title, "body": event.issue.body}
    elif comment_id == comment.get("id") and takes_back(comment.get("body") or "", text):
        # Not the new text, which a retry would take for a command that its author gave.
        payload["comment"] = comment | {"body": ""}
        if row.status == Status.PREVIEWED:
            reason = "the comment was changed or deleted"
            return {"payload": payload, "status": Status.SKIPPED, "reason": reason, "reply": None}
    return {"payload": payload}


def _origin(row: sa.Row[Any]) -> int:
    """The delivery that brought its text. An approval has a copy of its preview's."""
    return int(row.payload["approved"]["delivery"] if row.event == APPROVAL else row.id)


def _needs_its_text(row: sa.Row[Any]) -> bool:
    """A command works on the issue as it stood, and an edit or a deletion on the text that it removed."""
    is_command = parse_command((row.payload.get("comment") or {}).get("body") or "") is not None
    is_unfinished = row.status in (Status.QUEUED, Status.FAILED)
    return is_unfinished and (is_command or row.event.endswith((".edited", ".deleted")))


def _stored(connection: sa.Connection, event: IssueEvent) -> list[sa.Row[Any]]:
    columns = deliveries.c
    query = sa.select(columns.id, columns.event, columns.status, columns.payload)
    return list(connection.execute(query.where(_is_on_issue(event), columns.payload.is_not(None))))


def _is_on_issue(event: IssueEvent) -> sa.ColumnElement[bool]:
    repository = event.repository
    return (deliveries.c.issue_number == event.issue.number) & of_repository(
        repository.full_name, repository.id
    )


def _versions(payload: dict[str, Any]) -> Iterator[Version]:
    event = IssueEvent.model_validate(payload)
    latest = Version(None, event.issue.user, event.text)
    yield latest
    if "comment" in payload:
        comment = CommentEvent.model_validate(payload).comment
        yield (latest := Version(comment.id, comment.user, comment.body or ""))
    if old := event.changes and event.changes.old_text:
        yield Version(latest.comment_id, latest.author, old)
