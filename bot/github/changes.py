"""Reading the issues and comments of one repository that have changed lately, newest first."""

import logging
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import AwareDatetime, Field, TypeAdapter, ValidationError

from bot.github.client import GitHub
from bot.github.objects import Comment, Issue
from bot.github.pages import read_page

log = logging.getLogger(__name__)

# GitHub's lists can lag, so each reading goes back this far into the last.
OVERLAP_SECONDS = 120
MOST_PAGES = 40
PAGE_SIZE = 50

_OBJECTS = TypeAdapter(list[dict[str, Any]]).validate_python


class DatedIssue(Issue, frozen=True):
    created_at: AwareDatetime
    updated_at: AwareDatetime


class DatedComment(Comment, frozen=True):
    created_at: AwareDatetime
    updated_at: AwareDatetime
    issue_url: str = Field(pattern=r"/issues/\d{1,18}$")

    @property
    def issue_number(self) -> int:
        return int(self.issue_url.rpartition("/")[2])


P = TypeVar("P", DatedIssue, DatedComment)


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


def read_changes(
    github: GitHub, listing: str, shape: type[P], read_to: float | None, tag: str | None
) -> Changes[P]:
    """Go back to `read_to`, or if there is none, only as far as the next reading will."""
    first = page = read_page(
        github, f"{listing}sort=updated&direction=desc&per_page={PAGE_SIZE}", _OBJECTS, tag
    )
    floor = (read_to or first.now) - OVERLAP_SECONDS
    found: dict[int, Changed[P]] = {}
    for count in range(1, MOST_PAGES + 1):
        listed = _parse(page.items or [], shape)
        recent = [changed for changed in listed if changed.post.updated_at.timestamp() >= floor]
        found |= {changed.post.id: changed for changed in recent}
        if page.items is None or not page.following or len(recent) < len(listed):
            break
        if count == MOST_PAGES:
            log.warning(
                "%s: only the latest %d changes are caught up on", listing.partition("?")[0], len(found)
            )
        else:
            page = read_page(github, page.following, _OBJECTS)
    return Changes(sorted(found.values(), key=lambda c: (c.post.created_at, c.post.id)), first.tag, first.now)


def _parse(items: list[dict[str, Any]], shape: type[P]) -> list[Changed[P]]:
    parsed: list[Changed[P]] = []
    for item in items:
        try:
            parsed.append(Changed(shape.model_validate(item), item))
        except ValidationError:
            log.warning("a poll passes over a post that is not what GitHub's API sends")
    return parsed
