"""What the bot has said on each issue."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "conversations",
        sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("issue_number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("repository", sa.Text, nullable=False),
        sa.Column("kind", sa.Text),
        sa.Column("cause", sa.Text),
        sa.Column("comment_id", sa.BigInteger),
        sa.Column("owes_pointer", sa.Boolean, nullable=False),
        sa.Column("labels", sa.JSON, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
    )
    op.create_table(
        "counted_comments",
        sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("issue_number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("purpose", sa.Text, primary_key=True),
        sa.Column("author_id", sa.BigInteger),
        sa.Column("counted_at", sa.Double, nullable=False),
    )
