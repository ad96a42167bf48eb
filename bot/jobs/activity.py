"""What this job process is doing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class Activity:
    """Threads may share it."""

    def __init__(self) -> None:
        # When a brief job last began or ended.
        self.worked_at = time.time()
        self._began_at: dict[str, float | None] = {}

    @contextmanager
    def running(self, job: str, is_brief: bool) -> Iterator[None]:
        """A brief job, one in an issue's line, is over in seconds. Other work may take any time."""
        self._began_at[job] = self._note_work(is_brief)
        try:
            yield
        finally:
            self._note_work(is_brief)
            self._began_at.pop(job, None)

    def jobs(self) -> set[str]:
        return set(self._began_at.copy())

    def busy_since(self) -> float | None:
        return min(filter(None, self._began_at.copy().values()), default=None)

    def _note_work(self, is_brief: bool) -> float | None:
        if not is_brief:
            return None
        self.worked_at = time.time()
        return self.worked_at
