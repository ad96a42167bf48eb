"""The causes in force: the built-in ones, with a repository's own on top."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from classifier.report import Report
from classifier.rules import Hit, RuleSet
from knowledge.causes.cause import Cause, Disabled
from knowledge.causes.files import CauseFileError, built_in_files, line_of, read_causes


class Catalogue:
    """Causes by id. Those of `files` add to the built-in ones, replace them or switch them off."""

    def __init__(self, files: Mapping[str, str] | None = None) -> None:
        self.causes = dict(_built_in())
        own = set()
        for name, index, entry in _entries(files or {}, trusted=False):
            if isinstance(entry, Cause):
                self.causes[entry.id] = entry
                own.add(entry.id)
            elif files and entry.id not in self.causes:
                line = line_of(files[name], [index])
                raise CauseFileError(name, line, f"there is no built-in cause called {entry.id!r}")
            elif entry.disabled:
                del self.causes[entry.id]
        self.own = frozenset(own)
        self.rules = RuleSet(self.causes.values())
        defaults = sorted((c for c in self.causes.values() if c.default), key=lambda c: c.id in own)
        self._defaults = {cause.kind: cause for cause in defaults}

    def choose(self, hits: Sequence[Hit[Cause]], kind: str, report: Report) -> Hit[Cause] | None:
        """The cause of `kind` that the hits support best, or else the kind's default."""
        fitting = [hit for hit in hits if hit.rule.kind == kind]
        if report.root and report.root.frames and not report.root.is_messenger:
            # Beside a real traceback, a word in the reporter's sentences is no ground for specific advice.
            fitting = [hit for hit in fitting if hit.place != "symptom"]
        if (
            len(fitting) > 1
            and fitting[0].rule.default
            and fitting[1].place in (fitting[0].place, "conditions")
        ):
            # A default says the least, so it gives way to any cause that is as well supported.
            fitting = fitting[1:]
        own = [hit for hit in fitting if hit.rule.id in self.own and hit.error]
        return next(iter(own + fitting), None) or self.default_for(kind)

    def default_for(self, kind: str) -> Hit[Cause] | None:
        return Hit(self._defaults[kind], "conditions") if kind in self._defaults else None


@cache
def _built_in() -> Mapping[str, Cause]:
    entries = _entries(built_in_files(), trusted=True)
    return {entry.id: entry for _, _, entry in entries if isinstance(entry, Cause)}


def _entries(files: Mapping[str, str], *, trusted: bool) -> Iterator[tuple[str, int, Cause | Disabled]]:
    seen: dict[str, str] = {}
    for name, text in files.items():
        for index, entry in enumerate(read_causes(name, text, trusted=trusted)):
            if entry.id in seen:
                problem = f"the id {entry.id!r} is already used in {seen[entry.id]}"
                raise CauseFileError(name, line_of(text, [index]), problem)
            seen[entry.id] = name
            yield name, index, entry
