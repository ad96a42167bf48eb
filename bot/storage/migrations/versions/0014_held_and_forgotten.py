"""Replies that wait for a cap, what must stay out of the archive, and stored text that is to be mended."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from bot.masking import mask_payload

revision = "0014"
down_revision = "0013"

_BATCH = 200


def upgrade() -> None:
    op.create_table(
        "held_replies",
        sa.Column("delivery_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("repository_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("issue_number", sa.BigInteger, nullable=False),
        sa.Column("purpose", sa.Text, nullable=False),
        sa.Column("author_id", sa.BigInteger),
        sa.Column("asked_at", sa.Double, nullable=False),
        sa.Column("by_authors_cap", sa.Boolean, nullable=False),
        sa.Column("held_at", sa.Double, nullable=False),
    )
    op.create_table(
        "forgotten_threads",
        sa.Column("repository", sa.Text, primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("with_repository", sa.Boolean, nullable=False),
    )
    op.create_table("private_repositories", sa.Column("repository", sa.Text, primary_key=True))
    op.execute(
        "INSERT INTO private_repositories SELECT lower(name) FROM trackers WHERE private "
        "UNION SELECT lower(name) FROM watched WHERE private"
    )
    op.create_table(
        "outdated_threads", sa.Column("thread_id", sa.Integer, primary_key=True, autoincrement=False)
    )
    op.execute("INSERT INTO outdated_threads SELECT id FROM threads")
    op.create_index("ix_deliveries_issue_number", "deliveries", ["issue_number"])
    op.add_column("trackers", sa.Column("maintainers", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("configs", sa.Column("was_read", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute(
        "UPDATE configs SET was_read = (good_text IS NOT NULL OR broken_text IS NOT NULL OR problem IS NULL)"
    )
    _mask_again("deliveries", sa.column("payload", sa.JSON(none_as_null=True)), sa.column("reply", sa.Text))
    _mask_again(
        "repro_jobs", *(sa.column(name, sa.JSON(none_as_null=True)) for name in ("result", "failure"))
    )


def _mask_again(name: str, *columns: sa.ColumnClause[Any]) -> None:
    """More forms of credentials are known than when these rows were stored."""
    table, connection, last = sa.table(name, sa.column("id", sa.Integer), *columns), op.get_bind(), 0
    page = table.select().order_by(table.c.id).limit(_BATCH)
    while rows := connection.execute(page.where(table.c.id > last)).all():
        for row in rows:
            if (masked := mask_payload(row._asdict())) != row._asdict():
                connection.execute(table.update().where(table.c.id == row.id).values(masked))
        last = rows[-1].id
