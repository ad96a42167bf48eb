"""The option behind an error. The error must show its value: being read there is not enough."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from posixpath import commonpath

from classifier.logs.types import LoggedError
from classifier.report import Report
from classifier.setup.roles import role_of
from classifier.setup.types import Source
from knowledge.project.changes import Change
from knowledge.project.examples.reading import key_of
from knowledge.project.names.findings import Renamed
from knowledge.project.names.notices import notices
from knowledge.project.options.reading import Option, may_declare, read_options
from knowledge.project.snapshot import Snapshot
from knowledge.project.sources.locating import Location

_FILES_KEPT = 128
_MOST_FILES = 8
_MOST_VALUES = 3
_LINES_ABOVE = 30
_TYPO = 0.84
_LACKS = re.compile(
    r"KeyError|NotFound|No such|not (?:be )?(?:found|exist|find)|n't (?:find|exist)|(?:not|unable to) open",
    re.I,
)
_VALUE = re.compile(r"""['"]([^'"\s]{2,200})['"]|(?<![\w'"./~-])([\w.~-]{0,99}+/[\w./-]{1,200}+)""")
_PATH = re.compile(r"\w[./]\w")
_IS_NONE = re.compile(r"NoneType|\b(?:not|got) None\b")
# `args.data_dir`, `self.cfg.DATA.ROOT`, `config["root"]`
_READ = re.compile(
    r"(?i:args|cfg|conf(?:ig)?|opts?|options|flags|h?params)(?:\.\w++|\[['\"]\w++['\"]\])*?"
    r"(?:\.(\w++)|\[['\"](\w++)['\"]\])(?![.\[]['\"A-Z])"
)
# By the kind of failure: the topic of its usual step.
_USUAL = {"gpu-oom": "batch-size", "worker": "workers", "gpu-setup": "cpu-only"}
_CHOOSES_THE_DEVICE = re.compile(r"(?:use_|no_|force_)?(?:cpu|cuda|gpu)|device|gpu_ids?")
_REFUSED = re.compile(r"(?<![\w-])([\w-]++\.py): error: unrecognized arguments: --(\w[\w-]+)")


class Options:
    """A file is parsed when a report first needs it."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._of = lru_cache(_FILES_KEPT)(lambda path: read_options(path, snapshot.files[path]))

    def behind(self, report: Report, error: LoggedError, location: Location) -> Option | None:
        """One that was left at its default. What they have set themselves, reporters know."""
        if location.state == "changed":
            return None
        code = self._code_at(location)
        found = [*self._quoted(report, error, location, code), *self._unset(report, error, location, code)]
        found = [option for option in found if not _is_known(option, report)]
        found = _nearest(found, report, location)
        return found[0] if len({one.name for one in found}) == 1 else None

    def usual(self, report: Report, kind: str, location: Location) -> dict[str, Option]:
        """By its topic, the option that the usual step for this kind is about, if it is beyond doubt."""
        if not (topic := _USUAL.get(kind)) or location.state == "changed":
            return {}
        word = topic.partition("-")[0]
        found = [one for one in self._declared(word, report, location) if _topic_of(one) == topic]
        found = _nearest(found, report, location)
        is_stated = topic.replace("-", "_") in report.setup.roles
        if is_stated or len({(one.spelling, one.default) for one in found}) != 1:
            return {}
        is_lowest = (topic, found[0].default) in (("batch-size", "1"), ("workers", "0"))
        return {} if is_lowest or _is_known(found[0], report) else {topic: found[0]}

    def successor(self, report: Report, error: LoggedError, changes: Sequence[Change]) -> Renamed | None:
        """For an option that one of the project's scripts has refused."""
        if not (refused := _REFUSED.search(error.message)):
            return None
        script, old = refused.groups()
        paths = [path for path in self._snapshot.files if f"/{path}".endswith(f"/{script}")][:_MOST_FILES]
        flags = {option.spelling for path in paths for option in self._of(path)}
        if f"--{old}" in flags:
            return None
        for notice in notices(old, changes, self._snapshot, paths):
            if f"--{notice.new}" in flags:
                return Renamed(f"--{old}", f"--{notice.new}", script, notice)
        near = get_close_matches(f"--{old}", sorted(flags), 1, _TYPO)
        return Renamed(f"--{old}", near[0], script) if near and near[0] not in report.text else None

    def _quoted(self, report: Report, error: LoggedError, location: Location, code: str) -> Iterator[Option]:
        """The key or the file that is missing is an option's default, or lies in the folder that is."""
        if not _LACKS.search(error.message):
            return
        read = set(re.findall(r"\w+", f"{code}\n{error.code}"))
        for value in map(_plain, map("".join, _VALUE.findall(error.message)[:_MOST_VALUES])):
            for option in self._declared(value.partition("/")[0] or value, report, location):
                default = _plain(option.default or "")
                is_read = option.name in read and default and f"{value}/".startswith(f"{default}/")
                # A path is its own proof, whatever the variables that handed it down are called.
                is_path = default == value and _PATH.search(value) and value not in code
                if is_read or is_path:
                    yield option

    def _unset(self, report: Report, error: LoggedError, location: Location, code: str) -> Iterator[Option]:
        if not _IS_NONE.search(error.message):
            return
        names = dict.fromkeys(a or b for a, b in _READ.findall(code)[:_MOST_VALUES])
        unset = [
            option
            for name in names
            # `--data-dir` sets `data_dir`.
            for option in self._declared(max(name.split("_"), key=len), report, location)
            if option.name == name and option.default is None
        ]
        if len({option.name for option in unset}) == 1:
            yield from unset

    def _declared(self, word: str, report: Report, location: Location) -> list[Option]:
        """Those of the nearest files that hold `word`."""
        files = self._snapshot.files
        paths = [path for path, text in files.items() if word in text and may_declare(path, text)]
        paths = [path for path in paths if _is_named(path, report) or _is_shared(path, files[path])]
        paths.sort(key=lambda path: _nearness(path, "", report, location), reverse=True)
        return [option for path in paths[:_MOST_FILES] for option in self._of(path)]

    def _code_at(self, location: Location) -> str:
        """The failing line, with the lines just above it that set its variables."""
        lines = self._snapshot.files[location.path].split("\n")[: location.line or 0][-_LINES_ABOVE:]
        names = set(re.findall(r"[\w.]+", code := "".join(lines[-1:])))
        for line in reversed(lines[:-1]):
            if (name := line.partition(" = ")[0].strip()) in names:
                names.remove(name)
                code += f"\n{line}"
        return code[:2000]


def _plain(path: str) -> str:
    return path.removeprefix("./").rstrip("/")


def _is_shared(path: str, text: str) -> bool:
    """Of a project's many scripts and configs, only the report can tell which one was used."""
    return "__main__" not in text if path.endswith(".py") else "default" in path


def _is_named(path: str, report: Report) -> bool:
    return path.rpartition("/")[2].lower() in report.lower


def _nearness(path: str, owner: str, report: Report, location: Location) -> tuple[bool, int]:
    is_named = bool(owner and owner in report.text) or _is_named(path, report)
    return is_named, len(commonpath([path, location.path]))


def _nearest(options: Sequence[Option], report: Report, location: Location) -> list[Option]:
    nearness = [_nearness(one.path, one.owner, report, location) for one in options]
    best = max(nearness, default=None)
    return [one for one, near in zip(options, nearness, strict=True) if near == best]


def _topic_of(option: Option) -> str:
    if _CHOOSES_THE_DEVICE.fullmatch(option.name):
        return "cpu-only"
    return (role_of(option.name) or "").replace("_", "-")


def _is_known(option: Option, report: Report) -> bool:
    """They have set it, or speak of it. A program's dump of its settings shows the defaults too."""
    name = option.spelling.lstrip("-").rpartition(".")[2].lower().replace("-", "_")
    stated = [setting for setting in report.setup.settings if key_of(setting)[1] == name]
    if any(s.source is Source.COMMAND or str(s.value) != str(option.default) for s in stated):
        return True
    is_distinctive = not option.spelling.isalpha()
    return is_distinctive and option.spelling.lower() in report.prose.lower()
