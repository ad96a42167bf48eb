"""What the attachments of one report may cost."""

import time
from dataclasses import dataclass

MEGABYTE = 1024 * 1024


class AttachmentError(Exception):
    """An attachment that is not read. The message says why."""


class TransientError(AttachmentError):
    """One that a later try may read."""


@dataclass(frozen=True)
class Limits:
    """Caps for one report. The sizes of downloads are those that GitHub accepts for upload."""

    # More than can be downloaded in the time, unless they are tiny.
    files: int = 256
    pictures: int = 3
    file_bytes: int = 25 * MEGABYTE
    picture_bytes: int = 10 * MEGABYTE
    # Of all files together, after unpacking.
    unpacked_bytes: int = 256 * MEGABYTE
    # Of one file, and of what is kept of all files: a long one is cut down to its ends, errors and settings.
    text_bytes: int = 50 * MEGABYTE
    pixels: int = 20_000_000
    redirects: int = 4
    # For one download, or for reading one picture.
    step_seconds: float = 20.0
    # For everything.
    seconds: float = 60.0


class Deadline:
    """A moment at which work stops."""

    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    def left(self) -> float:
        """The seconds that remain. Raises `AttachmentError` when none do."""
        seconds = self._end - time.monotonic()
        if seconds <= 0:
            raise TransientError("the time limit has passed")
        return seconds

    def within(self, seconds: float) -> "Deadline":
        """The earlier of this deadline and one `seconds` from now."""
        return Deadline(min(seconds, self.left()))
