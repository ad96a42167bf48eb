"""From a report's text to the answer. Every entry point comes through here."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from bot.reply.comment import render_reply
from bot.reply.project_notes import project_json
from bot.reply.state import CommentState
from bot.repository.knowledge import RepositoryKnowledge
from classifier.credentials import NO_SECRETS, Secrets
from classifier.diagnosis import Action
from classifier.reading import read_report
from classifier.report import Addition
from knowledge.advice import Advice, advise

_ALTERNATIVES = 3
_EVIDENCE = 3


@dataclass(frozen=True)
class Answer:
    advice: Advice
    # Markdown, or None when silent.
    reply: str | None

    @property
    def action(self) -> Action:
        return self.advice.diagnosis.action

    @property
    def kind(self) -> str:
        return self.advice.diagnosis.kind

    @property
    def shown(self) -> CommentState:
        cause, findings = self.advice.cause, frozenset(finding.id for finding in self.advice.telling_findings)
        return CommentState(self.kind, cause.id if cause else None, findings, self.may_be_ours)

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
            "similar": [hit.to_json() for hit in advice.similar],
            "project": advice.project and project_json(advice.project),
            "reply": self.reply,
        }


def answer(
    title: str,
    body: str,
    additions: Sequence[Addition] = (),
    known: RepositoryKnowledge | None = None,
    secrets: Secrets = NO_SECRETS,
) -> Answer:
    known = known or RepositoryKnowledge()
    advice = advise(read_report(title, body, additions, secrets), known)
    return Answer(advice, render_reply(advice, known.name, known.footer))
