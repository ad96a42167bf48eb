"""The stored replies to other issues, which quote past threads."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import sqlalchemy as sa

from bot.reply.quoted_threads import QuotedThread, without_threads
from bot.reply.state import rewritten
from bot.storage.deliveries import APPROVAL
from bot.storage.tables import deliveries
from knowledge.archive.archive import Archive
from knowledge.archive.withdrawals import Withdrawal
from knowledge.learning.archive import LearningArchive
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


def _erase_quotes(connection: sa.Connection, withdrawals: Sequence[Withdrawal]) -> None:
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
