"""Unpacking logs and configs from gzip, tar and zip files. Nothing is written to disk."""

import gzip
import io
import itertools
import logging
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import IO

from bot.attachments.limits import AttachmentError
from bot.attachments.links import plain_name
from bot.attachments.log_names import in_natural_order, sort_of
from classifier.decoding import GZIP_MARK

log = logging.getLogger(__name__)

_MAX_ENTRIES = 10_000
# zipfile unpacks bzip2 and LZMA without a limit on the output.
_BOUNDED_METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
_ENCRYPTED = 0x1


@dataclass(frozen=True)
class File:
    """An attached file, or one from an attached archive."""

    name: str
    content: bytes


@dataclass(frozen=True)
class _Member:
    path: str
    size: int
    open: Callable[[], IO[bytes] | None]


def unpack(file: File, *, max_bytes: int, max_file_bytes: int) -> Iterator[File]:
    """The logs and configs in an archive, one at a time, or the file itself if it is none.

    Together they hold at most `max_bytes`. The content decides what is an archive, not the name. A zip or a
    tar inside one stays shut.
    """
    try:
        file = _gunzipped(file, max_bytes, max_file_bytes)
        if file.content.startswith(b"PK\x03\x04"):
            yield from _choose(file.name, _zip_members(file.content), max_bytes, max_file_bytes)
        elif _is_tar(file.content):
            yield from _choose(file.name, _tar_members(file.content), max_bytes, max_file_bytes)
        else:
            yield file
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile, tarfile.TarError) as error:
        raise AttachmentError(f"the archive is damaged ({type(error).__name__})") from None


def _gunzipped(file: File, max_bytes: int, max_file_bytes: int) -> File:
    is_packed = file.content.startswith(GZIP_MARK)
    with gzip.GzipFile(fileobj=io.BytesIO(file.content)) if is_packed else io.BytesIO(file.content) as stream:
        limit = max_bytes if _is_tar(stream.read(tarfile.BLOCKSIZE)) else min(max_bytes, max_file_bytes)
        stream.seek(0)
        if len(content := stream.read(limit + 1)) > limit:
            raise AttachmentError(f"it holds more than {limit} bytes")
    return File(file.name.removesuffix(".gz"), content)


def _is_tar(content: bytes) -> bool:
    return content[257:263] in (b"ustar\0", b"ustar ") and b"\0" in content[:100]


def _zip_members(content: bytes) -> list[_Member]:
    # Counted before zipfile makes an object of each entry.
    if content.count(b"PK\x01\x02") > _MAX_ENTRIES:
        raise AttachmentError(f"the archive has more than {_MAX_ENTRIES} entries")
    archive = zipfile.ZipFile(io.BytesIO(content))
    return [
        _Member(entry.filename, entry.file_size, partial(archive.open, entry))
        for entry in archive.infolist()
        if not entry.is_dir() and entry.compress_type in _BOUNDED_METHODS and not entry.flag_bits & _ENCRYPTED
    ]


def _tar_members(content: bytes) -> list[_Member]:
    archive = tarfile.TarFile(fileobj=io.BytesIO(content))
    return [
        _Member(entry.name, entry.size, partial(archive.extractfile, entry))
        for entry in itertools.islice(archive, _MAX_ENTRIES)
        if entry.isfile()
    ]


def _read(name: str, member: _Member, max_bytes: int) -> File:
    if member.size > max_bytes or not (stream := member.open()):
        raise AttachmentError("it does not fit the limits")
    with stream:
        return _gunzipped(File(name, stream.read(member.size)), max_bytes, max_bytes)


def _choose(archive: str, members: Iterable[_Member], max_bytes: int, max_file_bytes: int) -> Iterator[File]:
    """Read logs first and then configs, passing over any that no longer fits."""
    sorts = [
        (sort, member) for member in members if member.size and (sort := sort_of(member.path)) is not None
    ]
    room, is_empty = max_bytes, True
    for _, member in sorted(sorts, key=lambda pair: (pair[0], in_natural_order(pair[1].path))):
        name = f"{archive}/{plain_name(member.path)}"
        try:
            file = _read(name, member, min(room, max_file_bytes))
        except (AttachmentError, OSError, EOFError, zlib.error, zipfile.BadZipFile) as error:
            log.warning("Skipped the attachment %s: %s", name, error)
            # One that failed while it was unpacked may have cost as much as the largest.
            room -= min(room, max_file_bytes) * (member.size <= min(room, max_file_bytes))
            continue
        room -= len(file.content)
        is_empty = False
        yield file
    if is_empty:
        raise AttachmentError("the archive holds no log or config within the limits")
