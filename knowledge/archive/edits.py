"""The next version of a stored thread."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from knowledge.archive.stored import StoredThread, to_stored
from knowledge.threads import Thread, ThreadComment


def saved(
    versions: Sequence[Thread],
    ready: Mapping[Thread, StoredThread],
    keep_comments: bool,
    old: StoredThread | None,
) -> StoredThread | None:
    for thread in versions:
        if old and keep_comments:
            thread = replace(thread, comments=old.thread.comments)
        prepared = None if old and old.has_masks else ready.get(thread)
        old = (prepared or to_stored(thread, old)).replacing(old)
    return old


def with_comments(old: StoredThread, comments: Iterable[ThreadComment]) -> StoredThread:
    return to_stored(replace(old.thread, comments=tuple(comments)), old).replacing(old)


def merged_comments(old: Sequence[ThreadComment], new: Sequence[ThreadComment]) -> list[ThreadComment]:
    """A comment replaces the one with its id or, where that was imported without one, with its time."""
    merged = list(old)
    for comment in new:
        same = (
            index
            for index, other in enumerate(merged)
            if (other.id == comment.id if other.id else other.created_at == comment.created_at)
        )
        if (index := next(same, None)) is None:
            merged.append(comment)
        else:
            merged[index] = comment
    return sorted(merged, key=lambda comment: (comment.created_at or "", comment.id or 0))


def renamed(thread: Thread, name: str) -> Thread:
    def moved(url: str) -> str:
        return url.replace(f"/{thread.repo}/", f"/{name}/", 1)

    comments = tuple(replace(comment, url=comment.url and moved(comment.url)) for comment in thread.comments)
    return replace(thread, repo=name, url=moved(thread.url), comments=comments)
