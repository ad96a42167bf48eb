"""Reading a commit's files from its tarball, as it arrives. Nothing is written to disk."""

import io
import tarfile
import time
import zlib
from collections.abc import Iterator
from typing import Any

from bot.github.client import GitHub
from bot.github.errors import NoAnswer
from bot.github.tarball import chunks_of, open_tarball
from bot.repository.project.selection import Selection
from bot.settings import GitHubSettings

MOST_PACKED_BYTES = 300 * 2**20
MOST_UNPACKED_BYTES = 2 * 2**30
MOST_ENTRIES = 200_000
MOST_SECONDS = 90


class TooLarge(Exception):
    """The message says which limit the repository is over."""


def download_files(github: GitHub, settings: GitHubSettings, repository: str, commit: str) -> Selection:
    selection, deadline = Selection(), time.monotonic() + MOST_SECONDS
    with open_tarball(github, settings, repository, commit) as download:
        try:
            with tarfile.open(fileobj=_Stream(chunks_of(download), deadline), mode="r|gz") as archive:
                for count, member in enumerate(archive):
                    if count >= MOST_ENTRIES or member.offset_data + member.size > MOST_UNPACKED_BYTES:
                        raise TooLarge(
                            f"it holds over {MOST_ENTRIES:,} files or {MOST_UNPACKED_BYTES >> 30} GiB"
                        )
                    # Every path begins with a folder that GitHub has named.
                    path = member.name.partition("/")[2]
                    if (
                        member.isreg()
                        and selection.admits(path, member.size)
                        and (file := archive.extractfile(member))
                    ):
                        selection.add(path, file.read())
        except (tarfile.TarError, EOFError, zlib.error):
            raise NoAnswer(f"the tarball of {repository} is damaged") from None
    return selection


class _Stream(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes], deadline: float) -> None:
        self._chunks, self._deadline = chunks, deadline
        self._rest, self._size = memoryview(b""), 0

    def readinto(self, buffer: Any) -> int:
        self._rest = self._rest or memoryview(next(self._chunks, b""))
        target = memoryview(buffer)
        count = min(len(target), len(self._rest))
        target[:count], self._rest = self._rest[:count], self._rest[count:]
        self._size += count
        if self._size > MOST_PACKED_BYTES or time.monotonic() > self._deadline:
            raise TooLarge(f"its download takes over {MOST_PACKED_BYTES >> 20} MiB or {MOST_SECONDS} s")
        return count
