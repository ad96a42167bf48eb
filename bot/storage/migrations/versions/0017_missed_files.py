"""The threads with an attachment that is still to be fetched, in a table of their own."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "missed_files",
        sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    )
    op.execute("INSERT INTO missed_files SELECT repository_id, -number FROM listed_issues WHERE number < 0")
    op.execute("DELETE FROM listed_issues WHERE number < 0")
