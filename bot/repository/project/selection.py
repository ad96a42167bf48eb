"""Which of a project's files are read, and how many."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from classifier.decoding import UnreadableError, decode
from knowledge.project.changes import is_changelog
from knowledge.project.docs.finding import is_doc
from knowledge.project.examples.reading import is_config

MOST_FILES = 20_000
MOST_FILE_BYTES = 1024 * 1024
# Each sort has a share of its own, so that a heap of data files cannot crowd out the code.
MOST_BYTES = {"code": 40 * 2**20, "docs": 8 * 2**20, "configs": 6 * 2**20, "versions": 2 * 2**20}

_ABOUT_VERSIONS = re.compile(
    r"(?:^|/)(?:pyproject\.toml|setup\.(?:cfg|py)|PKG-INFO|VERSION(?:\.txt)?|version\.(?:txt|info)"
    r"|[^/]*(?:requirements|constraints)[^/]*\.(?:txt|in)|requirements/.+\.(?:txt|in)|[^/]*env[^/]*\.ya?ml)$"
)
_FOREIGN = frozenset(
    {".git", ".tox", ".venv", "__pycache__", "dist-packages", "node_modules", "site-packages"}
)


def is_foreign(folder: str) -> bool:
    """Whether a folder of this name holds nothing of the project's own."""
    return folder in _FOREIGN


@dataclass
class Selection:
    """Collects a project's files as they come by."""

    files: dict[str, str] = field(default_factory=dict)
    # How many were worth reading, and did not fit.
    left_out: int = 0
    _used: Counter[str] = field(default_factory=Counter)

    def admits(self, path: str, size: int) -> bool:
        """Whether to read the file. Room is set aside for it."""
        sort = _sort_of(path)
        if sort is None or size > MOST_FILE_BYTES:
            return False
        if self._used[sort] + size > MOST_BYTES[sort] or (
            len(self.files) >= MOST_FILES and sort != "versions"
        ):
            self.left_out += 1
            return False
        self._used[sort] += max(size, 256)
        return True

    def add(self, path: str, data: bytes) -> None:
        """A binary file is left out."""
        with suppress(UnreadableError):
            if "\0" not in (text := decode(data)):
                self.files[path] = text.replace("\r\n", "\n").replace("\r", "\n")


def _sort_of(path: str) -> str | None:
    if not path.isprintable() or any(map(is_foreign, path.split("/"))):
        return None
    if _ABOUT_VERSIONS.search(path) or is_changelog(path):
        return "versions"
    if path.endswith(".py"):
        return "code"
    return "docs" if is_doc(path) else "configs" if is_config(path) else None
