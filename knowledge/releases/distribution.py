"""The modules and requirements in a wheel or a source archive. Nothing is unpacked to disk, built or run."""

import re
import tarfile
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from packaging.metadata import parse_email
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from knowledge.releases.reading.modules import Module

_LARGEST_FILE = 8 << 20
_TEXT = (
    ".py",
    ".pyi",
    ".dist-info/METADATA",
    "PKG-INFO",
    ".egg-info/requires.txt",
    ".egg-info/top_level.txt",
)
_MODULE = re.compile(
    r"(?:[^/]+\.data/p\w+lib/|src/)?((?:\w+/)*\w+)(?:\.(pyi?)|(?:\.[\w-]+)?\.(?:so|pyd))", re.ASCII
)
# Tests, copies of other libraries, and the templates that transformers makes its models from.
_NEVER_IMPORTED = re.compile(
    r"(?:^|/)tests(?:/|$)|(?:^|/)conftest$|/testing/_internal/|/_vendor/|/models/\w+/modular_"
)
# The last two come with torch, and no training script imports them.
_BESIDE_THE_PACKAGE = {
    "benchmarks",
    "docs",
    "examples",
    "scripts",
    "setup",
    "test",
    "tools",
    "caffe2",
    "torchgen",
}


class UnreadableDistribution(Exception):
    pass


@dataclass(frozen=True)
class Distribution:
    modules: list[Module]
    requires: dict[str, str]


def read_distribution(path: Path) -> Distribution:
    try:
        files = dict(_files(path))
    except (zipfile.BadZipFile, tarfile.TarError, EOFError) as error:
        raise UnreadableDistribution(f"cannot read {path.name}: {error}") from error
    if path.suffix != ".whl":
        files = {name.partition("/")[2]: data for name, data in files.items()}
    # A source archive also holds folders that are not installed.
    installed = [] if path.suffix == ".whl" else _shallowest(files, ".egg-info/top_level.txt").split()
    modules = [one for one in _modules(files) if not installed or one.name.partition(".")[0] in installed]
    return Distribution(modules, _requires(files))


def _files(path: Path) -> Iterator[tuple[str, bytes | None]]:
    """Each name, with its bytes if it is a text that is read and not too large."""
    if path.suffix in (".whl", ".zip"):
        with zipfile.ZipFile(path) as wheel:
            for entry in wheel.infolist():
                is_read = entry.filename.endswith(_TEXT) and entry.file_size <= _LARGEST_FILE
                yield entry.filename, wheel.read(entry) if is_read else None
    else:
        with tarfile.open(path) as archive:
            for member in archive:
                is_read = member.isfile() and member.name.endswith(_TEXT) and member.size <= _LARGEST_FILE
                content = archive.extractfile(member) if is_read else None
                yield member.name, content.read() if content else None


def _modules(files: Mapping[str, bytes | None]) -> Iterator[Module]:
    found: dict[str, dict[str | None, bytes | None]] = {}
    for path, data in files.items():
        if (parts := _MODULE.fullmatch(path)) and not _NEVER_IMPORTED.search(parts[1]):
            found.setdefault(parts[1], {})[parts[2]] = data
    for place, forms in found.items():
        name = place.removesuffix("/__init__").replace("/", ".")
        # A build can leave a module behind beside the package that has replaced it.
        if name.partition(".")[0] not in _BESIDE_THE_PACKAGE and f"{place}/__init__" not in found:
            yield Module(name, place.endswith("/__init__"), forms.get("py"), forms.get("pyi"))


def _shallowest(files: Mapping[str, bytes | None], *endings: str) -> str:
    names = [name for name in files if name.endswith(endings) and name.count("/") <= 2]
    name = min(names, key=lambda name: name.count("/"), default="")
    return (files.get(name) or b"").decode(errors="replace")


def _requires(files: Mapping[str, bytes | None]) -> dict[str, str]:
    metadata, _ = parse_email(_shallowest(files, ".dist-info/METADATA", "PKG-INFO"))
    # An older source archive lists them apart, with its extras after the first blank line.
    listed = _shallowest(files, ".egg-info/requires.txt").partition("\n\n")[0].splitlines()
    requires = {}
    for line in (*metadata.get("requires_dist", listed), f"python{metadata.get('requires_python', '')}"):
        try:
            need = Requirement(line)
        except InvalidRequirement:
            continue
        if need.specifier and not need.marker:
            requires[str(canonicalize_name(need.name))] = str(need.specifier)
    return requires
