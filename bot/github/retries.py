"""When a failed request is tried again."""

from bot.github.errors import NoAnswer, TryLater

# The waits double from one second to a quarter of an hour, and come to a little over two hours.
MOST_FAILURES = 18
_LONGEST_BACKOFF_SECONDS = 900


def retry_wait(error: Exception, failures: int) -> float | None:
    """Seconds until the next try after this many failures; None when there is to be none."""
    if not isinstance(error, NoAnswer | TryLater) or failures >= MOST_FAILURES:
        return None
    backoff = min(2.0 ** (failures - 1), _LONGEST_BACKOFF_SECONDS)
    return max(backoff, error.seconds if isinstance(error, TryLater) else 0)
