"""Reading what has changed among a repository's issues and comments.

`repository` is a repository's path in the API: /repos/OWNER/REPO or /repositories/ID.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import chain, islice
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.objects import FullComment, FullIssue
from bot.times import timestamp

log = logging.getLogger(__name__)

P = TypeVar("P", FullIssue, FullComment)

# GitHub's lists can lag, so each poll goes back this far into the last.
OVERLAP_SECONDS = 120
MOST_PAGES = 40
PAGE_SIZE = 50
_MOST_RECENT_PAGES = 5
_LISTS = {FullIssue: "issues?state=all&", FullComment: "issues/comments?"}


class _Unparsed(BaseModel, extra="allow"):
    updated_at: datetime


_Post = TypeVar("_Post", FullIssue, FullComment, _Unparsed)


@dataclass(frozen=True)
class Changed(Generic[P]):
    post: P
    # As GitHub sent it, which is how a webhook holds it too.
    json: dict[str, Any]


@dataclass(frozen=True)
class Changes(Generic[P]):
    # Oldest first.
    posts: list[Changed[P]]
    # Sent with the next reading, it spares GitHub a reply unless there is news.
    tag: str | None
    # GitHub's time at the start of the reading.
    now: float
    # The next reading's `read_to`, if this one has left a gap.
    stopped_at: float | None = None


def read_back(
    github: GitHub, repository: str, shape: type[P], read_to: float | None, tag: str | None
) -> Changes[P]:
    """From the latest change back to `read_to`, or if there is none, only as far as the next reading will.

    Of more than MOST_PAGES it reads that many at each end: the latest, so that no command goes stale, and the
    earliest, so that each reading narrows the gap.
    """
    path = _list(repository, shape, "updated", "desc", size=PAGE_SIZE)
    pages = islice(github.each_page(path, dict[str, Any], tag), MOST_PAGES)
    first = next(pages)
    floor = (read_to or first.now) - OVERLAP_SECONDS
    found: dict[int, Changed[P]] = {}
    stopped_at = None
    for count, page in enumerate(chain([first], pages), 1):
        listed = _parse(page.items, shape)
        recent = [changed for changed in listed if changed.post.updated_at.timestamp() >= floor]
        found |= {changed.post.id: changed for changed in recent}
        if len(recent) < len(listed):
            break
        if count == MOST_PAGES and page.following and read_to:
            earliest, reached = _read_earliest(github, repository, shape, int(floor))
            found |= {changed.post.id: changed for changed in earliest}
            stopped_at = reached and min(reached + OVERLAP_SECONDS, first.now)
    posts = sorted(found.values(), key=lambda changed: (changed.post.created_at, changed.post.id))
    return Changes(posts, None if stopped_at else first.tag, first.now, stopped_at)


def _read_earliest(
    github: GitHub, repository: str, shape: type[P], read_to: int
) -> tuple[list[Changed[P]], int | None]:
    """Also returns the time that it has reached, unless that is the list's end."""
    listed: list[_Unparsed] = []
    path_since = partial(_list, repository, shape, "updated", "asc", size=PAGE_SIZE)
    for _ in range(MOST_PAGES):
        read_to, more = _read_past(github, path_since, _Unparsed, read_to, listed.extend)
        if not more:
            break
    return _parse([post.model_dump(mode="json") for post in listed], shape), read_to if more else None


def read_on(
    github: GitHub, repository: str, shape: type[P], read_to: int, keep: Callable[[Sequence[P]], None]
) -> tuple[int, bool]:
    """Hand pages to `keep` until one gets past `read_to`. Returns the new time, and whether more follows.

    GitHub refuses page numbers past a cap, and a post that changes meanwhile moves to the end and shifts
    every page. So each call asks afresh for what changed since the last post that was read. The next page is
    followed only through a crowd of posts that changed in the same second.
    """
    return _read_past(github, partial(_list, repository, shape, "updated", "asc"), shape, read_to, keep)


def _read_past(
    github: GitHub,
    path_since: Callable[[datetime | None], str],
    shape: type[_Post],
    read_to: int,
    keep: Callable[[Sequence[_Post]], None],
) -> tuple[int, bool]:
    # GitHub does not say whether `since` takes in its own second.
    since = datetime.fromtimestamp(read_to - 1, UTC) if read_to else None
    is_in_crowd = False
    try:
        for page in github.each_page(path_since(since), shape):
            keep(page.items)
            if page.items and (latest := int(page.items[-1].updated_at.timestamp())) > read_to:
                return latest, page.following is not None
            is_in_crowd = True
    except Refused as error:
        if error.status != 422 or not is_in_crowd:
            raise
        # One second holds more than GitHub will list. A sync's check of each thread's count finds the rest.
        return read_to + 1, True
    return read_to, False


def recent_comments(
    github: GitHub, repository: str, since: datetime, sort: Literal["created", "updated"]
) -> list[FullComment]:
    """Those that have changed since then: at most the 500 that were created or updated last."""
    pages = github.each_page(_list(repository, FullComment, sort, "desc", since), FullComment)
    return list({c.id: c for page in islice(pages, _MOST_RECENT_PAGES) for c in page.items}.values())


def _list(
    repository: str, shape: type[P], sort: str, direction: str, since: datetime | None = None, size: int = 100
) -> str:
    path = f"{repository}/{_LISTS[shape]}sort={sort}&direction={direction}&per_page={size}"
    return f"{path}&since={timestamp(since)}" if since else path


def _parse(items: list[dict[str, Any]], shape: type[P]) -> list[Changed[P]]:
    parsed: list[Changed[P]] = []
    for item in items:
        try:
            parsed.append(Changed(shape.model_validate(item), item))
        except ValidationError:
            log.warning("a poll passes over a post that is not what GitHub's API sends")
    return parsed
