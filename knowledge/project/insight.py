"""All that a project says about one report."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from classifier.setup.types import Setting
from knowledge.project.docs.explaining import Explanation
from knowledge.project.docs.sections import Section
from knowledge.project.examples.comparing import Comparison
from knowledge.project.fixes import Fix
from knowledge.project.imports import OwnModule, Undeclared
from knowledge.project.names.findings import Moved, Present, Renamed
from knowledge.project.options.reading import Option
from knowledge.project.regression import Regression
from knowledge.project.requirements.conflicts import Conflict
from knowledge.project.requirements.syntax import Need
from knowledge.project.snapshot import Snapshot
from knowledge.project.sources.locating import Location
from knowledge.project.standstill import Standstill
from knowledge.project.versions.own import OwnVersion
from knowledge.releases.environment import ProjectNeeds
from knowledge.releases.release import numbers_of


@dataclass(frozen=True)
class Insight:
    snapshot: Snapshot
    location: Location | None = None
    version: OwnVersion | None = None
    fix: Fix | None = None
    conflicts: tuple[Conflict, ...] = ()
    # The project's cap on a library that lacks a name, where the report does not state its version.
    bound: Need | None = None
    needs: ProjectNeeds = field(default_factory=ProjectNeeds)
    standstill: Standstill | None = None
    own_module: OwnModule | None = None
    successor: Moved | Renamed | None = None
    # The project has the very name that the reporter's copy lacks.
    present: Present | None = None
    undeclared: Undeclared | None = None
    # Its default is the key or the path that is missing, or the None that the error is about.
    option: Option | None = None
    # The project's own option for the steps of a topic, such as "batch-size".
    usual_options: Mapping[str, Option] = field(default_factory=dict)
    # It quotes the error.
    section: Section | None = None
    # It explains the successor, the option, or else the names that the error is about.
    explanation: Explanation | None = None
    comparison: Comparison | None = None
    # The reporter's settings that the failing line names.
    settings: tuple[Setting, ...] = ()
    regression: Regression | None = None
    is_ours: bool = False
    # The source shows that no input makes the failing line work.
    is_defect: bool = False

    @property
    def is_outdated(self) -> bool:
        return self.version is not None and self.version.state == "older"

    @property
    def is_of_an_older_series(self) -> bool:
        """Outdated, and by more than a patch release or the last step from "1.4.0.dev0"."""
        if not (self.version and self.is_outdated):
            return False
        theirs, latest = (numbers_of(v.lstrip("v")) for v in (self.version.stated, self.version.latest or ""))
        return len(theirs) < 2 or theirs[:2] != latest[:2]

    @property
    def line_url(self) -> str | None:
        location = self.location
        if not location or location.is_file_gone:
            return None
        return self.snapshot.permalink(location.path, f"L{location.line}" if location.line else "")

    def url_of(self, section: Section) -> str | None:
        if section.anchor:
            return self.snapshot.permalink(section.path, section.anchor)
        return self.snapshot.permalink(section.path, f"L{section.line}", as_source=True)

    def to_json(self) -> dict[str, Any]:
        """Described in docs/reference.md."""
        location, section, version, fix = self.location, self.section, self.version, self.fix
        comparison, regression = self.comparison, self.regression
        return {
            "frame": location
            and {
                "path": location.path,
                "line": location.line,
                "state": location.state,
                "url": self.line_url,
            },
            "docs": section
            and {"path": section.path, "heading": section.heading, "url": self.url_of(section)},
            "version": version and version.stated,
            "latest": version and version.latest,
            "outdated": self.is_outdated,
            "fix": fix and {"title": fix.change.title, "url": fix.change.url, "release": fix.tag},
            "example": comparison
            and {"path": comparison.path, "changes": list(map(asdict, comparison.changes))},
            "ours": self.is_ours,
            "regression": regression
            and {
                "issues": [thread.number for thread in regression.threads],
                "commits": [commit.key.removeprefix("commit/") for commit in regression.commits],
            },
        }
