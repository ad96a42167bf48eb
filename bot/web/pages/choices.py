"""What an address chooses: a repository, one of a few options, and a page of a long list."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import urlencode

from flask import request
from werkzeug.exceptions import BadRequest

T = TypeVar("T")

PER_PAGE = 25
# The largest integer that each database takes for an id.
LARGEST_ID = 2**31 - 1
_LAST_PAGE = 100_000


@dataclass(frozen=True)
class Page(Generic[T]):
    rows: Sequence[T]
    number: int
    has_more: bool


def chosen_page(read: Callable[[int, int], Sequence[T]], size: int = PER_PAGE) -> Page[T]:
    """`read` is given how many rows to skip, and how many to return."""
    text = request.args.get("page") or "1"
    if not (text.isascii() and text.isdigit() and len(text) < 10 and 1 <= int(text) <= _LAST_PAGE):
        raise BadRequest(f"The page must be a number from 1 to {_LAST_PAGE}.")
    rows = read((int(text) - 1) * size, size + 1)
    return Page(rows[:size], int(text), len(rows) > size)


def chosen(name: str, options: Collection[str]) -> str | None:
    """None where the address leaves it open."""
    value = request.args.get(name, "").lower()
    if value and value not in options:
        raise BadRequest(f"This page knows no such {name}. Go back, and pick one from the list.")
    return value or None


def one_repository(known: Collection[str], filled: Collection[str]) -> str | None:
    """The chosen one, or else the first that has something to show. None when none is known."""
    return chosen("repo", known) or min(filled or known, default=None)


def address_with(page: int) -> str:
    """This page's address with another page number."""
    return "?" + urlencode({**request.args, "page": page})
