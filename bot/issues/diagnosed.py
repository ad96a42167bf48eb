"""Which reports have just been diagnosed, so that a backlog does not do it once for each edit."""

import threading

from bot.answer import NOT_A_CRASH, NOTHING_TO_SAY
from bot.github.objects import IssueEvent
from bot.storage.deliveries import Delivery, Progress, Status
from bot.storage.previews import UNCHANGED

_MOST_KEPT = 5000
_NOTHING_TO_SHOW = (NOT_A_CRASH, NOTHING_TO_SAY, UNCHANGED)


class RecentDiagnoses:
    """Threads may share it. What one process does not know of another's work only costs it an attempt."""

    def __init__(self, settle_seconds: float) -> None:
        # A webhook can be ahead of what the API shows.
        self._lag = max(2, settle_seconds)
        # By repository id and number, when the issue was read. The oldest comes first.
        self._read_at: dict[tuple[int, int], float] = {}
        self._lock = threading.Lock()

    def covers(self, event: IssueEvent, delivery: Delivery) -> bool:
        """Whether the issue was read well after this event, and all that came of that is done."""
        return (
            _is_untried(delivery) and self._read_at.get(event.issue_key, 0) > delivery.received_at + self._lag
        )

    def note(self, event: IssueEvent, delivery: Delivery, began_at: float, progress: Progress) -> None:
        """An attempt counts if it made a diagnosis itself, did without nothing, and left nothing to do."""
        outcome = progress.outcome
        is_whole = outcome.kind and not outcome.warnings and progress.again_in is None
        is_shown = outcome.status in (Status.POSTED, Status.PREVIEWED) or outcome.reason in _NOTHING_TO_SHOW
        with self._lock:
            self._read_at.pop(event.issue_key, None)
            if is_whole and is_shown and _is_untried(delivery):
                self._read_at[event.issue_key] = began_at
            if len(self._read_at) > _MOST_KEPT:
                del self._read_at[next(iter(self._read_at))]


def _is_untried(delivery: Delivery) -> bool:
    return delivery.next_attempt.attempt == 1 and not delivery.outcome.reply
