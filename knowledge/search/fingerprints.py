"""Finding the threads that were opened about the very same error."""

from classifier.reading import read_report
from classifier.report import Report
from knowledge.archive.archive import Archive
from knowledge.archive.index import ANY
from knowledge.archive.profile import place_of, query_profile
from knowledge.same_error import Failure, failure_of
from knowledge.search.candidates import count_threads, find_candidates
from knowledge.search.scope import Scope
from knowledge.threads import Thread


def threads_matching(
    archive: Archive, failure: Failure, scope: Scope, most: int, *, with_traceback: bool = False
) -> list[Thread]:
    """Those of the scope whose opening post has the same error, among the `most` with a like message.

    `with_traceback` leaves out those whose traceback does not end where this one does.
    """
    errors = query_profile(Report(errors=(failure.error,)), "").opening.errors
    places = map(place_of, failure.error.frames[-1:] if with_traceback else ())
    clause = tuple(filter(None, [f"‡{errors[0].fingerprint}", *places]))
    with archive.engine.connect() as connection:
        size = count_threads(connection, [], scope).get(ANY, 0)
        ids = find_candidates(connection, {clause: 1}, scope, size, most)
    threads = (stored.thread for stored in archive.get_by_ids(ids).values())
    return [t for t in threads if failure.is_same(failure_of(read_report(t.title, t.body)))]
