"""What the causes that match a report propose: each its explanation and its steps."""

import math
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from classifier.report import Report
from classifier.rules import Hit
from knowledge.causes.assessment import Assessment
from knowledge.causes.catalogue import Catalogue
from knowledge.causes.cause import PLACEHOLDER, Cause, Step
from knowledge.causes.placeholders import fill
from knowledge.causes.topics import reason_against
from knowledge.statement import Statement

MAX_STEPS = 5
_MAX_CAUSES = 3
# A pattern that fits many errors, or none, is no ground for a cause of a less likely kind.
_LIKELY_KIND = 0.15


def candidate_hits(assessment: Assessment, catalogue: Catalogue) -> list[Hit[Cause]]:
    """The best cause of the likeliest kind, and then others that match any of the report's errors."""
    if assessment.hit and assessment.by_own_cause:
        return [assessment.hit]
    report, diagnosis = assessment.report, assessment.diagnosis
    best = assessment.hit or catalogue.choose(assessment.hits, diagnosis.kind, report)
    others = [
        hit
        for hit in assessment.hits
        if not (best and hit.rule is best.rule)
        and (hit.error or not report.shows_error or (hit.place == "conditions" and not hit.rule.broad))
        and ((hit.error and not hit.rule.broad) or diagnosis.chances[hit.rule.kind] >= _LIKELY_KIND)
    ]
    return [*filter(None, [best]), *others][:_MAX_CAUSES]


def cause_statements(
    hits: Sequence[Hit[Cause]], assessment: Assessment, catalogue: Catalogue
) -> list[Statement]:
    """Where none of the causes has a step that fits, the kind's default adds its own."""
    proposed = [s for rank, hit in enumerate(hits) for s in _statements(hit, rank, assessment, catalogue)]
    has_step = any(s.is_trusted or (s.role == "step" and not s.ruled_out) for s in proposed)
    default = catalogue.default_for(assessment.diagnosis.kind)
    if hits and default and not has_step and all(hit.rule is not default.rule for hit in hits):
        proposed += _statements(default, len(hits), assessment, catalogue)
    return proposed


def _statements(
    hit: Hit[Cause], rank: int, assessment: Assessment, catalogue: Catalogue
) -> Iterator[Statement]:
    cause, is_own = hit.rule, hit.rule.id in catalogue.own
    report = assessment.report.rooted_at(hit.error) if hit.error else assessment.report
    hit = replace(hit, groups={**(cause.when.groups(report) if cause.when else {}), **hit.groups})
    link = f"[Documentation]({cause.link})" if cause.link else ""
    explanation = Statement(
        id=f"cause/{cause.id}",
        source="repository" if is_own else "cause",
        role="cause",
        topic="cause",
        text=f"{fill(cause.explanation, hit.groups, report)} {link}".strip(),
        title=f"Likely cause: {cause.title}",
        evidence=_how_it_matched(hit, rank, assessment),
        cause=cause.id,
        is_trusted=assessment.by_own_cause and rank == 0,
    )
    # A default cause only restates the kind.
    if explanation.is_trusted or not cause.default:
        yield explanation
    yield from _steps(
        hit, replace(explanation, title=""), report, {finding.id for finding in assessment.findings}
    )


def _steps(hit: Hit[Cause], part: Statement, report: Report, found: Set[str]) -> Iterator[Statement]:
    place = 0
    for step in hit.rule.steps:
        if step.when and not step.when.hold(report, found):
            continue
        groups = {**(step.when.groups(report) if step.when else {}), **hit.groups}
        if not (text := fill(step.do, groups, report)):
            continue
        name = f"{part.id}/{step.name}"
        ruled_out = reason_against(step, report)
        evidence = {**part.evidence, **_how_it_fits(step, place)}
        yield replace(
            part,
            id=name,
            role="step",
            topic=step.topic or name,
            text=text,
            evidence=evidence,
            ruled_out=ruled_out,
        )
        place += not ruled_out
        if place == MAX_STEPS or (step.final and not ruled_out):
            return


def _how_it_matched(hit: Hit[Cause], rank: int, assessment: Assessment) -> dict[str, float]:
    cause = hit.rule
    breadth = "default" if cause.default else "broad" if cause.broad else "narrow"
    return {
        breadth: 1,
        f"{breadth} in {hit.place}": 1,
        f"kind {cause.kind}": 1,
        "chance of its kind": assessment.diagnosis.chances[cause.kind],
        "not the best cause": rank > 0,
        "length of the match": math.log1p(len(hit.matched)) / 4,
        "share of the message matched": len(hit.matched) / len(hit.error.message or " ") if hit.error else 0,
        "conditions of the cause": cause.when.demands if cause.when else 0,
        "matches a messenger": bool(hit.error and hit.error.is_messenger),
    }


def _how_it_fits(step: Step, place: int) -> dict[str, float]:
    return {
        f"step {min(place, 3) + 1}": 1,
        "final": step.final,
        "conditions of the step": min(step.when.demands, 2) if step.when else 0,
        "names the report's values": bool(PLACEHOLDER.search(step.do)),
    }
