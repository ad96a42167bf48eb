"""The last good config of each repository, and votes."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "configs",
        sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("repository", sa.Text, nullable=False),
        sa.Column("good_text", sa.Text),
        sa.Column("broken_text", sa.Text),
        sa.Column("problem", sa.Text),
        sa.Column("changed_at", sa.Double, nullable=False),
    )
