"""All that a project says about one report."""

from dataclasses import dataclass

from classifier.setup.types import Setting
from knowledge.project.docs.sections import Section
from knowledge.project.examples.comparing import Comparison
from knowledge.project.fixes import Fix
from knowledge.project.regression import Regression
from knowledge.project.requirements.conflicts import Conflict
from knowledge.project.snapshot import Snapshot
from knowledge.project.sources.locating import Location
from knowledge.project.versions.own import OwnVersion


@dataclass(frozen=True)
class Insight:
    snapshot: Snapshot
    location: Location | None = None
    version: OwnVersion | None = None
    fix: Fix | None = None
    conflicts: tuple[Conflict, ...] = ()
    section: Section | None = None
    comparison: Comparison | None = None
    # The reporter's settings that the failing line names.
    settings: tuple[Setting, ...] = ()
    regression: Regression | None = None
    is_ours: bool = False

    @property
    def is_outdated(self) -> bool:
        return self.version is not None and self.version.state == "older"
