"""Teaching from the command line and the pages, where the archive stands in for GitHub."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from bot.errors import InputError
from bot.issues.invocation import said_in
from bot.storage.previews import settle_preview
from bot.storage.quotes import keep_ruling, replace_ruling
from bot.times import timestamp
from classifier.reading import read_report
from classifier.report import Addition, Report
from knowledge.answers.reach import describe_reach
from knowledge.answers.ruling import Ruling, Verb
from knowledge.answers.store import read_rulings
from knowledge.answers.wording import answer_text, digest_of
from knowledge.archive.archive import Archive
from knowledge.archive.stored import StoredThread
from knowledge.learning.results import Fault, read_faults
from knowledge.resolutions.named import is_command
from knowledge.same_error import failure_of
from knowledge.threads import Thread, ThreadComment

_LINK = re.compile(r"\S*/issues/(\d{1,18})#issuecomment-(\d{1,18})")
_MOST_PROPOSALS = 1000


def give_answer(archive: Archive, repository: str, number: int, words: str) -> str:
    """`words` are Markdown, or the link to a comment. Returns what it will match. Raises InputError."""
    thread = _stored(archive, repository, number).thread
    if not (link := _LINK.fullmatch(words.strip())):
        return _teach(archive, thread, words)
    home = _stored(archive, repository, int(link[1])).thread
    if not (comment := next((c for c in home.comments if c.id == int(link[2])), None)):
        raise InputError(f"that comment is not in the archive: run `trainmedic sync {repository}`")
    return _teach(archive, thread, said_in(comment.body), (home, comment))


def hold_back(archive: Archive, repository: str, number: int, held: Sequence[str], kind: str | None) -> str:
    """Those statements, or with none, all advice on the issue's error. Raises InputError."""
    thread = _stored(archive, repository, number).thread
    if not held:
        return _rule(archive, thread, "silence")
    with archive.engine.connect() as connection:
        earlier = [name for ruling in read_rulings(connection, repository, number) for name in ruling.held]
    return _rule(archive, thread, "wrong", held=tuple(dict.fromkeys([*earlier, *held])), kind=kind)


def proposed_answers(engine: sa.Engine, repository: str) -> list[Fault]:
    """Those for errors on which nobody has ruled yet."""
    with engine.connect() as connection:
        ruled = {ruling.number for ruling in read_rulings(connection, repository) if ruling.verb != "wrong"}
        drafts = read_faults(connection, repository, "draft", 0, _MOST_PROPOSALS)
    return [fault for fault in drafts if fault.answer and ruled.isdisjoint(fault.numbers)]


def accept_answer(archive: Archive, repository: str, number: int, digest: str | None = None) -> str:
    """With a `digest`, only if the text is still the one that was read. Raises InputError."""
    text = next(
        (f.answer for f in proposed_answers(archive.engine, repository) if f.answer_in == number), None
    )
    stored = _stored(archive, repository, number)
    if not text or not stored.resolution or digest not in (None, digest_of(text)):
        raise InputError(
            f"issue {number} has no such proposed answer: `trainmedic answers {repository}` lists them"
        )
    source = stored.thread, stored.thread.comments[stored.resolution.comment]
    return _teach(archive, stored.thread, text, source)


def withdraw_rulings(engine: sa.Engine, repository: str, number: int) -> int:
    """Counts them."""
    with engine.begin() as connection:
        rulings = read_rulings(connection, repository, number)
        for ruling in rulings:
            replace_ruling(connection, ruling, None)
    if rulings:
        settle_preview(engine, repository, number, remake=True)
    return len(rulings)


def report_of(thread: Thread) -> Report:
    later = (c.body for c in thread.comments if thread.is_reporters(c) and not is_command(c))
    return read_report(thread.title, thread.body, [Addition("comment", body) for body in later])


def _stored(archive: Archive, repository: str, number: int) -> StoredThread:
    if not (stored := archive.get(repository, number)):
        raise InputError(f"issue {number} is not in the archive: run `trainmedic sync {repository}` first")
    return stored


def _teach(
    archive: Archive, thread: Thread, words: str, source: tuple[Thread, ThreadComment] | None = None
) -> str:
    """A comment's text is adopted as the archive has it."""
    try:
        text = answer_text(words, thread.texts)
    except ValueError as error:
        raise InputError(str(error)) from None
    if not source:
        return _rule(archive, thread, "answer", text=text, url=thread.url)
    home, comment = source
    origin = {"url": comment.url or home.url, "comment_id": comment.id, "comment_in": home.number}
    return _rule(archive, thread, "answer", text=text, is_adopted=True, **origin)


def _rule(archive: Archive, thread: Thread, verb: Verb, **said: Any) -> str:
    failure, now = failure_of(report_of(thread)), timestamp(datetime.now(UTC))
    error = failure.fingerprint if failure else None
    ruling = Ruling(thread.repo.lower(), thread.number, verb, error, now, **said)
    with archive.engine.begin() as connection:
        keep_ruling(connection, ruling)
    settle_preview(archive.engine, thread.repo, thread.number, remake=verb == "answer")
    return describe_reach(archive, ruling, failure)
