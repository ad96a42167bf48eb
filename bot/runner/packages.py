"""The commands that list a package's releases, install exact ones and take an inventory, and their answers.

pip runs in a sandbox that shows nothing of the repository, and takes wheels only. So no code of the job's,
and none of the package's, has the network.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from packaging.version import Version
from pydantic import ValidationError

from bot.runner.instruments.notes import read_untrusted
from bot.runner.protocol import EXACT_VERSION, MAX_PACKAGES, MAX_RELEASES, Installed, Reading

INSTALLED = "setup/lib/python*/site-packages"

# Its Python is named in full, so that nothing is installed elsewhere if that environment could not be made.
# The stubs are in the working directory, and come before the runner's environment.
_PIP = (
    "/bin/sh",
    "-c",
    'for site in "$TRAINMEDIC_SETUP"/lib/python*/site-packages; do pwd > "$site/above.pth"; done; '
    'exec "$TRAINMEDIC_SETUP/bin/python" -I -m pip "$@"',
    "pip",
)
_METADATA_FOLDER = re.compile(r"(\w[\w.]*)-(\d[\w.+!]*)\.dist-info", re.ASCII)
_AVAILABLE = re.compile(r"^Available versions: (.*)", re.MULTILINE)
INVENTORY = (
    "/bin/sh",
    "-c",
    'exec "$(command -v python || command -v python3)" -B -c "$0"',
    Path(__file__).with_name("inventory.py").read_text(),
)


class Inventory(Reading):
    """The job could have written it."""

    python: str | None = None
    packages: tuple[tuple[str, str | None, tuple[str, ...]], ...] = ()

    @property
    def installed(self) -> tuple[Installed, ...]:
        return tuple(self._well_formed())[:MAX_PACKAGES]

    def _well_formed(self) -> Iterator[Installed]:
        for name, version, modules in self.packages:
            with suppress(ValidationError):
                yield Installed.model_validate({"name": name, "version": version, "modules": modules})

    def lacking(self, pins: Mapping[str, str]) -> list[str]:
        """The pins that the job's Python would not load."""
        found = {package.name: Version(package.version.partition("+")[0]) for package in self.installed}
        return exactly({name: pin for name, pin in pins.items() if found.get(name) != Version(pin)})


def exactly(pins: Mapping[str, str]) -> list[str]:
    return sorted(f"{name}=={version}" for name, version in pins.items())


def write_stubs(folder: Path, setup: Path | None) -> None:
    """The names and versions of what the set-up step installed, so that pip keeps those that fit a pin."""
    folder.mkdir()
    for path in setup.parent.glob(f"{INSTALLED}/*.dist-info") if setup else ():
        if found := _METADATA_FOLDER.fullmatch(path.name):
            (stub := folder / path.name).mkdir(exist_ok=True)
            (stub / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {found[1]}\nVersion: {found[2]}\n")


def pip_variables(index: str) -> dict[str, str]:
    """No configuration file can add another index."""
    return {"PIP_INDEX_URL": index, "PIP_CONFIG_FILE": "/dev/null", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


def install_command(pins: Mapping[str, str]) -> tuple[str, ...]:
    return (*_PIP, "install", "--only-binary=:all:", "--no-input", "--progress-bar=off", "--", *exactly(pins))


def listing_command(name: str) -> tuple[str, ...]:
    return (*_PIP, "index", "versions", "--no-input", "--", name)


def releases_in(log: str) -> tuple[str, ...]:
    """The oldest first. Builds of one release, such as 2.1.0+cpu, count once."""
    listed = (word.partition("+")[0] for line in _AVAILABLE.findall(log) for word in line.strip().split(", "))
    releases = {Version(word): word for word in listed if re.fullmatch(EXACT_VERSION, word)}
    return tuple(releases[version] for version in sorted(releases))[-MAX_RELEASES:]


def read_inventory(home: Path) -> Inventory:
    try:
        return Inventory.model_validate_json(read_untrusted(home / "inventory.json"))
    except ValidationError:
        return Inventory()
