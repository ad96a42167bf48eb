"""From a few words, an error line or a whole report to the past threads that are most like it."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from classifier.reading import read_report
from classifier.report import Report
from knowledge.archive.archive import Archive
from knowledge.archive.index import ANY, read_entries
from knowledge.archive.profile import query_profile
from knowledge.archive.stored import StoredThread
from knowledge.causes.base import load_knowledge
from knowledge.search.candidates import count_threads, find_candidates
from knowledge.search.ranking import Comparison, Likeness, known_before, standing
from knowledge.search.scope import Scope
from knowledge.terms import terms
from knowledge.threads import Resolution, Thread

_CANDIDATES = 50
_HOPS = 3
_LINE = 600
_FEW_WORDS = 6
# People type the one, and logs print the other.
_SPELLED_OUT = {
    "oom": "out of memory",
    "segfault": "segmentation fault",
    "sigsegv": "segmentation fault",
    "shm": "shared memory",
    "ddp": "DistributedDataParallel",
}


@dataclass(frozen=True)
class Hit:
    thread: Thread
    kind: str
    # Comparable within one search only.
    score: float
    likeness: Likeness
    resolution: Resolution | None
    # The thread in which the resolution stands: another one where this one only points to it.
    resolved_in: int | None

    def to_json(self) -> dict[str, Any]:
        thread = self.thread
        return {
            "repo": thread.repo,
            "number": thread.number,
            "url": thread.url,
            "title": thread.title,
            "kind": self.kind,
            "score": round(self.score, 4),
            "resolution": self.resolution and asdict(self.resolution) | {"thread": self.resolved_in},
        }


def read_query(title: str, body: str) -> Report:
    """One line on its own is read as a title too, so that it meets the titles of threads."""
    line = (body if not title.strip() else title if not body.strip() else "").strip()
    if not is_one_line(line):
        return read_report(title, body)
    if len(line.split()) <= _FEW_WORDS:
        line = " ".join([line, *(_SPELLED_OUT[term] for term in terms(line) if term in _SPELLED_OUT)])
    return read_report(line, line)


def is_one_line(text: str) -> bool:
    return 0 < len(text) <= _LINE and "\n" not in text


def search(
    archive: Archive, query: Report, scope: Scope, limit: int = 10, kind: str | None = None
) -> list[Hit]:
    """The best first. `kind` is the query's, where it has been diagnosed already."""
    profile = query_profile(query, kind or load_knowledge().assess(query).diagnosis.kind)
    now = datetime.fromisoformat(scope.before) if scope.before else datetime.now(UTC)
    with archive.engine.connect() as connection:
        counts = count_threads(connection, profile.tokens, scope)
        comparison = Comparison(profile, counts)
        if not (clauses := comparison.clauses()):
            return []
        ids = find_candidates(connection, clauses, scope, counts[ANY], max(_CANDIDATES, 2 * limit))
        ranked = []
        for entry in read_entries(connection, ids):
            thread = known_before(entry.profile, scope.before)
            if (likeness := comparison.likeness(thread)).overall:
                ranked.append(
                    (likeness.overall * standing(thread, now), entry.thread_id, thread.kind, likeness)
                )
    ranked.sort(key=lambda item: item[:2], reverse=True)

    def hits() -> Iterator[Hit]:
        loaded: dict[int, StoredThread] = {}
        for place, (score, thread_id, thread_kind, likeness) in enumerate(ranked):
            if place % limit == 0:
                loaded = archive.get_by_ids([item[1] for item in ranked[place : place + limit]])
            stored = _as_seen(loaded.get(thread_id), scope)
            if stored and scope.resolved in (None, stored.resolution is not None):
                source = _follow(archive, stored, scope)
                resolved_in = source.thread.number if source.resolution else None
                yield Hit(stored.thread, thread_kind, score, likeness, source.resolution, resolved_in)

    return list(islice(hits(), limit))


def _as_seen(stored: StoredThread | None, scope: Scope) -> StoredThread | None:
    if not stored or not scope.shows(stored.thread.repo, stored.thread.private):
        return None
    if not scope.before:
        return stored
    opened = stored.thread.created_at
    return stored.before(scope.before) if opened and opened < scope.before else None


def _follow(archive: Archive, stored: StoredThread, scope: Scope) -> StoredThread:
    """Follow "see #226" for as long as it leads to a thread that has a resolution."""
    seen = {stored.thread.number}
    for _ in range(_HOPS):
        number = stored.resolution.points_to if stored.resolution else None
        if number is None or number in seen:
            break
        seen.add(number)
        target = _as_seen(archive.get(stored.thread.repo, number), scope)
        if not target or not target.resolution:
            break
        stored = target
    return stored
