"""What there is to say about one report, from every source of advice."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from classifier.diagnosis import Diagnosis
from classifier.report import Report
from knowledge.causes.advice import CauseAdvice
from knowledge.causes.base import Knowledge, load_knowledge

if TYPE_CHECKING:
    from knowledge.project.insight import Insight
    from knowledge.project.project import Project
    from knowledge.search.search import Hit
    from knowledge.search.similar import Past

# It is told the diagnosis, so that a project that costs requests need not be read for what is no crash.
ProjectReader = Callable[[Diagnosis], "Project | None"]


@dataclass(frozen=True)
class Sources:
    """By default, the built-in causes alone."""

    causes: Knowledge = field(default_factory=load_knowledge)
    past: "Past | None" = None
    read_project: ProjectReader | None = None


@dataclass(frozen=True)
class Advice(CauseAdvice):
    similar: tuple["Hit", ...] = ()
    project: "Insight | None" = None


def advise(report: Report, sources: Sources) -> Advice:
    """Each source sees what those before it have found."""
    advice = sources.causes.advise(report)
    similar = sources.past.similar(advice) if sources.past and advice.diagnosis.action != "silent" else ()
    insight = None
    if sources.read_project and (project := sources.read_project(advice.diagnosis)):
        advice, insight = project.inform(advice, sources.past, similar)
    return Advice(**vars(advice), similar=similar, project=insight)
