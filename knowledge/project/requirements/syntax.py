"""One requirement, in the notations of pip, Poetry and conda."""

import re
from dataclasses import dataclass

from packaging.markers import InvalidMarker, Marker
from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

_MAX_LENGTH = 300

# Other builds of a package, and conda's names.
_ALIASES = {
    "pytorch": "torch",
    "pytorch-cpu": "torch",
    "pytorch-gpu": "torch",
    "tensorflow-gpu": "tensorflow",
    "tensorflow-cpu": "tensorflow",
    "paddlepaddle-gpu": "paddlepaddle",
    "mmcv-full": "mmcv",
}
_CONDA = re.compile(r"(?:[\w./-]+::)?(?P<name>[A-Za-z][\w.-]*+) *(?P<rest>.*)")
_CLAUSE = re.compile(r"(\^|~=|~|[<>!=]=|[<>=])? *v?(\d[\w.+*]*|\*)")
_NUMBERS = re.compile(r"\d{1,9}(?:\.\d{1,9})*")


@dataclass(frozen=True)
class Need:
    """The versions of one package that a file allows."""

    package: str
    # Any one of them will do.
    ranges: tuple[SpecifierSet, ...]
    path: str
    marker: Marker | None = None

    @property
    def text(self) -> str:
        """Such as ">=2.4,<2.9": the lower bound first."""
        return " or ".join(
            ",".join(sorted(map(str, each), key=lambda clause: (clause[0] != ">", clause[0] == "!", clause)))
            for each in self.ranges
        )

    @property
    def is_capped(self) -> bool:
        return all(any(clause.operator[0] in "<=~" for clause in each) for each in self.ranges)

    @property
    def is_pin(self) -> bool:
        return all(any(clause.operator in ("==", "===") for clause in each) for each in self.ranges)


def package_name(name: str) -> str:
    normal = str(canonicalize_name(name))
    return _ALIASES.get(normal, normal)


def spellings(package: str) -> list[str]:
    """The names that a report may give a package."""
    return [package, *(alias for alias, name in _ALIASES.items() if name == package)]


def pip_need(line: str, path: str) -> Need | None:
    """From PEP 508. None for anything else, such as an option or a bare URL."""
    if len(line) > _MAX_LENGTH:
        return None
    try:
        found = Requirement(re.split(r"(?:^|\s)(?:#|--)", line, maxsplit=1)[0].strip())
    except (InvalidRequirement, RecursionError):
        return None
    return Need(package_name(found.name), (found.specifier,), path, found.marker)


def conda_need(line: str, path: str) -> Need | None:
    """From "pytorch::pytorch=1.12=py3.9_cuda11.3", "numpy 1.19.*" or "python>=3.8,<3.11"."""
    if len(line) > _MAX_LENGTH or not (found := _CONDA.fullmatch(line.strip())):
        return None
    versions = re.split(r"(?<=[\w*])(?:=| +(?=[\w*]))", found["rest"], maxsplit=1)[0]
    if found["name"] == "python":
        # An exported environment pins the patch release, which makes no difference.
        versions = re.sub(r"^=*(\d+\.\d+)[.\d*]*$", r"\1", versions)
    return loose_need(found["name"], versions, path, is_prefix=True)


def poetry_needs(name: str, value: object, path: str) -> list[Need]:
    """From "^2.1", a table with `version`, or a list of such tables. An optional package has none."""
    needs = []
    for entry in value[:20] if isinstance(value, list) else [value]:
        table = entry if isinstance(entry, dict) else {"version": entry}
        need = loose_need(name, str(table.get("version", "*")), path, is_prefix=name == "python")
        if not need or table.get("optional"):
            continue
        conditions = [f"({table['markers']})"] if "markers" in table else []
        if "platform" in table:
            conditions.append(f"sys_platform == '{table['platform']}'")
        if pythons := loose_need("python", str(table.get("python", "")), path, is_prefix=True):
            either = (
                " and ".join(f"python_full_version {c.operator} '{c.version}'" for c in each)
                for each in pythons.ranges
            )
            conditions += [f"({text})"] if (text := " or ".join(either)) else []
        try:
            marker = Marker(" and ".join(conditions)[: _MAX_LENGTH * 2]) if conditions else None
        except (InvalidMarker, RecursionError):
            continue
        needs.append(Need(need.package, need.ranges, path, marker))
    return needs


def loose_need(name: str, versions: str, path: str, is_prefix: bool) -> Need | None:
    """From pip's operators, "^", "~", "=" and "|". With `is_prefix`, a bare "2.1" means any 2.1.x."""
    if len(versions) > _MAX_LENGTH or _CLAUSE.sub("", versions).strip(" ,|"):
        return None
    try:
        ranges = tuple(
            SpecifierSet(",".join(_clause(sign, number, is_prefix) for sign, number in _CLAUSE.findall(part)))
            for part in re.split(r"\|+", versions)
        )
    except InvalidSpecifier:
        return None
    return Need(package_name(name), ranges, path)


def _clause(operator: str, version: str, is_prefix: bool) -> str:
    if version == "*":
        return ""
    bare = version.rstrip(".*")
    numbers = _NUMBERS.match(bare)
    if operator in ("^", "~") and numbers:
        parts = [int(part) for part in numbers[0].split(".")]
        first_nonzero = next((index for index, part in enumerate(parts) if part), len(parts) - 1)
        raised = first_nonzero if operator == "^" else min(1, len(parts) - 1)
        return f">={bare},<{'.'.join(map(str, [*parts[:raised], parts[raised] + 1]))}"
    if operator in ("", "=", "==", "!="):
        is_series = bare != version or (is_prefix and operator in ("", "=") and bare.count(".") < 2)
        return ("!=" if operator == "!=" else "==") + bare + (".*" if is_series else "")
    return operator + bare
