"""What is worth saying about one report: the sources propose, the scorer rates, and the selector chooses."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from classifier import rules
from classifier.diagnosis import Action, Diagnosis
from classifier.report import Report
from knowledge.answers.ruling import Ruling
from knowledge.answers.statements import with_rulings
from knowledge.answers.tried import has_tried
from knowledge.causes.assessment import Assessment
from knowledge.causes.base import Knowledge, load_knowledge
from knowledge.causes.cause import Cause
from knowledge.causes.requests import request_statements
from knowledge.causes.statements import candidate_hits, cause_statements
from knowledge.checks.statements import check_statements, credential_statements
from knowledge.project.statements import project_findings, with_project_statements
from knowledge.releases.index import SHIPPED, ReleaseIndex
from knowledge.releases.statements import with_release_statements
from knowledge.same_error import Failure, failure_of
from knowledge.scoring.lectures import without_lectures
from knowledge.scoring.scorer import Scorer, base_scorer, with_votes
from knowledge.scoring.selection import CUTOFF, Selection, narrowed, select
from knowledge.statement import Statement

if TYPE_CHECKING:
    from knowledge.project.insight import Insight
    from knowledge.project.project import Project
    from knowledge.search.search import Hit
    from knowledge.search.similar import Past

# It is told the diagnosis, so that a project that costs requests need not be read for what is no crash.
ProjectReader = Callable[[Diagnosis], "Project | None"]
RulingsConfirmer = Callable[[list[Ruling], Failure | None], list[Ruling]]


@dataclass(frozen=True)
class Sources:
    """By default, the built-in causes alone."""

    causes: Knowledge = field(default_factory=load_knowledge)
    releases: ReleaseIndex = field(default_factory=lambda: ReleaseIndex(SHIPPED))
    past: "Past | None" = None
    read_project: ProjectReader | None = None
    scorer: Scorer = field(default_factory=base_scorer)
    cutoff: float = CUTOFF
    # Below this confidence in the kind, the causes propose nothing.
    least_confidence: float = 0.0
    # The kind that a maintainer has given this very report.
    kind: str | None = None
    # The report is one comment on an issue, so only its own error counts for the rulings.
    is_comment: bool = False
    # By statement, the 👍 less the 👎 that it has had in the repository.
    votes: Mapping[str, float] = field(default_factory=dict)
    # The sources and ids that are never said, and with `post_only` those that need no preview.
    silence: tuple[str, ...] = ()
    post_only: tuple[str, ...] | None = None
    # For a reply that is to be posted: those of the rulings that still stand, as they read now.
    confirm_rulings: RulingsConfirmer = lambda rulings, _failure: rulings


@dataclass(frozen=True)
class Advice(Assessment):
    similar: tuple["Hit", ...] = ()
    project: "Insight | None" = None
    selection: Selection = field(default_factory=Selection)
    # The repository has not let any of it go live.
    is_held: bool = False
    # The reporter has tried the project's answer, so it is given only to somebody who asks.
    was_tried: bool = False

    @property
    def answer(self) -> Statement | None:
        return next((statement for statement in self.selection.shown if statement.source == "answer"), None)

    @property
    def action(self) -> Action:
        roles = {statement.role for statement in self.selection.shown if not self.was_tried}
        return "reply" if roles - {"request"} else "ask" if roles else "silent"

    @property
    def proposed(self) -> list[Statement]:
        return [*self.selection.shown, *(statement for statement, _ in self.selection.left_out)]

    @property
    def general(self) -> tuple[Statement, ...]:
        """The best steps and requests whatever their chances, for someone who asks."""
        general = (s for s in self.proposed if s.role in ("step", "request") and s.source != "thread")
        return select(general, cutoff=0).shown


def advise(report: Report, sources: Sources) -> Advice:
    assessment = sources.causes.assess(report, sources.kind)
    diagnosis, rulings = assessment.diagnosis, _rulings(report, sources)
    similar = sources.past.similar(assessment) if sources.past and diagnosis.is_crash else ()
    project = sources.read_project(diagnosis) if sources.read_project else None
    insight = project.inspect(assessment, sources.past, similar) if project else None
    proposed = _propose(assessment, sources, similar, insight) if diagnosis.is_crash else []
    scored = sources.scorer.score(
        with_rulings(proposed, rulings, sources.silence), assessment.report, diagnosis
    )
    # Votes have no dates, so a look at the past does without them.
    votes = sources.votes if sources.past and not sources.past.scope.before else {}
    selection = select(with_votes(scored, votes), sources.cutoff)
    live = selection if sources.post_only is None else narrowed(selection, sources.post_only)
    selection = live or selection
    findings = (*assessment.findings, *(project_findings(insight) if insight else ()))
    assessment = replace(assessment, hit=_followed(selection, assessment), findings=findings)
    advice = Advice(
        **vars(assessment), similar=similar, project=insight, selection=selection, is_held=not live
    )
    if not advice.answer:
        return advice
    given = next(r for r in rulings if r.id == advice.answer.id)
    is_elsewhere = not sources.past or sources.past.number != given.number
    has_warning = any(statement.is_warning for statement in selection.shown)
    was_tried = is_elsewhere and not has_warning and has_tried(report, given)
    # An answer is about the root cause, whichever error a cause has matched.
    return replace(advice, report=report, hit=None, was_tried=was_tried)


def _rulings(report: Report, sources: Sources) -> list[Ruling]:
    """What maintainers have said of this error, or of this very issue."""
    if not (past := sources.past):
        return []
    # Only now, since a diagnosis with no archive loads no database code.
    from knowledge.answers.store import visible_rulings

    failure, number = failure_of(report), None if sources.is_comment else past.number
    stored = [r for r in visible_rulings(past.archive.engine, past.scope) if r.covers(failure, number)]
    return [r for r in sources.confirm_rulings(stored, failure) if r.covers(failure, number)]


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
    filed = sources.past.scope.before if sources.past else None
    proposed = with_release_statements(
        proposed, assessment, sources.releases, insight.needs if insight else None, filed
    )
    if sources.past:
        proposed += sources.past.statements(similar, report)
    if insight:
        proposed = with_project_statements(proposed, assessment, insight)
    return without_lectures(proposed, report)


def _followed(selection: Selection, assessment: Assessment) -> rules.Hit[Cause] | None:
    """The cause that the reply follows, or else the one that fits best."""
    name = next((statement.cause for statement in selection.shown if statement.cause), None)
    return next((hit for hit in assessment.hits if hit.rule.id == name), assessment.hit)
