"""Times as people and other tools write them."""

from datetime import UTC, datetime


def utc_time(text: str) -> str:
    """An ISO 8601 time as the archive spells it. One without a zone is taken for UTC."""
    try:
        time = datetime.fromisoformat(text.strip())
        time = time.astimezone(UTC) if time.tzinfo else time
    except (ValueError, OverflowError):
        raise ValueError(f"{text[:40]!r} is not a time such as 2024-05-31T12:00:00Z") from None
    return f"{time.replace(tzinfo=None).isoformat(timespec='seconds')}Z"


def timestamp(time: datetime) -> str:
    """As GitHub and the archive spell a time."""
    return f"{time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
