"""Sizes and durations, as people write and read them."""

import re

_SIZE = re.compile(r"(\d{1,9}(?:\.\d{1,6})?) ?([KMGT])(?:i?B)?", re.ASCII | re.IGNORECASE)
_DURATION = re.compile(r"(\d{1,9}(?:\.\d{1,6})?) ?(s|m|min|h)", re.ASCII)


def parse_size(text: str) -> int:
    """GB is read as GiB, as it is on the box of a card."""
    if not (match := _SIZE.fullmatch(text)):
        raise ValueError('write a size such as "512MiB" or "8GiB"')
    return int(float(match[1]) * 1024 ** (1 + "KMGT".index(match[2].upper())))


def parse_duration(text: str) -> float:
    if not (match := _DURATION.fullmatch(text)):
        raise ValueError('write a duration such as "90s", "10m" or "2h"')
    return float(match[1]) * {"s": 1, "m": 60, "h": 3600}[match[2][0]]


def duration(seconds: float) -> str:
    for unit, length in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{seconds:.1f} s" if seconds < 10 else f"{seconds:.0f} s"
