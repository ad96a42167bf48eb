"""What is worth saying about one report: the sources propose, the scorer rates, and the selector chooses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from classifier import rules
from classifier.diagnosis import Action, Diagnosis
from classifier.report import Report
from knowledge.causes.assessment import Assessment
from knowledge.causes.base import Knowledge, load_knowledge
from knowledge.causes.cause import Cause
from knowledge.causes.requests import request_statements
from knowledge.causes.statements import candidate_hits, cause_statements
from knowledge.checks.statements import check_statements, credential_statements
from knowledge.project.statements import project_findings, with_project_statements
from knowledge.scoring.scorer import Scorer, base_scorer
from knowledge.scoring.selection import CUTOFF, Selection, select
from knowledge.statement import Statement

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
    scorer: Scorer = field(default_factory=base_scorer)
    cutoff: float = CUTOFF
    # Below this confidence in the kind, the causes propose nothing.
    least_confidence: float = 0.0


@dataclass(frozen=True)
class Advice(Assessment):
    similar: tuple["Hit", ...] = ()
    project: "Insight | None" = None
    selection: Selection = field(default_factory=Selection)

    @property
    def action(self) -> Action:
        roles = {statement.role for statement in self.selection.shown}
        return "reply" if roles - {"request"} else "ask" if roles else "silent"

    @property
    def proposed(self) -> list[Statement]:
        return [*self.selection.shown, *(statement for statement, _ in self.selection.left_out)]

    @property
    def general(self) -> tuple[Statement, ...]:
        """The best steps and requests whatever their chances, for someone who asks."""
        return select((s for s in self.proposed if s.role in ("step", "request")), cutoff=0).shown


def advise(report: Report, sources: Sources) -> Advice:
    assessment = sources.causes.assess(report)
    diagnosis = assessment.diagnosis
    similar = sources.past.similar(assessment) if sources.past and diagnosis.is_crash else ()
    project = sources.read_project(diagnosis) if sources.read_project else None
    insight = project.inspect(assessment, sources.past, similar) if project else None
    selection = Selection()
    if diagnosis.is_crash:
        proposed = _propose(assessment, sources, similar, insight)
        selection = select(sources.scorer.score(proposed, assessment.report, diagnosis), sources.cutoff)
    findings = (*assessment.findings, *(project_findings(insight) if insight else ()))
    assessment = replace(assessment, hit=_followed(selection, assessment), findings=findings)
    return Advice(**vars(assessment), similar=similar, project=insight, selection=selection)


def _propose(
    assessment: Assessment, sources: Sources, similar: Sequence["Hit"], insight: "Insight | None"
) -> list[Statement]:
    report, diagnosis, catalogue = assessment.report, assessment.diagnosis, sources.causes.catalogue
    hits = candidate_hits(assessment, catalogue) if diagnosis.confidence >= sources.least_confidence else []
    proposed = [
        *cause_statements(hits, assessment, catalogue),
        *check_statements(assessment.findings, diagnosis),
        *request_statements(hits, assessment),
        *credential_statements(report),
    ]
    if sources.past:
        proposed += sources.past.statements(similar)
    if insight:
        proposed = with_project_statements(proposed, assessment, insight)
    return proposed


def _followed(selection: Selection, assessment: Assessment) -> rules.Hit[Cause] | None:
    """The cause that the reply follows, or else the one that fits best."""
    name = next((statement.cause for statement in selection.shown if statement.cause), None)
    return next((hit for hit in assessment.hits if hit.rule.id == name), assessment.hit)
