"""Pacing, parked jobs, chores, and signs of a stall."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("deliveries", sa.Column("turn", sa.Integer))
    op.add_column("deliveries", sa.Column("due_at", sa.Double))
    op.add_column("deliveries", sa.Column("writes_done", sa.JSON))
    op.create_index("ix_deliveries_guid", "deliveries", ["guid"])
    op.create_index("ix_deliveries_received_at", "deliveries", ["received_at"])
    op.add_column("heartbeats", sa.Column("worked_at", sa.Double))
    op.add_column("heartbeats", sa.Column("busy_since", sa.Double))
    op.create_table(
        "paces",
        sa.Column("holder", sa.Text, primary_key=True),
        sa.Column("limited_until", sa.Double, nullable=False),
        sa.Column("strikes", sa.Integer, nullable=False),
        sa.Column("line_ends_at", sa.Double, nullable=False),
        sa.Column("writes", sa.JSON, nullable=False),
    )
    op.create_table(
        "chores",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
    )
