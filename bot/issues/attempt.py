"""One turn of a job: the steps that jobs share, and when the next turn is due."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import ParamSpec

from bot.github.client import GitHub
from bot.github.errors import NoAnswer, Refused, TryLater
from bot.github.objects import Issue, IssueEvent
from bot.settings import Settings
from bot.storage.deliveries import Outcome, Status

P = ParamSpec("P")

# The waits double from one second to a quarter of an hour, and come to a little over two hours.
MOST_FAILURES = 18
_LONGEST_BACKOFF_SECONDS = 900


@dataclass(frozen=True)
class Progress:
    """The result of one turn of work on a delivery."""

    outcome: Outcome
    # Seconds until the next turn; None when the work is done, or is held behind another reply.
    again_in: float | None = None
    # Whether the reply waits for room under an hourly cap.
    is_held: bool = False


class _Moved(Exception):
    """The issue is now in the repository that the message names."""


def skip(reason: str) -> Outcome:
    return Outcome(Status.SKIPPED, reason)


def retry_wait(error: Exception, failures: int) -> float | None:
    """Seconds until the next try after this many failures; None when there is to be none."""
    if not isinstance(error, NoAnswer | TryLater) or failures >= MOST_FAILURES:
        return None
    backoff = min(2.0 ** (failures - 1), _LONGEST_BACKOFF_SECONDS)
    return max(backoff, error.seconds if isinstance(error, TryLater) else 0)


def current_issue(github: GitHub, settings: Settings, event: IssueEvent) -> tuple[Issue, str]:
    """The issue, and its repository's name, as they are now. Call it under `quiet_when_out_of_reach`."""
    issue = github.issue(event.repository.full_name, event.issue.number)
    repository = issue.repository or event.repository.full_name
    # When only the repository's name has changed, the issue keeps its id.
    moved = repository.lower() != event.repository.full_name.lower() and issue.id != event.issue.id
    if moved or not settings.serves(repository):
        raise _Moved(repository)
    return issue, repository


def quiet_when_out_of_reach(work: Callable[P, Progress]) -> Callable[P, Progress]:
    """An issue that is moved, deleted or locked is no failure."""

    @functools.wraps(work)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> Progress:
        try:
            return work(*args, **kwargs)
        except _Moved as repository:
            return Progress(skip(f"the issue has moved to {repository}"))
        except Refused as error:
            if error.status in (404, 410) and "/issues/" in str(error):
                return Progress(skip(f"the issue was deleted, or the bot cannot see it ({error})"))
            if error.status == 403 and "locked" in error.said:
                return Progress(skip("the issue is locked"))
            raise

    return guarded
