"""Lists that seldom change, each page as it was last read. Reading one again costs no hourly request."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from bot.github.client import GitHub, Page
from bot.github.errors import NoAnswer

T = TypeVar("T")

_MOST_PAGES = 100


class Remembered(Generic[T]):
    def __init__(self, shape: type[T]) -> None:
        self._shape = shape
        self._pages: dict[tuple[object, str], Page[T]] = {}

    def read(
        self, github: GitHub, path: str, items_of: Callable[[Any], Any] | None = None, viewer: object = None
    ) -> list[T]:
        """`viewer` tells apart those to whom one path shows different things."""
        found: list[T] = []
        following: str | None = path
        for _ in range(_MOST_PAGES):
            if following is None:
                return found
            known = self._pages.get((viewer, following))
            # A full last page keeps its tag when another page comes to follow it.
            may_grow = known and not known.following and len(known.items) >= 100
            page = github.page(
                following, self._shape, known.tag if known and not may_grow else None, items_of
            )
            if known and page.is_unchanged:
                page = known
            self._pages[viewer, following] = page
            found += page.items
            following = page.following
        raise NoAnswer(f"GET {path.partition('?')[0]}: the list has more than {_MOST_PAGES} pages")
