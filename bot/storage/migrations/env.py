"""Run by Alembic, on the connection that `bot.storage.schema` hands over.

A migration imports none of the bot's code. What takes today's code is done here, on today's tables, in the
same transaction.
"""

import sqlalchemy as sa
from alembic import context

from bot.masking import mask_payload
from bot.storage.tables import deliveries, repro_jobs

# Rows that were stored before this revision may hold forms of credentials that were not yet known.
_MASKED_SINCE = "0014"
_BATCH = 200


def _mask_again(connection: sa.Connection, table: sa.Table, *columns: str) -> None:
    page, last = sa.select(*table.c["id", *columns]).order_by(table.c.id).limit(_BATCH), 0
    while rows := connection.execute(page.where(table.c.id > last)).all():
        for row in rows:
            if (masked := mask_payload(row._asdict())) != row._asdict():
                connection.execute(table.update().where(table.c.id == row.id).values(masked))
        last = rows[-1].id


connection = context.config.attributes["connection"]
context.configure(connection=connection, render_as_batch=True)
with context.begin_transaction():
    before = context.get_context().get_current_revision()
    context.run_migrations()
    if before and before < _MASKED_SINCE:
        _mask_again(connection, deliveries, "payload", "reply")
        _mask_again(connection, repro_jobs, "result", "failure")
