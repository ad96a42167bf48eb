"""What stands beside each reply: its issue, and the buttons that put the reply right."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest, Conflict

from bot.errors import InputError
from bot.issues.archived_teaching import give_answer, hold_back, withdraw_rulings
from bot.repository.corrections import queue_correction
from bot.storage.activity import payload_of
from bot.web.pages.choices import LARGEST_ID
from bot.web.pages.maintainer.done import done
from classifier.kinds import KINDS
from classifier.reading import read_report
from knowledge.answers.ruling import Ruling
from knowledge.answers.store import read_rulings
from knowledge.archive.archive import Archive
from knowledge.code_spans import without_marks
from knowledge.markdown import one_line
from knowledge.resolutions.named import is_command

_EXCERPT_LENGTH = 240
_STATEMENT_IDS = re.compile(r"[!-~][ -~]{0,4000}")


@dataclass(frozen=True)
class IssueSummary:
    title: str
    # Its error, or else its first words.
    excerpt: str
    # Only an archived issue can be taught on.
    is_archived: bool = False
    rulings: Sequence[Ruling] = ()
    # Why a first comment would come late.
    moved_on: str | None = None


def summarise(archive: Archive, repository: str, number: int) -> IssueSummary | None:
    """None for an issue of which nothing is stored."""
    stored = archive.get(repository, number)
    with archive.engine.connect() as connection:
        rulings = read_rulings(connection, repository, number)
        payload = None if stored else payload_of(connection, repository, number)
    if payload:
        title = payload["issue"]["title"]
        return IssueSummary(title, _excerpt(title, payload["issue"].get("body") or ""))
    if not stored:
        return None
    thread = stored.thread
    is_answered = any(
        c.by_maintainer and not thread.is_reporters(c) and not is_command(c) for c in thread.comments
    )
    moved_on = (
        "it is closed" if thread.state == "closed" else "a maintainer has answered" if is_answered else None
    )
    return IssueSummary(thread.title, _excerpt(thread.title, thread.body), True, rulings, moved_on)


def add_rulings(routes: Blueprint, archive: Archive) -> None:
    @routes.post(f"/issues/<int(max={LARGEST_ID}):number>/rule")
    def rule(number: int) -> ResponseReturnValue:
        repository, verb = one_line(request.form.get("repo", ""), 140), request.form.get("verb")
        try:
            receipt = _rule(archive, repository, number, verb)
        except InputError as error:
            raise Conflict(f"Nothing was taught: {without_marks(str(error)).rstrip('.')}.") from None
        queue_correction(archive.engine, repository, number)
        return done(without_marks(receipt))


def _rule(archive: Archive, repository: str, number: int, verb: str | None) -> str:
    said, kind = request.form.get("statements", ""), request.form.get("kind")
    match verb:
        case "answer":
            return give_answer(
                archive, repository, number, request.form.get("text", "").replace("\r\n", "\n")
            )
        case "wrong" if _STATEMENT_IDS.fullmatch(said):
            return hold_back(archive, repository, number, said.split(), kind if kind in KINDS else None)
        case "silence":
            return hold_back(archive, repository, number, (), None)
        case "withdraw":
            withdraw_rulings(archive.engine, repository, number)
            return f"What was taught on {repository}#{number} is withdrawn."
    raise BadRequest("Use one of the buttons under a reply.")


def _excerpt(title: str, body: str) -> str:
    report = read_report(title, body)
    return one_line(report.root.text if report.root else report.prose, _EXCERPT_LENGTH)
