"""What past threads propose: their fixes. Their words stay text, and the links leave no trace on them."""

from textwrap import indent
from typing import TYPE_CHECKING

from classifier.reading import read_report
from classifier.report import Report
from knowledge.markdown import block_quote, span, thread_link
from knowledge.resolutions.gist import says_something
from knowledge.same_error import failure_of
from knowledge.search.evidence import thread_evidence
from knowledge.statement import Statement

if TYPE_CHECKING:
    from knowledge.search.search import Hit

TITLE_LENGTH = 100
AS_A_STEP = "Try what fixed this error in "


def thread_statement(hit: "Hit", rivals: int, repository: str | None, report: Report) -> Statement | None:
    """None for a thread with no fix, or with one that says nothing. `rivals` counts the other close ones."""
    thread, fix = hit.thread, hit.resolution
    if not fix or not says_something(fix.text):
        return None
    failure = failure_of(report)
    is_same = failure is not None and failure.is_same(failure_of(read_report(thread.title, thread.body)))
    is_step = fix.confirmed and is_same
    here = "" if repository and _is_elsewhere(hit, repository) else " here"
    return Statement(
        id=f"thread/{thread.repo}/{thread.number}",
        source="thread",
        role="step" if is_step else "link",
        # A reply has room for one.
        topic="past-thread",
        text=AS_A_STEP * is_step + render_hit(hit, repository),
        title=f"{'Solved' if fix.confirmed else 'Answered'}{here} before",
        evidence={
            "other close threads": rivals / 2,
            "the same error": is_same,
            "a confirmed fix of the same error": is_step,
            **thread_evidence(hit, fix, report),
        },
    )


def render_hit(hit: "Hit", repository: str | None) -> str:
    """An item of a list, without its dash, for a comment in `repository`."""
    thread, fix = hit.thread, hit.resolution
    item = thread_link(span(thread.title, TITLE_LENGTH), fix.link if fix else thread.url)
    if _is_elsewhere(hit, repository):
        item += f" in {span(thread.repo)}"
    if not fix:
        return f"{item} (no fix was found there)"
    notes = ["confirmed" if fix.confirmed else "not confirmed"]
    if hit.resolved_in != thread.number:
        notes.append(f"from {span(f'#{hit.resolved_in}')}, to which it points")
    return f"{item} ({'; '.join(notes)}):\n{indent(block_quote(fix.text), '  ')}"


def _is_elsewhere(hit: "Hit", repository: str | None) -> bool:
    return hit.thread.repo.lower() != (repository or "").lower()
