"""A round of polling: which repositories are served now, and then the news of each.

Only what is written while a repository is served without a break is caught up on. Downtime is no break.
An uninstall, a suspension, a name that leaves TRAINMEDIC_REPOS and a switch from or to preview are.
"""

import logging
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

import sqlalchemy as sa

from bot.github.account import Account
from bot.github.changes import Changes, P, read_back
from bot.github.client import GitHub
from bot.github.errors import GitHubError, TryLater
from bot.github.objects import FullComment, FullIssue
from bot.github.pacing import Pacer
from bot.jobs import sightings
from bot.jobs.intake import Intake
from bot.jobs.polling.news import News
from bot.jobs.polling.survey import Survey, Surveyor, Target
from bot.jobs.polling.trackers import TrackerCheck
from bot.repository.sync.rounds import SECONDS_UNTIL_ABANDONED
from bot.settings import Settings
from bot.storage.deliveries import was_delivered
from bot.storage.trackers import get_tracker
from bot.storage.watched import (
    Watched,
    add_sightings,
    all_watched,
    drop_sightings,
    get_sighting,
    start_watching,
    stop_watching,
    update_watched,
)
from classifier.credentials import mask_credentials
from knowledge.archive.exclusions import known_private, note_visibility

log = logging.getLogger(__name__)

# Whoever gave an older command has stopped waiting for it. The time between polls is added.
FRESH_SECONDS = 600
# The share of the hourly requests that polls leave for answers. The archive's sync stops sooner.
_RESERVE = 0.1
_SIGHTINGS_SECONDS = 30 * 24 * 3600


def watch(settings: Settings, engine: sa.Engine) -> None:
    """Poll once. Only a failure of the database escapes. The queue keeps two calls from overlapping."""
    with Pacer(engine, gap=0).applied():
        _watcher(settings, engine).go_round()


class Watcher:
    """What it remembers between rounds only saves requests, and lines of the log."""

    def __init__(self, settings: Settings, engine: sa.Engine) -> None:
        self._settings, self._engine = settings, engine
        self._is_live = settings.preview_reason is None
        self._account, self._intake = Account(settings.github), Intake(settings, engine)
        self._surveyor = Surveyor(settings, self._account)
        self._tracker_check = TrackerCheck(engine, self._account)
        # Until when an installation's remaining requests are left for answers. A token counts as None.
        self._resting_until: dict[int | None, float] = {}
        # For each repository, the tags of its issues and its comments.
        self._tags: dict[int, tuple[str | None, str | None]] = {}
        self._troubles: set[str] = set()

    def go_round(self) -> None:
        troubles = {mask_credentials(trouble) for trouble in self._poll()}
        for trouble in sorted(troubles - self._troubles):
            log.warning("%s", trouble)
        self._troubles = troubles

    def _poll(self) -> Iterator[str]:
        """Yields what went wrong."""
        settings, watching = self._settings, self._still_watched()
        if not settings.github.has_credentials or not (settings.repos or settings.github.app):
            if settings.poll_seconds:
                yield "nothing is polled: that takes an App, or a token and TRAINMEDIC_REPOS"
            return
        if not settings.repos and not settings.poll_seconds:
            return
        try:
            survey = self._surveyor.survey()
        except GitHubError as error:
            yield f"nothing is polled, since the App's installations cannot be listed: {error}"
            return
        yield from survey.troubles
        yield from self._missing_names(survey, watching)
        for watched in watching.values():
            if watched.id not in survey.found and not survey.leaves_open(watched):
                self._lose(watched)
        for target in survey.found.values():
            name = target.repository.full_name
            try:
                self._poll_repository(target, watching.get(target.repository.id))
            except TryLater:
                yield f"polls of {name.partition('/')[0]} wait for GitHub's rate limit"
            except GitHubError as error:
                yield f"{name} cannot be polled: {error}"
            except sa.exc.OperationalError:
                raise
            except Exception:
                log.exception("%s cannot be polled: internal error", name)
        yield from self._tracker_check.check(survey)

    def _still_watched(self) -> dict[int, Watched]:
        with self._engine.begin() as connection:
            watching = all_watched(connection)
            broken = [
                w.id
                for w in watching.values()
                if w.is_live != self._is_live or not self._settings.serves(w.name)
            ]
            stop_watching(connection, broken)
            drop_sightings(connection, time.time() - _SIGHTINGS_SECONDS)
        return {number: watched for number, watched in watching.items() if number not in broken}

    def _missing_names(self, survey: Survey, watching: Mapping[int, Watched]) -> Iterator[str]:
        """A name is never followed: whoever a repository is handed to must not get the bot with it."""
        names = {number: target.repository.full_name for number, target in survey.found.items()}
        present = {name.lower() for name in names.values()}
        present |= {name.partition("/")[0] for name in present}
        renamed = survey.renamed | {w.name.lower(): names[w.id] for w in watching.values() if w.id in names}
        for listed in self._settings.repos - present:
            if listed not in renamed and not survey.unanswered:
                why = (
                    "the App is not installed there"
                    if self._settings.github.app
                    else "the token cannot see it"
                )
                yield f"{listed} is in TRAINMEDIC_REPOS and is not polled: it has another name now, or {why}"
        for old, new in renamed.items():
            if not self._settings.serves(new):
                yield f"{old} is now {new}, which is not served until TRAINMEDIC_REPOS lists it by that name"

    def _lose(self, watched: Watched) -> None:
        """The event stops the watching, and has the archive hide the repository's threads."""
        log.warning("%s is no longer polled: it is gone, or the bot was removed or suspended", watched.name)
        removed = {"id": watched.id, "full_name": watched.name, "private": True}
        installation = {"id": watched.installation_id} if watched.installation_id else None
        payload = {"action": "removed", "repositories_removed": [removed], "installation": installation}
        guid = f"poll-{watched.id}-removed-{watched.read_to:.0f}"
        self._intake.accept(guid, "installation_repositories.removed", payload)

    def _poll_repository(self, target: Target, watched: Watched | None) -> None:
        repository = target.repository
        watched = self._follow(target, watched)
        is_served = self._settings.serves(repository.full_name)
        if watched and (not is_served or watched.installation_id != target.installation_id):
            with self._engine.begin() as connection:
                stop_watching(connection, [watched.id])
            watched = None
        if not is_served:
            return
        with self._engine.begin() as connection:
            if repository.private != (repository.full_name.lower() in known_private(connection)):
                note_visibility(connection, repository.full_name, private=repository.private)
        if time.time() < self._resting_until.get(target.installation_id, 0):
            raise TryLater("the rest of the hour's requests is left for answers")
        if repository.has_issues and not repository.archived:
            with self._account.connect(repository.full_name, target.installation) as github:
                self._read(github, target, watched)
                self._resting_until[target.installation_id] = time.time() + github.seconds_until_spare(
                    _RESERVE
                )
        if self._settings.poll_seconds and self._settings.archives(repository.full_name):
            self._start_first_sync(target)

    def _follow(self, target: Target, watched: Watched | None) -> Watched | None:
        """Pass on a new name or a new visibility."""
        now = target.repository
        known = watched or get_tracker(self._engine, now.id)
        if known is None or (known.name, known.private) == (now.full_name, now.private):
            return watched
        guid = f"poll-{now.id}-repository-{sightings.digest(now.full_name, now.private, now.updated_at)}"
        action = "renamed" if known.name != now.full_name else "privatized" if now.private else "publicized"
        self._intake.accept(guid, f"repository.{action}", target.payload(f"repository.{action}"))
        if watched:
            watched = replace(watched, name=now.full_name, private=now.private)
            with self._engine.begin() as connection:
                update_watched(connection, watched)
        return watched

    def _read(self, github: GitHub, target: Target, watched: Watched | None) -> None:
        repository = target.repository
        issues_tag, comments_tag = self._tags.get(repository.id, (None, None)) if watched else (None, None)
        path = f"/repos/{repository.full_name}"
        # In this order, each comment's issue is among those listed.
        comments = read_back(github, path, FullComment, self._read_to(watched, FullComment), comments_tag)
        issues = read_back(github, path, FullIssue, self._read_to(watched, FullIssue), issues_tag)
        if watched is None:
            self._begin(target, issues, comments)
        elif issues.posts or comments.posts:
            fresh_seconds = FRESH_SECONDS + (self._settings.poll_seconds or 0)
            news = News(self._engine, self._intake, github, target, watched, issues.now, fresh_seconds)
            news.tell(issues.posts, comments.posts)
            self._advance(watched, issues, comments)
        self._tags[repository.id] = issues.tag, comments.tag

    def _read_to(self, watched: Watched | None, shape: type[P]) -> float | None:
        if watched is None:
            return None
        with self._engine.connect() as connection:
            reached = get_sighting(connection, watched.id, sightings.list_read(shape).subject)
        return max(watched.read_to, reached.changed_at if reached else 0)

    def _advance(self, watched: Watched, issues: Changes[FullIssue], comments: Changes[FullComment]) -> None:
        """`read_to` waits for the end of a catch-up, since News tells by it which posts are new."""
        with self._engine.begin() as connection:
            if issues.stopped_at or comments.stopped_at:
                log.info("%s has more changes than one round reads; the next carries on", watched.name)
                reached = [
                    sightings.list_read(FullIssue, issues.stopped_at or issues.now),
                    sightings.list_read(FullComment, comments.stopped_at or comments.now),
                ]
                add_sightings(connection, watched.id, reached)
            else:
                update_watched(connection, replace(watched, read_to=comments.now))

    def _begin(self, target: Target, issues: Changes[FullIssue], comments: Changes[FullComment]) -> None:
        """All that the first reading shows is backlog, also within its own second."""
        repository = target.repository
        seen = [sighting for issue in issues.posts for sighting in sightings.all_of(issue.post)]
        seen += [sightings.comment_text(comment.post) for comment in comments.posts]
        watched = Watched(
            id=repository.id,
            name=repository.full_name,
            private=repository.private,
            installation_id=target.installation_id,
            is_live=self._is_live,
            served_from=issues.now,
            read_to=issues.now,
        )
        with self._engine.begin() as connection:
            add_sightings(connection, repository.id, seen)
            start_watching(connection, watched)
        log.info("watching %s; what it holds already is not answered", repository.full_name)

    def _start_first_sync(self, target: Target) -> None:
        """With webhooks, the first delivery does so."""
        if get_tracker(self._engine, target.repository.id):
            return
        guid = f"poll-{target.repository.id}-sync-{time.time() // SECONDS_UNTIL_ABANDONED:.0f}"
        with self._engine.connect() as connection:
            if was_delivered(connection, guid):
                return
        self._intake.accept(guid, "ping", target.payload("ping"))


_watcher = lru_cache(maxsize=1)(Watcher)
