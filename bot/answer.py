"""From a report's text to the answer. The webhook and the command line both come through here."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from bot.reply.comment import render_reply
from bot.reply.project_notes import project_json
from classifier.diagnosis import Action
from classifier.reading import read_report
from classifier.report import Addition
from knowledge.advice import Advice
from knowledge.base import Knowledge, load_knowledge

if TYPE_CHECKING:
    from knowledge.project.project import Project
    from knowledge.search.search import Hit
    from knowledge.search.similar import Past

_ALTERNATIVES = 3
_EVIDENCE = 3


@dataclass(frozen=True)
class Answer:
    advice: Advice
    # Markdown, or None when silent.
    reply: str | None
    similar: tuple["Hit", ...] = ()

    @property
    def action(self) -> Action:
        return self.advice.diagnosis.action

    @property
    def kind(self) -> str:
        return self.advice.diagnosis.kind

    @property
    def verdict(self) -> str:
        """The cause, or the kind where no cause is named. It changes when the reply's first line does."""
        if self.may_be_ours:
            return "ours"
        return self.advice.cause.id if self.advice.cause else f"perhaps-{self.kind}"

    @property
    def finding_ids(self) -> frozenset[str]:
        return frozenset(finding.id for finding in self.advice.telling_findings)

    @property
    def may_be_ours(self) -> bool:
        return bool(self.advice.project and self.advice.project.is_ours)

    def to_json(self) -> dict[str, Any]:
        """The public form of a diagnosis, described in docs/diagnose.md."""
        advice, report = self.advice, self.advice.report
        others = [
            (kind, advice.diagnosis.chances[kind]) for kind in advice.diagnosis.alternatives[:_ALTERNATIVES]
        ]
        return {
            "action": self.action,
            "kind": self.kind,
            "cause": advice.cause.id if advice.cause else None,
            "confidence": round(advice.diagnosis.confidence, 3),
            "alternatives": [{"kind": kind, "confidence": round(chance, 3)} for kind, chance in others],
            "evidence": [
                {"text": e.text, "line": e.line, "source": e.source} for e in report.errors[:_EVIDENCE]
            ],
            "exit": asdict(report.exit) if report.exit else None,
            "frame": asdict(report.project_frame) if report.project_frame else None,
            "phase": report.phase,
            "step": report.step,
            "facts": asdict(report.setup.facts),
            "config": report.setup.config,
            "findings": [{"id": finding.id, "message": finding.message} for finding in advice.findings],
            "credentials": list(report.credentials),
            "checklist": list(advice.checklist),
            "missing": list(advice.missing),
            "similar": [hit.to_json() for hit in self.similar],
            "project": advice.project and project_json(advice.project),
            "reply": self.reply,
        }


def answer(
    title: str,
    body: str,
    additions: Sequence[Addition] = (),
    knowledge: Knowledge | None = None,
    past: "Past | None" = None,
    project: "Project | None" = None,
) -> Answer:
    advice = (knowledge or load_knowledge()).advise(read_report(title, body, additions))
    return answer_with(advice, past, project=project)


def answer_with(
    advice: Advice, past: "Past | None" = None, footer: str = "", project: "Project | None" = None
) -> Answer:
    similar = past.similar(advice) if past and advice.diagnosis.action != "silent" else ()
    if project:
        advice = project.inform(advice, past, similar)
    return Answer(
        advice, render_reply(advice, similar, past.scope.repository if past else None, footer), similar
    )
