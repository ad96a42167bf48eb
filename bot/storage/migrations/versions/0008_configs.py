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
    op.create_table(
        "ballots",
        sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("issue_number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("repository", sa.Text, nullable=False),
        sa.Column("comment_id", sa.BigInteger, nullable=False),
        sa.Column("kind", sa.Text),
        sa.Column("cause", sa.Text),
        sa.Column("opened_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("up", sa.Integer, nullable=False),
        sa.Column("down", sa.Integer, nullable=False),
        sa.Column("reporters_vote", sa.Integer, nullable=False),
        sa.Column("maintainers_vote", sa.Integer, nullable=False),
        sa.Column("reporter_id", sa.BigInteger),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("counts_after", sa.BigInteger),
        sa.Column("can_write", sa.JSON, nullable=False),
    )
