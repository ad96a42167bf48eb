"""How the fake GitHub pages a list, and how it refuses."""

from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn, TypeVar
from urllib.parse import urlencode

from flask import abort, make_response, request

from bot.demo.fake_github.shapes import Json

T = TypeVar("T")


def page_of(items: Sequence[T], shape: Callable[[T], Json]) -> tuple[list[Json], dict[str, str]]:
    size = min(request.args.get("per_page", 30, type=int), 100)
    page = request.args.get("page", 1, type=int)
    query = urlencode(request.args.to_dict() | {"per_page": size, "page": page + 1})
    link = {"Link": f'<{request.base_url}?{query}>; rel="next"'} if len(items) > page * size else {}
    return [shape(item) for item in items[(page - 1) * size :][:size]], link


def refuse(status: int, message: str, headers: Mapping[str, str] | None = None) -> NoReturn:
    abort(make_response({"message": message}, status, headers or {}))
