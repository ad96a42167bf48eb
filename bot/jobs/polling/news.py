"""Turning what has changed in a repository into the events that webhooks would have brought.

There is no event for what has been heard of already. The backlog and an edited command get an event that only
the archive acts on. A stale command, and a report that has waited for days, are parked for the operator.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from bot.github.changes import Changed
from bot.github.client import GitHub
from bot.github.errors import Refused, sorted_errors
from bot.github.objects import FullComment, FullIssue, HistoryEntry
from bot.issues.events import is_as_written
from bot.issues.invocation import parse_command
from bot.jobs import sightings
from bot.jobs.intake import Intake
from bot.jobs.polling.survey import Target
from bot.storage.posts import PostKey, get_post
from bot.storage.watched import Sighting, Watched, add_sightings, get_sighting

log = logging.getLogger(__name__)

# None of GitHub's: something has changed, and a list does not say what.
_FOR_THE_ARCHIVE = "issues.changed"
# Whether a later answer is still of use is for the operator to say.
_RECENT_DAYS = 3


@dataclass(frozen=True)
class News:
    """One reading of one repository. If it is cut short, the next carries on."""

    engine: sa.Engine
    intake: Intake
    github: GitHub
    target: Target
    watched: Watched
    # By GitHub's clock.
    now: float
    # How old a command may be.
    fresh_seconds: float
    # The issues that have just come from another repository, with their comments.
    _moved_here: set[int] = field(default_factory=set)

    def tell(self, issues: Sequence[Changed[FullIssue]], comments: Sequence[Changed[FullComment]]) -> None:
        for issue in issues:
            if issue.post.pull_request is None:
                self._tell_of_issue(issue)
        homes: dict[int, Changed[FullIssue] | None] = {issue.post.number: issue for issue in issues}
        for comment in comments:
            number = comment.post.issue_number
            if self._is_known(sightings.comment_text(comment.post)):
                continue
            if number not in homes:
                homes[number] = self._read_issue(number)
                if (home := homes[number]) and home.post.pull_request is None:
                    self._tell_of_issue(home)
            if (home := homes[number]) and home.post.pull_request is None:
                self._tell_of_comment(home, comment)
        for home in filter(None, homes.values()):
            if home.post.pull_request is None and not self._is_known(seen := sightings.any_change(home.post)):
                self._send(_FOR_THE_ARCHIVE, seen, home)

    def _tell_of_issue(self, changed: Changed[FullIssue]) -> None:
        issue = changed.post
        opening, text, state = sightings.opening(issue), sightings.text(issue), sightings.state(issue)
        if self._is_ours(issue) and not self._last(opening):
            if self._was_transferred(issue):
                self._moved_here.add(issue.number)
            changes = {"old_issue": {"id": issue.id}} if issue.number in self._moved_here else None
            is_late = issue.created_at.timestamp() < self.now - _RECENT_DAYS * 86_400
            is_unanswered = issue.state == "open" and not changes and not self._is_answered(issue)
            expired = f"it was opened over {_RECENT_DAYS} days before the bot heard of it"
            if is_late and not is_unanswered:
                self._note(*sightings.all_of(issue)[:-1])
            else:
                self._send("issues.opened", opening, changed, expired if is_late else None, changes=changes)
            return
        # With nothing to compare it with, the text is news only where there is an answer to keep true.
        could_be_news = (self._last(text) and not self._is_backlog(issue)) or self._is_answered(issue)
        if could_be_news and not self._is_known(text):
            self._send("issues.edited", text, changed, changes={"body": {}})
        if not self._is_known(state) and (self._last(state) or issue.state == "closed"):
            self._send("issues.closed" if issue.state == "closed" else "issues.reopened", state, changed)
        self._note(text, state)

    def _tell_of_comment(self, home: Changed[FullIssue], changed: Changed[FullComment]) -> None:
        comment, seen = changed.post, sightings.comment_text(changed.post)
        is_new = self._is_ours(comment) and not self._last(seen)
        is_command = is_new and parse_command(comment.body or "") is not None
        is_old = (
            home.post.number in self._moved_here or comment.updated_at.timestamp() < self.watched.served_from
        )
        if is_old or (not is_command and self._would_wake(home.post, comment)):
            name = _FOR_THE_ARCHIVE
        elif not is_new:
            name = "issue_comment.edited"
        elif is_command and not is_as_written(comment):
            reason = "it was edited, and whoever edited it may have added the command"
            log.info(
                "%s#%d: comment %d is not run: %s", self.watched.name, home.post.number, comment.id, reason
            )
            name = _FOR_THE_ARCHIVE
        else:
            name = "issue_comment.created"
        is_stale = is_command and self.now - comment.created_at.timestamp() > self.fresh_seconds
        expired = "the command is stale" if is_stale else None
        self._send(name, seen, home, expired, comment=changed.json, sender=changed.json.get("user"))

    def _is_ours(self, post: FullIssue | FullComment) -> bool:
        """Whether it was written while the repository was served, and lately or since the last reading."""
        since = min(self.now - _RECENT_DAYS * 86_400, self.watched.read_to)
        return post.created_at.timestamp() >= max(self.watched.served_from, since)

    def _is_backlog(self, issue: FullIssue) -> bool:
        return issue.created_at.timestamp() <= self.watched.served_from

    def _would_wake(self, issue: FullIssue, comment: FullComment) -> bool:
        """A reporter's follow-up gets an unanswered issue its answer, which the backlog must not get."""
        return comment.user == issue.user and self._is_backlog(issue) and not self._is_answered(issue)

    def _is_answered(self, issue: FullIssue) -> bool:
        return (
            get_post(self.engine, PostKey(self.watched.id, issue.number, "diagnosis")).comment_id is not None
        )

    def _was_transferred(self, issue: FullIssue) -> bool:
        try:
            history = self.github.pages(
                f"/repos/{self.watched.name}/issues/{issue.number}/events", HistoryEntry
            )
        except Refused:
            return False
        return any(entry.event == "transferred" for entry in history)

    def _read_issue(self, number: int) -> Changed[FullIssue] | None:
        """None for one that is gone, or in another repository by now."""
        path = f"/repos/{self.watched.name}/issues/{number}"
        try:
            json = self.github.request("GET", path, dict[str, Any])
        except Refused as error:
            if error.status in (404, 410):
                return None
            raise
        with sorted_errors(f"GET {path}"):
            issue = FullIssue.model_validate(json)
        return Changed(issue, json) if issue.repository in (None, self.watched.name) else None

    def _send(
        self,
        name: str,
        seen: Sighting,
        issue: Changed[FullIssue],
        expired: str | None = None,
        **parts: object,
    ) -> None:
        """Intake notes the sighting in the transaction that stores the event, so it is sent once."""
        # A list does not say who made a change. As a rule it is the author.
        parts = {"issue": issue.json, "sender": issue.json.get("user"), **parts}
        version = f"-{sightings.digest(seen.version, seen.changed_at)}" if seen.version else ""
        guid = f"poll-{self.watched.id}-{seen.subject.replace(' ', '-')}{version}"
        self.intake.accept(guid, name, self.target.payload(name, **parts), expired)

    def _last(self, seen: Sighting) -> Sighting | None:
        with self.engine.connect() as connection:
            return get_sighting(connection, self.watched.id, seen.subject)

    def _is_known(self, seen: Sighting) -> bool:
        """A list can be behind the webhooks."""
        last = self._last(seen)
        return last is not None and (last.version == seen.version or last.changed_at > seen.changed_at)

    def _note(self, *seen: Sighting) -> None:
        if news := [sighting for sighting in seen if not self._is_known(sighting)]:
            with self.engine.begin() as connection:
                add_sightings(connection, self.watched.id, news)
