"""The reporter's versions that lie outside what the project asks for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from packaging.markers import UndefinedComparison, UndefinedEnvironmentName
from packaging.specifiers import Specifier, SpecifierSet
from packaging.version import Version

from classifier.report import Report
from knowledge.project.requirements.files import Listing, Role, read_extras, read_listings
from knowledge.project.requirements.syntax import Need, loose_need, spellings
from knowledge.project.snapshot import Snapshot
from knowledge.stated_versions import (
    Statement,
    listed_versions,
    page_of,
    parse_version,
    stated_versions,
)

KNOWN_GOOD_PATH = ".github/trainmedic.toml"

# A file with this many exact versions records one machine's packages, most of them by chance.
_FREEZE = 30
_MAX_MARKERS = 12
_MAX_STATEMENTS = 4
_CENTRAL = ("torch", "tensorflow", "jax", "paddlepaddle", "keras", "transformers", "python", "numpy")
# Conda's builds of these are not the copies that a report's "CUDA 11.8" or "cuDNN 8.9" speaks of.
_NOT_COMPARABLE = frozenset({"cuda", "cudatoolkit", "cudnn", "nccl", "gcc", "pip", "cmake"})
_IMPORTED_AS = {
    "pillow": "pil",
    "opencv-python": "cv2",
    "opencv-python-headless": "cv2",
    "protobuf": "google",
    "scikit-optimize": "skopt",
    "scikit-learn": "sklearn",
    "scikit-image": "skimage",
    "pyyaml": "yaml",
    "paddlepaddle": "paddle",
    "hydra-core": "hydra",
}
_SYSTEMS = {
    "linux": ("linux", "Linux", "posix"),
    "windows": ("win32", "Windows", "nt"),
    "macos": ("darwin", "Darwin", "posix"),
}
_MACHINES = {"linux": ("x86_64", "aarch64"), "windows": ("AMD64",), "macos": ("x86_64", "arm64")}
_PYTHONS = tuple(f"3.{minor}" for minor in range(6, 16))


@dataclass(frozen=True)
class Conflict:
    # Normalised as on PyPI, or "python".
    package: str
    stated: str
    # Such as ">=2.4,<2.9".
    required: str
    # The file that says so.
    path: str
    # Only the maintainers' set of known-good versions excludes it.
    is_known_good: bool
    is_too_old: bool


@dataclass(frozen=True)
class _Demand:
    """What one way to install the project asks of one package."""

    role: Role
    needs: Sequence[Need]
    is_frozen: bool


class Requirements:
    """Compares reports with one snapshot's requirements."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot

    def conflicts(self, report: Report, known_good: Mapping[str, str]) -> list[Conflict]:
        """One for each package, the likeliest culprit first. A version that any install allows has none."""
        good = _known_good(known_good)
        ranked = []
        for package, statements in _stated(report, [*self._demands, *good]).items():
            versions = [statement.version for statement in statements]
            if package in good and any(_allows(good[package], version) for version in versions):
                continue
            rank = _suspicion(report, package)
            is_noticed = rank < (1, 0) or package in _CENTRAL
            broken = [self._broken(package, version, report, is_noticed) for version in versions]
            if need := broken[0] if all(broken) else good.get(package):
                is_too_old = _is_below(need, versions[0])
                conflict = Conflict(
                    package, statements[0].text, need.text, need.path, not all(broken), is_too_old
                )
                ranked.append((rank, package, conflict))
        return [conflict for _, _, conflict in sorted(ranked, key=lambda each: each[:2])]

    def bound(self, module: str, report: Report) -> Need | None:
        """The cap on the package that provides `module`, unless the report states a version of it."""
        top = module.partition(".")[0].lower()
        package = next((package for package in self._demands if _module_of(package) == top), None)
        if not package or _stated(report, [package]):
            return None
        needs = [need for demand in self._demands[package] for need in demand.needs]
        # Lines that differ by platform or by file leave no one thing to say.
        is_agreed = len({need.text for need in needs}) == 1 and len(needs[0].ranges) == 1
        return needs[0] if is_agreed and needs[0].is_capped else None

    def ranges(self, known_good: Mapping[str, str]) -> dict[str, tuple[SpecifierSet, ...]]:
        """By package, the versions that any way to install the project allows, or the maintainers do."""
        needs = [need for demands in self._demands.values() for demand in demands for need in demand.needs]
        ranges: dict[str, tuple[SpecifierSet, ...]] = {}
        for need in (*needs, *_known_good(known_good).values()):
            ranges[need.package] = ranges.get(need.package, ()) + need.ranges
        return ranges

    def unpinned_list(self) -> str | None:
        """The pip file or the packaging file to install from, if the project caps no version anywhere."""
        needs = [need for listing in self._listings for need in listing.needs if need.package != "python"]
        paths = (need.path for need in needs if not need.path.endswith((".yml", ".yaml")))
        return None if any(need.text and need.is_capped for need in needs) else next(paths, None)

    def leave_out(self, module: str) -> bool:
        """Whether the project lists requirements, and none of them looks like it provides `module`."""
        packages = {need.package for listing in self._listings for need in listing.needs} - {"python"}
        return bool(packages) and not _provide(packages, module)

    def extra_with(self, module: str) -> str | None:
        """The smallest of the project's extras that looks like it provides `module`."""
        extras = read_extras(self._snapshot)
        having = (name for name, packages in extras.items() if _provide(packages, module))
        return min(having, key=lambda name: len(extras[name]), default=None)

    def _broken(self, package: str, version: Version, report: Report, is_noticed: bool) -> Need | None:
        demands = self._demands.get(package, [])
        broken = [_broken_need(demand.needs, version, report) for demand in demands]
        if not all(broken):
            return None
        return next((n for n, d in zip(broken, demands, strict=True) if is_noticed or not d.is_frozen), None)

    @cached_property
    def _listings(self) -> list[Listing]:
        return read_listings(self._snapshot)

    @cached_property
    def _demands(self) -> dict[str, list[_Demand]]:
        """By package, for those that everyone who runs the project must have."""
        listings = self._listings
        demands: dict[str, list[_Demand]] = defaultdict(list)
        for listing in listings:
            by_package = defaultdict(list)
            for need in listing.needs:
                by_package[need.package].append(need)
            is_frozen = listing.role != "metadata" and sum(need.is_pin for need in listing.needs) >= _FREEZE
            for package, needs in by_package.items():
                demands[package].append(_Demand(listing.role, needs[:_MAX_MARKERS], is_frozen))
        variants = sum(listing.role == "variant" for listing in listings)
        binding = {}
        for package, found in demands.items():
            bounded = [demand for demand in found if any(need.text for need in demand.needs)]
            # An installer enforces the metadata's bounds, whichever file it is given besides.
            found = bounded if bounded and bounded[0].role == "metadata" else found
            is_for_all = any(demand.role != "variant" for demand in found) or len(found) == variants > 1
            if bounded and is_for_all and package not in _NOT_COMPARABLE:
                binding[package] = found
        return binding


def _known_good(specifiers: Mapping[str, str]) -> dict[str, Need]:
    needs = (loose_need(name, text, KNOWN_GOOD_PATH, is_prefix=True) for name, text in specifiers.items())
    return {need.package: need for need in needs if need}


def _stated(report: Report, packages: Sequence[str]) -> dict[str, list[Statement]]:
    if not packages:
        return {}
    page, stated = page_of(report), {}
    listed = listed_versions(page)
    for package in dict.fromkeys(packages):
        if package in listed and package not in _CENTRAL:
            stated[package] = listed[package][:_MAX_STATEMENTS]
        elif package != "python":
            stated[package] = stated_versions(page, spellings(package))[:_MAX_STATEMENTS]
        elif (python := report.setup.facts.python) and (version := parse_version(python)):
            stated[package] = [Statement(package, python, version)]
    return {package: statements for package, statements in stated.items() if statements}


def _provide(packages: Iterable[str], module: str) -> bool:
    return any(module.lower() in _module_of(package) for package in packages)


def _module_of(package: str) -> str:
    return _IMPORTED_AS.get(package, package.replace("-", "_"))


def _suspicion(report: Report, package: str) -> tuple[int, int]:
    """Lowest for a package that the error names, and then for the one with the innermost frame."""
    module = _module_of(package)
    if (root := report.root) and package != "python":
        if re.search(rf"(?<![\w-]){re.escape(module)}(?![\w-])", root.message.lower()):
            return 0, 0
        for depth, frame in enumerate(reversed(root.frames), 1):
            if f"/{module}/" in frame.path.lower():
                return 0, depth
    elif root and root.message.startswith("SyntaxError"):
        return 0, 0
    return 1, _CENTRAL.index(package) if package in _CENTRAL else len(_CENTRAL)


def _broken_need(needs: Sequence[Need], version: Version, report: Report) -> Need | None:
    """A need that the version breaks, if one applies on every machine that the report may come from."""
    broken = [need for need in needs if not _allows(need, version)]
    if certain := [need for need in broken if not need.marker]:
        # Two lines without markers are a choice that setup.py or a comment makes.
        return (
            certain[0] if len(certain) == sum(not need.marker and bool(need.text) for need in needs) else None
        )
    applying = None
    for machine in _machines(report) if broken else ():
        if not (applying := next((need for need in broken if _applies(need, machine)), None)):
            return None
    return applying


def _machines(report: Report) -> Iterator[dict[str, str]]:
    facts = report.setup.facts
    systems = [facts.os] if facts.os in _SYSTEMS else list(_SYSTEMS)
    for system, python in product(systems, [facts.python] if facts.python else _PYTHONS):
        for machine in _MACHINES[system]:
            yield dict(
                zip(("sys_platform", "platform_system", "os_name"), _SYSTEMS[system], strict=True),
                platform_machine=machine,
                python_version=".".join(python.split(".")[:2]),
                python_full_version=python,
                implementation_version=python,
                implementation_name="cpython",
                platform_python_implementation="CPython",
                platform_release="",
                platform_version="",
                extra="",
            )


def _applies(need: Need, machine: dict[str, str]) -> bool:
    try:
        return not need.marker or need.marker.evaluate(machine)
    except (UndefinedComparison, UndefinedEnvironmentName, ValueError, KeyError):
        return False


def _allows(need: Need, version: Version) -> bool:
    # Whoever writes "<=3.11" means 3.11.9 too.
    series = [Version(f"{version.major}.{version.minor}")] if need.package == "python" else []
    return any(
        all(_public(clause).contains(reading, prereleases=True) for clause in clauses)
        for clauses in need.ranges
        for reading in [*_readings(version, clauses), *series]
    )


def _is_below(need: Need, version: Version) -> bool:
    floors = (
        parse_version(clause.version.removesuffix(".*"))
        for clauses in need.ranges
        for clause in clauses
        if clause.operator[0] in ">=~"
    )
    return version < min(filter(None, floors), default=version)


def _public(clause: Specifier) -> Specifier:
    """Reporters leave out the "+cu118"."""
    return Specifier(str(clause).partition("+")[0])


def _readings(version: Version, clauses: SpecifierSet) -> Iterator[Version]:
    """The versions that a stated one may stand for: a nightly for its release, and "2.1" for any 2.1.x."""
    yield Version(version.public)
    yield Version(version.base_version)
    size = len(version.release)
    if size < 3:
        yield Version(f"{version.base_version}.999")
    for clause in clauses:
        bound = parse_version(clause.version.removesuffix(".*"))
        if bound and bound.release[:size] == version.release:
            yield Version(bound.public)
            if len(bound.release) > size:
                yield Version(f"{bound.base_version}.1")
