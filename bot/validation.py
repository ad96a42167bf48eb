"""Wording what pydantic refuses in JSON from outside."""

from pydantic import ValidationError


def first_mistake(error: ValidationError) -> str:
    """Such as `"comments[2].body": Input should be a valid string`."""
    first = error.errors()[0]
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:40]}" for part in first["loc"])
    said = "it is missing" if first["type"] == "missing" else first["msg"].removeprefix("Value error, ")
    return f'"{field.removeprefix(".")}": {said.partition(" or instance of ")[0]}'
