"""Finding the threads that were opened about the very same error."""

from dataclasses import replace

from classifier.reading import read_report
from classifier.report import Report
from knowledge.archive.archive import Archive
from knowledge.archive.index import ANY, read_entries
from knowledge.archive.profile import Post, place_of, query_profile
from knowledge.same_error import Failure, failure_of
from knowledge.search.candidates import count_threads, find_candidates
from knowledge.search.scope import Scope
from knowledge.threads import Thread


def threads_with_the_error(archive: Archive, report: Report, scope: Scope, most: int) -> list[Thread]:
    """Of the scope's own repository. The message is the same, and so is the function that it arose in."""
    ours = query_profile(report, "").opening
    if not ours.errors or not scope.repository or not report.root or not report.root.frames:
        return []
    scope = replace(scope, also=())
    clause = tuple(filter(None, [f"‡{ours.errors[0].fingerprint}", place_of(report.root.frames[-1])]))
    with archive.engine.connect() as connection:
        size = count_threads(connection, [], scope).get(ANY, 0)
        ids = find_candidates(connection, {clause: 1}, scope, size, most)
        same = [e.thread_id for e in read_entries(connection, ids) if _is_same(ours, e.profile.opening)]
    return [stored.thread for stored in archive.get_by_ids(same).values()]


def threads_matching(archive: Archive, failure: Failure, scope: Scope, most: int) -> list[Thread]:
    """Those of the scope whose opening post has the same error, among the `most` with a like message."""
    errors = query_profile(Report(errors=(failure.error,)), "").opening.errors
    with archive.engine.connect() as connection:
        size = count_threads(connection, [], scope).get(ANY, 0)
        ids = find_candidates(connection, {(f"‡{errors[0].fingerprint}",): 1}, scope, size, most)
    threads = (stored.thread for stored in archive.get_by_ids(ids).values())
    return [t for t in threads if failure.is_same(failure_of(read_report(t.title, t.body)))]


def _is_same(ours: Post, theirs: Post) -> bool:
    return bool(theirs.errors) and theirs.errors[0].fingerprint == ours.errors[0].fingerprint
