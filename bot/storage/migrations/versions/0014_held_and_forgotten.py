"""Replies that wait for a cap, what must stay out of the archive, and stored text that is to be mended."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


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
