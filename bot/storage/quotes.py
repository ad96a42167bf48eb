"""The stored replies to other issues, which quote past threads and answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import sqlalchemy as sa

from bot.reply.quoted_threads import QuotedThread, without_threads
from bot.reply.receipt import RETIRED, is_receipt
from bot.reply.state import rewritten
from bot.reply.taught_answer import ANSWER_IS_GONE, answer_mark
from bot.storage.deliveries import APPROVAL
from bot.storage.tables import deliveries
from knowledge.answers.ruling import Ruling
from knowledge.answers.store import delete_ruling, read_rulings, save_ruling
from knowledge.archive.archive import Archive
from knowledge.archive.rows import read_rows
from knowledge.archive.withdrawals import Withdrawal
from knowledge.learning.archive import LearningArchive
from knowledge.learning.results import forget_replays_with
from knowledge.markdown import span
from knowledge.search.statements import TITLE_LENGTH


def writable_archive(engine: sa.Engine) -> Archive:
    """The archive for whoever changes it: what it loses, the stored replies and what was learned lose too."""
    return LearningArchive(engine, on_withdrawal=_erase_quotes)


def change_replies(
    connection: sa.Connection, among: sa.ColumnElement[bool], change: Callable[[str], str]
) -> None:
    """Change what the chosen deliveries' replies show, also where one is on its way to be posted."""
    columns = deliveries.c
    for row in connection.execute(
        sa.select(columns.id, columns.reply).where(among, columns.reply != "")
    ).all():
        if (reply := rewritten(row.reply, change)) != row.reply:
            # The replies to a job's writes repeat the comment. Without them it only writes again.
            changes = {"reply": reply, "writes_done": None}
            connection.execute(deliveries.update().filter_by(id=row.id).values(changes))
    approvals = sa.select(columns.id, columns.payload).filter_by(event=APPROVAL)
    for row in connection.execute(approvals.where(among, columns.payload.is_not(None))).all():
        approved: dict[str, Any] = row.payload["approved"]
        if (reply := rewritten(approved["reply"], change)) != approved["reply"]:
            payload = row.payload | {"approved": approved | {"reply": reply}}
            connection.execute(deliveries.update().filter_by(id=row.id).values(payload=payload))


def keep_ruling(connection: sa.Connection, ruling: Ruling) -> None:
    """It replaces the issue's earlier one of its verb."""
    for old in read_rulings(connection, ruling.repository, ruling.number):
        if old.verb == ruling.verb:
            replace_ruling(connection, old, ruling)
    save_ruling(connection, ruling)


def replace_ruling(connection: sa.Connection, old: Ruling, new: Ruling | None) -> None:
    """Unless another job has replaced it meanwhile. An answer's old text leaves the stored replies too."""
    if old not in read_rulings(connection, old.repository, old.number):
        return
    if new:
        save_ruling(connection, new)
    else:
        delete_ruling(connection, old)
    if old.text and old.text != (new and new.text):
        mark = answer_mark(old.number)
        quoting = deliveries.c.reply.contains(mark) & (
            sa.func.lower(deliveries.c.repository) == old.repository
        )
        change_replies(connection, quoting, lambda reply: ANSWER_IS_GONE if mark in reply else reply)
        forget_replays_with(connection, old.repository, mark)
        if old.is_adopted and old.command_id:
            # Its receipt has a copy.
            its = deliveries.c.reply.contains(f'"command_id":{old.command_id},', autoescape=True)
            change_replies(connection, its, lambda reply: RETIRED if is_receipt(reply) else reply)


def erase_rulings(connection: sa.Connection, repository: str, number: int | None) -> None:
    """Those that were given on an issue, or whose text is from it."""
    for ruling in read_rulings(connection, repository):
        if number in (None, ruling.number, ruling.comment_in):
            replace_ruling(connection, ruling, None)


def _erase_lost_rulings(connection: sa.Connection, withdrawal: Withdrawal) -> None:
    """An edit is left to whoever next reads the ruling, since it takes GitHub's word on its author."""
    key = withdrawal.thread.repo.lower(), withdrawal.thread.number
    if withdrawal.is_whole:
        erase_rulings(connection, *key)
    elif withdrawal.comments and (rulings := read_rulings(connection, key[0])):
        left = {comment.id for comment in read_rows(connection, [key])[key].thread.comments}
        deleted = {comment.id for comment in withdrawal.comments if comment.id} - left
        for ruling in rulings:
            if deleted & {ruling.command_id, ruling.comment_id}:
                replace_ruling(connection, ruling, None)


def _erase_quotes(connection: sa.Connection, withdrawals: Sequence[Withdrawal]) -> None:
    for withdrawal in withdrawals:
        _erase_lost_rulings(connection, withdrawal)
    # No reply quotes the body of a past thread.
    if not (quotable := [one for one in withdrawals if one.has_title or one.comments]):
        return
    comments = {comment.id for one in quotable for comment in one.comments if comment.id}
    paths = {urlsplit(one.thread.url).path.strip("/").lower(): one for one in quotable}
    titles = {span(one.thread.title, TITLE_LENGTH): one.thread.number for one in quotable if one.has_title}

    def is_withdrawn(quoted: QuotedThread) -> bool:
        linked = paths.get(quoted.path.strip("/").lower())
        if quoted.comment_id in comments or (linked and (linked.is_whole or not quoted.comment_id)):
            return True
        # By its number, since the repository may have been renamed after the reply was written.
        is_its = quoted.is_pointed_to or (quoted.place and quoted.place[1] == titles.get(quoted.title))
        return quoted.title in titles and bool(is_its)

    change_replies(connection, sa.true(), partial(without_threads, is_gone=is_withdrawn))
