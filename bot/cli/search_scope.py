"""What a line of a --jsonl file says about where to search."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.errors import InputError
from bot.github.names import check_repository_name
from bot.times import utc_time
from knowledge.search.scope import Scope


def scope_of_row(row: Mapping[str, Any], place: int, default: Scope) -> Scope:
    """The row's "repo" and "before", where it has them, replace those of `default`."""
    said: dict[str, Any] = {}
    for key, field, read in (("repo", "repository", check_repository_name), ("before", "before", utc_time)):
        if (value := row.get(key)) is not None:
            try:
                said[field] = read(str(value))
            except ValueError as error:
                raise InputError(f'report {place}, "{key}": {error}') from None
    return replace(default, **said)
