"""From a report's text to the answer. Every entry point comes through here."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from bot.reply.comment import render_general, render_reply
from bot.reply.state import CommentState
from bot.repository.knowledge import RepositoryKnowledge
from classifier.credentials import NO_SECRETS, Secrets
from classifier.diagnosis import Action
from classifier.reading import read_report
from classifier.report import Addition
from knowledge.advice import Advice, advise

NOT_A_CRASH, NOTHING_TO_SAY = "not a crash report", "nothing is likely to help"

_ALTERNATIVES = 3
_EVIDENCE = 3


@dataclass(frozen=True)
class Answer:
    advice: Advice
    # Markdown, or None when silent.
    reply: str | None
    # For someone who asks: the reply if that has advice, or else general steps. None when it is no crash.
    when_asked: str | None
    # What the attachments name, for masking the stored copies of the posts.
    attached_secrets: Secrets = field(default_factory=dict, compare=False, repr=False)

    @property
    def action(self) -> Action:
        return self.advice.action

    @property
    def why_silent(self) -> str | None:
        if self.advice.was_tried:
            return "the reporter has tried the project's answer"
        return None if self.reply else NOTHING_TO_SAY if self.advice.diagnosis.is_crash else NOT_A_CRASH

    @property
    def kind(self) -> str:
        return self.advice.diagnosis.kind

    @property
    def shown(self) -> CommentState:
        advice, cause = self.advice, self.advice.cause
        findings = frozenset(finding.id for finding in advice.telling_findings)
        is_guess = bool(cause) and not advice.diagnosis.is_sure
        said = tuple(statement.id for statement in advice.selection.shown if not statement.is_warning)
        return CommentState(
            self.kind, cause.id if cause else None, findings, self.may_be_ours, is_guess, statements=said
        )

    @property
    def may_be_ours(self) -> bool:
        return bool(self.advice.project and self.advice.project.is_ours)

    def to_json(self) -> dict[str, Any]:
        """The public form of a diagnosis, described in docs/reference.md."""
        advice, report = self.advice, self.advice.report
        shown = advice.selection.shown if self.reply else ()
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
            "statements": [statement.to_json() for statement in shown],
            "checklist": [statement.text for statement in shown if statement.role == "step"],
            "missing": [
                statement.title for statement in shown if statement.role == "request" and statement.title
            ],
            "similar": [hit.to_json() for hit in advice.similar],
            "project": advice.project and advice.project.to_json(),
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
    reply = render_reply(advice, known.footer)
    if advice.was_tried:
        return Answer(advice, None, reply)
    if advice.action == "reply" or not advice.diagnosis.is_crash:
        return Answer(advice, reply, reply)
    return Answer(advice, reply, render_general(advice, known.footer))
