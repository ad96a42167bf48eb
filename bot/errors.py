"""Errors that are the user's to mend."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class InputError(Exception):
    """Unusable input or settings. The command line prints the message in one line, and exits with 2."""


class UsageError(Exception):
    """A mistake in a `/medic` command. It is answered with this message and the command's usage.

    The message is Markdown, so what it repeats of a user's text must go through `code` or `fenced`.
    """


def first_mistake(error: "ValidationError") -> str:
    """Such as `"comments[2].body": Input should be a valid string`."""
    first = error.errors()[0]
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:40]}" for part in first["loc"])
    said = "it is missing" if first["type"] == "missing" else first["msg"].removeprefix("Value error, ")
    return f'"{field.removeprefix(".")}": {said.partition(" or instance of ")[0]}'
