"""Saying in one line what a ruling will match."""

from knowledge.answers.ruling import Ruling
from knowledge.archive.archive import Archive
from knowledge.markdown import span
from knowledge.quantities import counted
from knowledge.same_error import Failure
from knowledge.search.fingerprints import threads_matching
from knowledge.search.scope import Scope

_MOST_COUNTED = 200
_DOES = {
    "answer": "This answer now leads the reply to",
    "wrong": "That advice is withdrawn, and no longer given for",
    "silence": "The bot no longer comments on",
}


def describe_reach(archive: Archive, ruling: Ruling, failure: Failure | None) -> str:
    if not failure:
        return "That holds for this issue alone: its report shows too little of an error to know it again."
    same = threads_matching(archive, failure, Scope(ruling.repository, private=True), _MOST_COUNTED)
    count = counted(sum(thread.number != ruling.number for thread in same), "past thread")
    file, _, function = failure.place.rpartition(" in ")
    place = f", raised in {span(function)} of {span(file)}" if file else ""
    place += ", at the same line of code" * bool(failure.fingerprint.code)
    return f"{_DOES[ruling.verb]} {span(failure.wording, 160)}{place}. That covers {count} in the archive."
