"""An attempt at a delivery, on the server or in the Action: the work, its record, and the next attempt."""

import logging
from dataclasses import replace

import sqlalchemy as sa

from bot.github.account import Account
from bot.github.errors import GitHubError, Postponed, Uninstalled
from bot.github.objects import IssueEvent
from bot.github.pacing import Pacer
from bot.github.recent_reads import RecentReads
from bot.github.retries import retry_wait
from bot.issues.delivery_log import about, log_outcome
from bot.issues.held import expired, has_expired, wake_first
from bot.issues.routing import Router
from bot.settings import Settings
from bot.storage.deliveries import (
    FORGOTTEN,
    Delivery,
    NextAttempt,
    Outcome,
    Progress,
    Status,
    count_failure,
    find_delivery,
    get_delivery,
    record_attempt,
)
from bot.storage.erasing import erase_if_forgotten
from bot.storage.held_replies import get_held_reply, release_reply
from bot.storage.previews import keep_latest_preview
from bot.storage.queue import DATABASE_FAILURES, JobQueue
from classifier.credentials import mask_credentials

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, settings: Settings, engine: sa.Engine, account: Account | None = None) -> None:
        self._settings = settings
        self.engine = engine
        self._queue = JobQueue(engine)
        self._router = Router(settings, engine, account or Account(settings.github))
        self._recent = RecentReads()

    def run_attempt(self, delivery_id: int, attempt: int) -> Progress:
        """Only a failure of the database escapes. Any other is recorded, and never becomes a comment."""
        with self.engine.connect() as connection:
            delivery = find_delivery(connection, delivery_id)
        if delivery is None or delivery.arrival.payload is None:
            return Progress(delivery.outcome if delivery else FORGOTTEN)
        with about(delivery.id, delivery.arrival):
            pacer, held = self._pacer(delivery, attempt), get_held_reply(self.engine, delivery_id)
            progress, waits_to_write = self._handle(delivery, pacer)
            if progress.is_held and held and has_expired(held):
                progress = Progress(expired(progress.outcome))
            following = NextAttempt(attempt)
            if progress.again_in is not None:
                writes_done = pacer.writes_done if waits_to_write else None
                following = NextAttempt(attempt + 1, pacer.now() + progress.again_in, writes_done)
            self._record(delivery, progress, following, was_held=held is not None)
        return progress

    def _record(
        self, delivery: Delivery, progress: Progress, following: NextAttempt, *, was_held: bool
    ) -> None:
        """The outcome and the job of the next attempt are committed together."""
        outcome = replace(progress.outcome, warnings=tuple(map(mask_credentials, progress.outcome.warnings)))
        event = IssueEvent.model_validate(delivery.arrival.payload)
        with self.engine.begin() as connection:
            is_kept = record_attempt(connection, delivery.id, outcome, following)
            if is_kept and following.attempt and progress.again_in is not None:
                self._queue.add(
                    connection, delivery.id, event.issue_key, following.attempt, progress.again_in
                )
            if outcome.status is Status.PREVIEWED:
                keep_latest_preview(connection, event.repository.full_name, event.issue.number)
            if was_held and outcome.status is not Status.QUEUED:
                release_reply(connection, delivery.id)
            if outcome.status in (Status.POSTED, Status.SKIPPED) and progress.again_in is None:
                erase_if_forgotten(connection, delivery)
        if was_held or progress.is_held:
            wake_first(self.engine, self._queue, event.repository.id)
        _log_news(delivery, outcome)

    def _pacer(self, delivery: Delivery, attempt: int) -> Pacer:
        planned = delivery.next_attempt
        # An attempt that is repeated after a kill may have planned its successor already.
        is_planned = attempt >= (planned.attempt or 0)
        will_write = is_planned and planned.writes_done is not None
        return Pacer(
            self.engine,
            self._settings.pace_seconds,
            due_at=(planned.due_at or 0) if is_planned else 0,
            is_new=not will_write,
            will_write=will_write,
            writes_done=dict(planned.writes_done or {}),
            recent=self._recent if is_planned and planned.due_at else None,
        )

    def _handle(self, delivery: Delivery, pacer: Pacer) -> tuple[Progress, bool]:
        """Also says whether the job now has a place in the line of those that wait to write."""
        try:
            with pacer.applied():
                return self._router.handle(delivery), False
        except DATABASE_FAILURES:
            raise
        except Postponed as wait:
            with self.engine.connect() as connection:
                outcome = get_delivery(connection, delivery.id).outcome
            if outcome.status is Status.QUEUED:
                outcome = replace(outcome, reason=mask_credentials(str(wait)))
            is_writer = wait.is_write or pacer.will_write or pacer.has_written
            return Progress(outcome, pacer.place_in_line(wait) if is_writer else wait.seconds), is_writer
        except Exception as error:
            return self._after_failure(delivery.id, error), False

    def _after_failure(self, delivery_id: int, error: Exception) -> Progress:
        with self.engine.begin() as connection:
            count_failure(connection, delivery_id)
            # A reply that fails holds up no other. If it is held again, it has its old place.
            release_reply(connection, delivery_id)
            delivery = get_delivery(connection, delivery_id)
        reason, again_in = str(error), retry_wait(error, delivery.failures)
        if not isinstance(error, GitHubError):
            log.error("%s: internal error", delivery.arrival, exc_info=error)
            reason = f"internal error: {type(error).__name__}; the log has the traceback"
        status = delivery.outcome.status
        # A comment that is posted stays posted, even if the look for its duplicate fails.
        if again_in is None and status is not Status.POSTED:
            status = Status.FAILED
            if isinstance(error, Uninstalled):
                status, reason = Status.SKIPPED, f"the App is uninstalled or suspended ({error})"
        return Progress(replace(delivery.outcome, status=status, reason=mask_credentials(reason)), again_in)


def _log_news(delivery: Delivery, outcome: Outcome) -> None:
    if outcome == delivery.outcome:
        return
    for warning in outcome.warnings:
        if warning not in delivery.outcome.warnings:
            log.warning("%s: %s", delivery.arrival, warning)
    log_outcome(delivery.id, delivery.arrival, outcome)
