"""Choosing the past threads that a reply offers. A wrong one costs more than none."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from classifier.report import Report
from knowledge.archive.archive import Archive
from knowledge.causes.assessment import Assessment
from knowledge.search.links import linked_issues
from knowledge.search.ranking import Likeness
from knowledge.search.scope import Scope
from knowledge.search.search import Hit, search
from knowledge.search.statements import thread_statement
from knowledge.statement import Statement
from knowledge.threads import Thread

MOST_SHOWN = 3

_CONSIDERED = 10


@dataclass(frozen=True)
class Past:
    """Where to look for threads like one report."""

    archive: Archive
    scope: Scope
    # The report's own number in the scope's repository.
    number: int | None = None
    # Who reported it, and when. Without a time it is taken to be new.
    author: str | None = None
    opened_at: datetime | None = None
    # For a reply that is to be posted: the hit as it is now, or None if it may no longer be quoted.
    confirm: Callable[[Hit], Hit | None] | None = None

    def before(self, thread: Thread) -> "Past | None":
        """As it was when `thread` was filed. With no date on it, nothing is known to have come before."""
        if not thread.created_at:
            return None
        scope, opened_at = (
            replace(self.scope, before=thread.created_at),
            datetime.fromisoformat(thread.created_at),
        )
        return replace(self, scope=scope, number=thread.number, author=thread.author, opened_at=opened_at)

    def similar(self, assessment: Assessment) -> tuple[Hit, ...]:
        """Up to three close threads, resolved ones first. None is the report itself, or one that it links."""
        report, own = assessment.report, (self.scope.repository or "").lower()
        known = linked_issues(report, own) | {(own, self.number)}
        chosen: list[Hit] = []
        hits = search(self.archive, report, self.scope, _CONSIDERED, assessment.diagnosis.kind)
        for hit in sorted((h for h in hits if is_close(h.likeness)), key=lambda hit: not hit.resolution):
            repository = hit.thread.repo.lower()
            # Threads that point to one fix count as one.
            numbers = {hit.thread.number, hit.resolved_in or hit.thread.number}
            is_new = known.isdisjoint((name, n) for n in numbers for name in (repository, ""))
            if (
                is_new
                and len(chosen) < MOST_SHOWN
                and (current := self.confirm(hit) if self.confirm else hit)
            ):
                chosen.append(current)
                known |= {(repository, n) for n in numbers}
        return tuple(chosen)

    def statements(self, similar: Sequence[Hit], report: Report) -> Iterator[Statement]:
        rivals, repository = len(similar) - 1, self.scope.repository
        return filter(None, (thread_statement(hit, rivals, repository, report) for hit in similar))


def is_close(likeness: Likeness) -> bool:
    """The less alike the two errors are, the more of the rest must be.

    The thresholds were chosen on the links that people made between issues of the training trackers.
    """
    overall, error = likeness.overall, likeness.error
    if error is None:
        return overall >= 0.48 or (likeness.same_kind and likeness.titles >= 0.55 and overall >= 0.31)
    if error >= 0.6:
        return overall >= (0.18 if likeness.is_same_error else 0.26)
    return error >= 0.45 and overall >= (0.31 if likeness.same_kind else 0.48)
