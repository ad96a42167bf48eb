"""Choosing a library's files on a package index, and downloading them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby
from pathlib import Path

from packaging.version import Version
from unearth import Link, PackageFinder
from unearth.errors import HashMismatchError, UnpackError
from unearth.preparer import HTTPErrors, download_link

from knowledge.releases.release import series_of

_SINCE = date(2018, 1, 1)
# A series that lasts for years, as timm's 1.0 does, changes its names from one patch release to the next.
_DAYS_OF_A_STRETCH = 270
# All hold the same Python, and the first are the smallest.
_PLATFORMS = ("none-any", "macosx", "linux", ".whl", ".tar.gz", ".zip")
_FAILURES: tuple[type[Exception], ...] = (HashMismatchError, UnpackError, *HTTPErrors)
_BUILT_FOR = re.compile(r"-cp3(\d+)-")
_FOR_ANY_PYTHON = re.compile(r"-abi3-|py3-none-")


class FetchError(Exception):
    pass


@dataclass(frozen=True)
class File:
    version: Version
    # None where the package index does not say.
    published: date | None
    link: Link
    # Such as "3.11", for a release that is built for each Python.
    newest_python: str | None
    # When the first of the patch releases that it stands for was published.
    opened: date | None = None


class PackageIndex:
    """`url` is that of a simple index. Without one it is pip's default."""

    def __init__(self, url: str | None, cache: Path) -> None:
        self._finder = PackageFinder(index_urls=[url] if url else [], ignore_compatibility=True)
        self._cache = cache

    def files(self, library: str) -> list[File]:
        """One file of the last release of each series, the oldest first."""
        try:
            packages = list(self._finder.find_all_packages(library))
        except HTTPErrors as error:
            raise FetchError(f"cannot reach the package index for {library}: {error}") from error
        links: dict[Version, list[Link]] = {}
        for package in packages:
            if package.version and not Version(package.version).is_prerelease:
                links.setdefault(Version(package.version), []).append(package.link)
        releases = filter(None, (_best_file(version, links[version]) for version in sorted(links)))
        recent = [file for file in releases if (file.published or _SINCE) >= _SINCE]
        if not recent:
            raise FetchError(f"the package index has no release of {library} since {_SINCE.year}")
        chosen = []
        for _, series in groupby(recent, lambda file: series_of(file.version.release)):
            chosen += _last_of_each_stretch(list(series))
        return chosen

    def download(self, file: File) -> Path:
        """A file that the cache holds whole is not fetched again."""
        try:
            return download_link(self._finder.session, file.link, self._cache, file.link.hash_option)
        except _FAILURES as error:
            raise FetchError(f"cannot download {file.link.filename}: {error}") from error


def _best_file(version: Version, links: Sequence[Link]) -> File | None:
    days = [link.upload_time.date() for link in links if link.upload_time]
    for platform in _PLATFORMS:
        if fitting := [link for link in links if platform in link.filename]:
            link = min(fitting, key=_preference)
            return File(version, min(days, default=None), link, _newest_python(links))
    return None


def _newest_python(links: Sequence[Link]) -> str | None:
    wheels = [link.filename for link in links if link.is_wheel]
    minors = [int(built[1]) for wheel in wheels if (built := _BUILT_FOR.search(wheel))]
    return f"3.{max(minors)}" if minors and not any(map(_FOR_ANY_PYTHON.search, wheels)) else None


def _preference(link: Link) -> tuple[bool, bool, str]:
    """Not Python 2's build; and ARM's before Intel's, which holds larger kernels."""
    return "-cp2" in link.filename or "-py2-" in link.filename, "arm64" not in link.filename, link.filename


def _last_of_each_stretch(series: Sequence[File]) -> list[File]:
    def stretch(file: File) -> int:
        start = series[0].published
        return (file.published - start).days // _DAYS_OF_A_STRETCH if file.published and start else 0

    stretches = (list(files) for _, files in groupby(series, stretch))
    return [replace(files[-1], opened=files[0].published) for files in stretches]
