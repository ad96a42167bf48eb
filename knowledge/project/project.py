"""A project at one commit, ready to be asked about reports."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING

from classifier.logs.types import LoggedError
from classifier.report import Report
from knowledge.causes.assessment import Assessment
from knowledge.project.changes import Change, changelog_changes
from knowledge.project.docs.explaining import called_name, explain, names_at_fault
from knowledge.project.docs.finding import Docs
from knowledge.project.examples.comparing import Examples
from knowledge.project.examples.lines import settings_on_line
from knowledge.project.fixes import Fix, Fixes
from knowledge.project.imports import Imports, wanted_name
from knowledge.project.insight import Insight
from knowledge.project.names.findings import Moved, Renamed
from knowledge.project.names.presence import find_present
from knowledge.project.names.source import Modules
from knowledge.project.names.successors import find_successor
from knowledge.project.options.finding import Options
from knowledge.project.ours.defects import is_defect
from knowledge.project.ours.judging import may_be_ours
from knowledge.project.regression import Regression, fellow_reports
from knowledge.project.relevance import OF_THE_MACHINE
from knowledge.project.requirements.conflicts import Requirements
from knowledge.project.snapshot import Snapshot
from knowledge.project.sources.locating import SourceFiles
from knowledge.project.sources.paths import is_library
from knowledge.project.standstill import Standstill, find_standstill
from knowledge.project.versions.own import Versions
from knowledge.releases.environment import ProjectNeeds
from knowledge.releases.missing import read_missing

if TYPE_CHECKING:
    from knowledge.search.search import Hit
    from knowledge.search.similar import Past


class Files:
    """The indexes of one commit's files. They are the slow part, and outlast releases and pull requests."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.sources = SourceFiles(snapshot)
        self.requirements = Requirements(snapshot)
        self.imports = Imports(snapshot)
        self.modules = Modules(snapshot)
        self.options = Options(snapshot)
        self.docs = Docs(snapshot)
        self.examples = Examples(snapshot)
        self.changelog = tuple(changelog_changes(snapshot))

    def prepare(self) -> None:
        """Do now the work that the first report would wait for."""
        self.docs.prepare()
        self.examples.prepare()


@dataclass(frozen=True)
class Project:
    snapshot: Snapshot
    files: Files
    versions: Versions
    fixes: Fixes
    changes: Sequence[Change] = ()
    # Specifiers by package, from the project's config.
    known_good: Mapping[str, str] = field(default_factory=dict)
    # The commits that last touched a path. It is seldom asked, and may be slow.
    commits_touching: Callable[[str], Sequence[Change]] | None = None

    @staticmethod
    def of(snapshot: Snapshot, changes: Sequence[Change] = (), files: Files | None = None) -> "Project":
        """`files` may be those of an earlier project at the same commit."""
        files = files or Files(snapshot)
        changes = [*changes, *files.changelog]
        return Project(snapshot, files, Versions(snapshot), Fixes(changes, snapshot.releases), changes)

    def inspect(
        self, assessment: Assessment, past: "Past | None" = None, similar: Sequence["Hit"] = ()
    ) -> Insight:
        """What the project's files and past show about a report, whose `similar` threads have been found."""
        report, files = assessment.report, self.files
        insight = Insight(
            self.snapshot,
            files.sources.locate(report),
            self.versions.read(report),
            conflicts=tuple(files.requirements.conflicts(report, self.known_good)),
        )
        if assessment.diagnosis.is_crash:
            insight = replace(
                self._with_names(report, self._with_imports(report, insight)),
                needs=ProjectNeeds(
                    files.requirements.ranges(self.known_good), self._latest, self.snapshot.files
                ),
                standstill=self._standstill(assessment, insight, past),
                fix=self._fix(assessment, insight, similar),
                section=files.docs.section_for(report, assessment.diagnosis.kind),
                comparison=files.examples.compare(report),
            )
            if location := insight.location:
                insight = replace(
                    insight,
                    settings=tuple(settings_on_line(report, location.code)),
                    usual_options=files.options.usual(report, assessment.diagnosis.kind, location),
                )
            elif report.root:
                insight = replace(insight, present=find_present(report.root, files.modules))
            if (
                past
                and insight.location
                and not insight.fix
                and assessment.diagnosis.kind not in OF_THE_MACHINE
            ):
                insight = replace(insight, regression=self._regression(report, insight.location.path, past))
            is_known = assessment.by_own_cause or any(hit.resolution for hit in similar)
            insight = replace(insight, is_ours=not is_known and may_be_ours(assessment, insight))
            if insight.is_ours and report.root and insight.location:
                is_shown = is_defect(report.root.message, insight.location, self.snapshot.files)
                insight = replace(insight, is_defect=is_shown)
        return insight

    @property
    def _latest(self) -> str | None:
        return max(self.snapshot.commits.values(), default=None)

    def _standstill(self, assessment: Assessment, insight: Insight, past: "Past | None") -> Standstill | None:
        """Only where current code of the project has met a library that no longer fits it."""
        root, location = assessment.report.root, insight.location
        if assessment.diagnosis.kind != "dependency" or not location or location.state == "changed":
            return None
        if not (root and self._lacks_in_a_library(root)):
            return None
        if not (listed := self.files.requirements.unpinned_list()):
            return None
        now = date.fromisoformat(past.scope.before[:10]) if past and past.scope.before else date.today()
        return find_standstill(self._latest, now, listed, location.path, self.commits_touching)

    def _lacks_in_a_library(self, error: LoggedError) -> bool:
        """And not in Python or in the project itself, which older libraries would leave as they are."""
        if not (missing := read_missing(error)):
            return False
        package = missing.owner.partition(".")[0]
        return package not in {*sys.stdlib_module_names, *self.files.modules.packages}

    def _with_imports(self, report: Report, insight: Insight) -> Insight:
        if not (root := report.root):
            return insight
        imports, requirements, location = self.files.imports, self.files.requirements, insight.location
        insight = replace(
            insight,
            own_module=imports.own_module(root),
            undeclared=imports.undeclared(root, location, requirements),
        )
        # The rest holds for the default branch, and need not for another copy.
        if insight.is_outdated or (location and location.state == "changed"):
            return insight
        is_in_project = bool(location and location.is_innermost)
        # Where one library misses a name in another, the cap on the second may be the very trouble.
        is_in_library = not is_in_project and any(is_library(frame.path) for frame in root.frames[-1:])
        return replace(
            insight, bound=None if is_in_library else requirements.bound(wanted_name(root)[0], report)
        )

    def _with_names(self, report: Report, insight: Insight) -> Insight:
        root, location, files = report.root, insight.location, self.files
        # The default branch's names need not be those of another copy.
        if not root or insight.is_of_an_older_series or (location and location.state == "changed"):
            return insight
        successor: Moved | Renamed | None = files.options.successor(report, root, self.changes)
        if not (successor or (location and location.is_innermost)):
            successor = find_successor(report, root, files.modules, self.changes, self.snapshot)
        option = files.options.behind(report, root, location) if location and not successor else None
        if successor:
            names = [successor.name if isinstance(successor, Moved) else successor.new.rpartition(".")[2]]
        else:
            names = [option.spelling] if option else names_at_fault(root, location) if location else []
        call = called_name(root, files.modules.packages) if names else ""
        explanation = explain(self.snapshot.files, names, call) if names else None
        return replace(insight, successor=successor, option=option, explanation=explanation)

    def _fix(self, assessment: Assessment, insight: Insight, similar: Sequence["Hit"]) -> Fix | None:
        root = assessment.report.root
        if not root or root.is_messenger or not assessment.report.shows_error:
            return None
        is_general = assessment.diagnosis.kind in OF_THE_MACHINE
        same = {
            hit.thread.number
            for hit in similar
            if hit.thread.repo.lower() == self.snapshot.name.lower()
            and hit.likeness.is_same_error
            and not is_general
        }
        return self.fixes.for_error(
            root, insight.location, insight.version, is_general=is_general, same_threads=same
        )

    def _regression(self, report: Report, path: str, past: "Past") -> Regression | None:
        if not (threads := fellow_reports(report, past)):
            return None
        return Regression(threads, self.commits_touching(path) if self.commits_touching else ())
