"""The libraries in a run's tracebacks, with the versions that the run's own Python has installed."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from importlib.metadata import Distribution, distributions
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.utils import canonicalize_name

from bot.runner.protocol import Result

# As Python prints a frame, and as rich does: `│ /env/lib/tool/main.py:12 in run`.
_FRAME = re.compile(r'File "(/[^"\n]{1,1000})", line \d|│ (/[^\s:]{1,1000}):\d+ in ')
# Cython's frames name a file that is seldom installed: `File "pandas/_libs/index.pyx", line 1`.
_COMPILED = re.compile(r'File "(\w{1,100})/[^"\n]{1,1000}\.(?:pyx|pxi)", line \d')
_COLOUR = re.compile(r"\x1b\[[\d;]{0,30}m")
_INSTALLED = re.compile(r".*/(?:site|dist)-packages(?=/)")


def libraries_in(result: Result, python_path: Iterable[str]) -> dict[str, str]:
    """`python_path` is the run's `sys.path`. Only metadata is read: nothing is imported."""
    text = _COLOUR.sub("", "\n".join([result.log, *(stack.text for stack in result.stacks)]))
    files, compiled = {plain or rich for plain, rich in _FRAME.findall(text)}, {*_COMPILED.findall(text)}
    if not (files or compiled):
        return {}
    # A frame shows its folder also for a Python that did not load the probe.
    shown = sorted({match[0] for match in map(_INSTALLED.match, files) if match})
    found: dict[str, str] = {}
    for folder in dict.fromkeys([*shown, *python_path]):
        inside = {file.removeprefix(f"{folder}/") for file in files if file.startswith(f"{folder}/")}
        inside |= {f"{package}/__init__.py" for package in compiled}
        for library in distributions(path=[folder]):
            # Broken metadata must not cost the user their report.
            with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
                if _has_any(library, inside) or any(_edited_in_place(library, files)):
                    found.setdefault(canonicalize_name(library.name), library.version)
    return {name: version for name, version in sorted(found.items()) if version}


def _has_any(library: Distribution, paths: Collection[str]) -> bool:
    """By its list of files, since libraries can share a package such as `google`. An egg has no list."""
    if not paths:
        return False
    if record := library.read_text("RECORD"):
        return any(line.partition(",")[0] in paths for line in record.split("\n"))
    packages = (library.read_text("top_level.txt") or "").split()
    return any(path.partition("/")[0].removesuffix(".py") in packages for path in paths)


def _edited_in_place(library: Distribution, files: Iterable[str]) -> Iterator[str]:
    """Those in the checkout that `pip install -e` was given, which may also hold the environment."""
    origin = json.loads(library.read_text("direct_url.json") or "{}")
    if "dir_info" in origin and origin["dir_info"].get("editable"):
        checkout = unquote(urlsplit(origin["url"]).path)
        yield from (f for f in files if Path(f).is_relative_to(checkout) and not _INSTALLED.match(f))
