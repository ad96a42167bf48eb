"""Conditional reads. GitHub does not count a 304 against the hourly requests."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import Any, Generic, TypeVar

from bot.github.client import GitHub
from bot.github.errors import NoAnswer, sorted_errors

T = TypeVar("T")

_MOST_PAGES = 100


@dataclass(frozen=True)
class Page(Generic[T]):
    # None when it still has the tag that was sent.
    items: list[T] | None
    tag: str | None
    following: str | None
    # GitHub's time of the reply.
    now: float


def read_page(github: GitHub, path: str, parse: Callable[[Any], list[T]], tag: str | None = None) -> Page[T]:
    headers, reply = github.exchange("GET", path, headers={"If-None-Match": tag} if tag else None)
    with sorted_errors(f"GET {path.partition('?')[0]}"):
        items = None if tag and reply is None else parse(reply)
    following = github._next_page(headers.get("link", ""))
    return Page(items, headers.get("etag", tag), following, _time_of(headers.get("date", "")))


@dataclass
class Remembered(Generic[T]):
    """Lists that seldom change, each page as it was last read."""

    _pages: dict[tuple[object, str], Page[T]] = field(default_factory=dict)

    def read(
        self, github: GitHub, path: str, parse: Callable[[Any], list[T]], viewer: object = None
    ) -> list[T]:
        """`viewer` tells apart those to whom one path shows different things."""
        found: list[T] = []
        following: str | None = path
        for _ in range(_MOST_PAGES):
            if following is None:
                return found
            known = self._pages.get((viewer, following))
            # A full last page keeps its tag when another page comes to follow it.
            may_grow = known and not known.following and len(known.items or ()) >= 100
            page = read_page(github, following, parse, known.tag if known and not may_grow else None)
            if known and page.items is None:
                page = known
            self._pages[viewer, following] = page
            found += page.items or ()
            following = page.following
        raise NoAnswer(f"GET {path.partition('?')[0]}: the list has more than {_MOST_PAGES} pages")


def _time_of(date: str) -> float:
    try:
        return parsedate_to_datetime(date).timestamp()
    except ValueError:
        return time.time()
