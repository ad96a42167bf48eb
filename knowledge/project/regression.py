"""Noticing that several people have just met one new error."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING

from classifier.report import Report
from knowledge.same_error import failure_of

if TYPE_CHECKING:
    from knowledge.project.changes import Change
    from knowledge.search.similar import Past
    from knowledge.threads import Thread

DAYS = 7
REPORTERS = 3
_MOST_THREADS = 30


@dataclass(frozen=True)
class Regression:
    # The other people's reports, the oldest first.
    threads: Sequence["Thread"]
    # Those that last touched the failing file, the newest first.
    commits: Sequence["Change"] = ()


def fellow_reports(report: Report, past: "Past") -> list["Thread"]:
    """One thread for each other reporter of this error. Empty if they are too few, or if it is not new."""
    from knowledge.search.fingerprints import threads_matching

    failure, scope = failure_of(report), replace(past.scope, also=())
    if not (failure and failure.error.frames and scope.repository):
        return []
    threads = threads_matching(past.archive, failure, scope, _MOST_THREADS, with_traceback=True)
    now = past.opened_at or datetime.now(UTC)
    by_author: dict[str, Thread] = {}
    for thread in sorted((t for t in threads if t.number != past.number), key=lambda t: t.created_at or ""):
        if not thread.created_at or now - datetime.fromisoformat(thread.created_at) > timedelta(days=DAYS):
            return []
        if thread.author and thread.author != past.author:
            by_author.setdefault(thread.author, thread)
    return list(by_author.values()) if len(by_author) + 1 >= REPORTERS else []
