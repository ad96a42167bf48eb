"""The lists of requirements in a project's files, and how far each binds someone who runs the project."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

import yaml

from knowledge.project.identity.literals import MAX_CHARACTERS, value_at
from knowledge.project.identity.reading import Packaging, read_identity, read_packaging
from knowledge.project.requirements.syntax import Need, conda_need, loose_need, pip_need, poetry_needs
from knowledge.project.snapshot import Snapshot

# What an installer enforces; a file that everyone is meant to install; one of several to choose from.
Role = Literal["metadata", "main", "variant"]

MAX_FILES = 30
MAX_LINES = 1000

_PIP_FILE = re.compile(
    r"(?:requirements?/(?P<inside>[\w.-]+)|(?P<beside>[\w.-]*requirements?[\w.-]*))\.(?:txt|in)"
)
_CONDA_FILE = re.compile(r"(?P<beside>(?:[\w.-]*[-_.])?(?:environment|conda|env)(?:[-_.][\w.-]*)?)\.ya?ml")
_MAIN_WORD = re.compile(
    r"requirements?|env(?:ironment)?|conda|pip|base|core|common|main|runtime|default|prod"
)
# Words of the files for one platform, which stand in for the main file. Any other file is for a side task.
_PLATFORM = re.compile(
    r"(?:cu|cuda|rocm|py|python|torch|pt|tf)?\d*|[cgtxnh]pu|amd|nvidia|intel|mps|metal|apple|silicon|m1|arm(?:64)?"
    r"|mac(?:os)?|osx|linux|ubuntu|win(?:dows)?|wsl|colab|docker|pytorch|tensorflow|jax|legacy|old|new|latest"
    r"|min(?:imal|imum)?|lock|frozen|freeze|versions|train(?:ing)?|(?:mm)?install"
)
_FOR_USERS = re.compile(r"(?!.*(?:dev|test|doc|lint|quality))[\w.-]{1,40}", re.ASCII)
_INCLUDE = re.compile(r"(?:-r|--requirement)[ =]*(\S+)")
_SUBFOLDER = re.compile(r"^requirements/(\w+)/")
# Lightning's projects strip the upper bounds when they build, except on a line that is marked "strict".
_SOFT_CEILINGS = re.compile(r"#[^\n]{0,40}upper bound[^\n]{0,80}(?:\bCI\b|dropped)")
_CEILING = re.compile(r", ?<=? ?[\w.*]++(?![^\n]{0,200}strict)")


@dataclass(frozen=True)
class Listing:
    """One way to install the project."""

    role: Role
    needs: tuple[Need, ...]


def read_listings(snapshot: Snapshot) -> list[Listing]:
    """The most binding first. Those of examples, docs, tests and extras are left out."""
    files, packaging = snapshot.files, read_packaging(snapshot)
    listings = [Listing("metadata", tuple(filter(None, needs))) for needs in _metadata(files, packaging)]
    words = {word for name in read_identity(snapshot).names for word in name.split("-")}
    for path in sorted(files, key=lambda path: (not path.endswith(".txt"), len(path), path)):
        if len(listings) < MAX_FILES and len(path) < 100 and path.count("/") <= 2:
            name = path.removeprefix(packaging.home).lower()
            # Of a repository of several packages: requirements/pytorch/base.txt for pytorch-lightning.
            name = _SUBFOLDER.sub(lambda found: "requirements/" if found[1] in words else found[0], name)
            found = _PIP_FILE.fullmatch(name) or _CONDA_FILE.fullmatch(name)
            if found and (role := _role(found["beside"] or found["inside"])):
                needs = _pip_file(files, path, set()) if found.re is _PIP_FILE else _conda_file(files, path)
                listings.append(Listing(role, tuple(filter(None, needs))))
    return [listing for listing in listings if listing.needs]


def read_extras(snapshot: Snapshot) -> dict[str, list[str]]:
    """The packages of each extra that is meant for users."""
    packaging = read_packaging(snapshot)
    tables = (
        value_at(packaging.pyproject, "project", "optional-dependencies"),
        packaging.setup_cfg.get("options.extras_require"),
        packaging.setup_py.get("extras_require"),
    )
    return {
        name: [need.package for line in _lines(lines) if (need := pip_need(line, ""))]
        for table in tables
        if isinstance(table, dict)
        for name, lines in list(table.items())[:MAX_FILES]
        if _FOR_USERS.fullmatch(name)
    }


def _role(stem: str) -> Role | None:
    words = [word for word in re.split(r"[-_.]", stem) if not _MAIN_WORD.fullmatch(word)]
    return "main" if not words else "variant" if all(map(_PLATFORM.fullmatch, words)) else None


def _metadata(files: Mapping[str, str], packaging: Packaging) -> Iterator[list[Need | None]]:
    home, pyproject = packaging.home, packaging.pyproject
    path = f"{home}pyproject.toml"
    project = value_at(pyproject, "project")
    needs = _declared(value_at(project, "dependencies"), value_at(project, "requires-python"), path)
    for name in _lines(value_at(pyproject, "tool", "setuptools", "dynamic", "dependencies", "file"))[:5]:
        needs += _pip_file(files, posixpath.normpath(home + name), set())
    poetry = value_at(pyproject, "tool", "poetry", "dependencies")
    for name, value in list(poetry.items())[:MAX_LINES] if isinstance(poetry, dict) else ():
        needs += poetry_needs(name, value, path)
    yield needs
    for name, table in (("setup.cfg", packaging.setup_cfg.get("options")), ("setup.py", packaging.setup_py)):
        yield _declared(value_at(table, "install_requires"), value_at(table, "python_requires"), home + name)


def _declared(packages: object, python: object, path: str) -> list[Need | None]:
    needs = [pip_need(line, path) for line in _lines(packages)]
    return [*needs, loose_need("python", python, path, is_prefix=True)] if isinstance(python, str) else needs


def _lines(value: object) -> list[str]:
    items = value.split("\n") if isinstance(value, str) else value if isinstance(value, list) else []
    return [item.strip() for item in items if isinstance(item, str) and item.strip()][:MAX_LINES]


def _pip_file(files: Mapping[str, str], path: str, seen: set[str]) -> list[Need | None]:
    if path in seen or len(seen) >= 10:
        return []
    seen.add(path)
    text = files.get(path, "")[:MAX_CHARACTERS].lstrip("\ufeff")
    if _SOFT_CEILINGS.search(text[:1000]):
        text = _CEILING.sub("", text)
    return _pip_lines(files, path, _lines(text.replace("\\\n", " ")), seen)


def _pip_lines(
    files: Mapping[str, str], path: str, lines: Iterable[str], seen: set[str]
) -> list[Need | None]:
    needs: list[Need | None] = []
    for line in lines:
        if included := _INCLUDE.match(line):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), included[1]))
            if not re.search(r"dev|test|doc|lint|optional|extra|example", posixpath.basename(target)):
                needs += _pip_file(files, target, seen)
        else:
            needs.append(pip_need(line.partition(" --hash")[0], path))
    return needs


def _conda_file(files: Mapping[str, str], path: str) -> list[Need | None]:
    # A selector, "# [win]", makes a line hold for one platform only.
    lines = [line for line in files[path][:MAX_CHARACTERS].split("\n")[:MAX_LINES] if "# [" not in line]
    try:
        # The base loader keeps every value a string, and merges nothing.
        entries = value_at(
            yaml.load("\n".join(line[:300] for line in lines), yaml.BaseLoader), "dependencies"
        )
    except (yaml.YAMLError, RecursionError):
        return []
    if not isinstance(entries, list):
        return []
    pip = next((entry["pip"] for entry in entries if isinstance(entry, dict) and "pip" in entry), None)
    from_pip = _pip_lines(files, path, _lines(pip), {path})
    # What pip installs replaces conda's copy.
    replaced = {need.package for need in from_pip if need}
    from_conda = [conda_need(entry, path) for entry in _lines(entries)]
    return [*(need for need in from_conda if need and need.package not in replaced), *from_pip]
