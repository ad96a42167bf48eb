"""Run by a job's own Python before the job: writes what is installed to a file in $HOME.

It imports none of the packages and nothing of trainmedic, and is written for Python 3.8 and later.
"""

import sys

# The source's own json.py is not to be imported, but its packages do hide installed ones from the job.
SEARCHED, sys.path = sys.path, [folder for folder in sys.path if folder]

import json  # noqa: E402
import platform  # noqa: E402
import re  # noqa: E402
from importlib.machinery import PathFinder  # noqa: E402
from importlib.metadata import Distribution, distributions  # noqa: E402
from pathlib import Path  # noqa: E402

_MODULE = re.compile(r"^([A-Za-z_]\w*)(?:/[^,]*)?\.(?:py|[\w.-]*so),", re.MULTILINE | re.ASCII)


def is_hidden(module: str, distribution: Distribution) -> bool:
    found = PathFinder.find_spec(module, SEARCHED)
    own = Path(str(distribution.locate_file(""))).absolute()
    return bool(found and found.origin and own not in Path(found.origin).absolute().parents)


def main() -> None:
    packages = {}
    # The first of a name is the one that Python finds.
    for distribution in reversed(list(distributions(path=SEARCHED))):
        name = re.sub(r"[-_.]+", "-", distribution.metadata["Name"] or "").lower()
        modules = sorted(set(_MODULE.findall(distribution.read_text("RECORD") or "")))
        visible = [module for module in modules if not is_hidden(module, distribution)]
        is_in_use = name.replace("-", "_") not in set(modules) - set(visible) and (visible or not modules)
        packages[name] = [name, distribution.version, visible[:8]] if is_in_use else None
    found = {"python": platform.python_version(), "packages": list(filter(None, packages.values()))}
    (Path.home() / "inventory.json").write_text(json.dumps(found, separators=(",", ":")))


if __name__ == "__main__":
    main()
