"""The built-in causes. Parsing takes longer than a diagnosis, so they are kept in the user's cache folder.

The cache opens with a digest of its own content, of the cause files and of the code that reads them. So one
that is stale or damaged is never used, and where none can be written the files are parsed at each start.
"""

import hashlib
import io
import pickle
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

import ahocorasick
from platformdirs import user_cache_path

import classifier
from classifier.anchors import AnchorIndex
from classifier.conditions import Conditions
from classifier.patterns import Pattern, PatternIndex
from classifier.rules import RuleSet
from knowledge.causes.cause import Cause, Examples, Step
from knowledge.causes.files import built_in_files

_FOLDERS = (Path(__file__).parent, Path(classifier.__file__).parent)
_INDEX = (ahocorasick.Automaton, AnchorIndex, PatternIndex, RuleSet)
_CLASSES = {kind.__name__: kind for kind in (Cause, Conditions, Examples, Pattern, Step, *_INDEX)}

# The causes by id, and their index.
BuiltIn = tuple[Mapping[str, Cause], RuleSet[Cause]]


class _Unpickler(pickle.Unpickler):
    """Makes causes, their index and nothing else, so that the file is data and no program."""

    def find_class(self, module: str, name: str) -> type:
        if name not in _CLASSES:
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a cause")
        return _CLASSES[name]


@cache
def built_in_causes() -> BuiltIn:
    if not (file := _cache_file()):
        return _parsed()
    sources = _sources_digest()
    with suppress(OSError, pickle.UnpicklingError):
        digest, _, data = file.read_bytes().partition(b"\n")
        if digest == _digest(sources + data):
            cached: BuiltIn = _Unpickler(io.BytesIO(data)).load()
            return cached
    parsed = _parsed()
    # A file may have been saved meanwhile.
    if sources == _sources_digest():
        data = pickle.dumps(parsed, protocol=5)
        with suppress(OSError):
            _replace(file, _digest(sources + data) + b"\n" + data)
    return parsed


def _cache_file() -> Path | None:
    """Each installation has its own, or two would keep replacing each other's. None without a home folder."""
    try:
        folder = user_cache_path("trainmedic")
    except RuntimeError:
        return None
    return folder / f"causes-{crc32(bytes(_FOLDERS[0])):08x}.pickle" if folder.is_absolute() else None


def _parsed() -> BuiltIn:
    from knowledge.causes.parsing import read_files

    entries = read_files(built_in_files(), trusted=True)
    causes = {entry.id: entry for _, _, entry in entries if isinstance(entry, Cause)}
    return causes, RuleSet(causes.values())


def _sources_digest() -> bytes:
    paths = sorted(
        path
        for folder in _FOLDERS
        for path in folder.iterdir()
        if path.suffix in (".py", ".yaml") and path.is_file()
    )
    return _digest(b"\0".join(path.read_bytes() for path in (*paths, Path(ahocorasick.__file__))))


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()


def _replace(file: Path, content: bytes) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, file.name)
        draft.write_bytes(content)
        draft.replace(file)
