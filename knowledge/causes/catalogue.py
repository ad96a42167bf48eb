"""The causes in force: the built-in ones, with a repository's own on top."""

from collections.abc import Mapping, Sequence

from classifier.report import Report
from classifier.rules import Hit, RuleSet
from knowledge.causes.built_in import built_in_causes
from knowledge.causes.cause import Cause
from knowledge.causes.files import CauseFileError


class Catalogue:
    """Causes by id. Those of `files` add to the built-in ones, replace them or switch them off."""

    def __init__(self, files: Mapping[str, str] | None = None) -> None:
        causes, rules = built_in_causes()
        self.causes = dict(causes)
        self.own = frozenset(self._apply(files) if files else ())
        self.rules = RuleSet(self.causes.values()) if files else rules
        defaults = sorted((c for c in self.causes.values() if c.default), key=lambda c: c.id in self.own)
        self._defaults = {cause.kind: cause for cause in defaults}

    def _apply(self, files: Mapping[str, str]) -> set[str]:
        """Returns the ids of the causes that they give."""
        # Only now, since YAML and pydantic are slow to load.
        from knowledge.causes.parsing import line_of, read_files

        own = set()
        for name, index, entry in read_files(files, trusted=False):
            if isinstance(entry, Cause):
                self.causes[entry.id] = entry
                own.add(entry.id)
            elif entry.id not in self.causes:
                line = line_of(files[name], [index])
                raise CauseFileError(name, line, f"there is no built-in cause called {entry.id!r}")
            elif entry.disabled:
                del self.causes[entry.id]
        return own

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
