"""The results of replay and mining, and the indexes of the maintainer's pages."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "replays",
        sa.Column("repository", sa.Text, primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("agrees", sa.Boolean),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("quotes", sa.Text, nullable=False),
        sa.Column("document", sa.JSON, nullable=False),
    )
    op.create_index("ix_replays_action", "replays", ["repository", "action", "number", "agrees"])
    op.create_table(
        "faults",
        sa.Column("repository", sa.Text, primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("sort", sa.Text, nullable=False),
        sa.Column("quotes", sa.Text, nullable=False),
        sa.Column("document", sa.JSON, nullable=False),
    )
    op.create_table(
        "minings",
        sa.Column("repository", sa.Text, primary_key=True),
        sa.Column("made_at", sa.Double, nullable=False),
    )
    op.create_index(
        "ix_deliveries_activity", "deliveries", ["repository", "issue_number", "status", "event", "turn"]
    )
    warned = sa.text("CAST(warnings AS TEXT) != '[]'")
    op.create_index(
        "ix_deliveries_warned", "deliveries", ["id"], sqlite_where=warned, postgresql_where=warned
    )
