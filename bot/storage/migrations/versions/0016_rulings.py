"""What maintainers have taught about errors, and the statements that each vote is on."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "rulings",
        sa.Column("repository", sa.Text, primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("verb", sa.Text, primary_key=True),
        sa.Column("document", sa.Text, nullable=False),
    )
    for table in ("ballots", "conversations"):
        op.add_column(table, sa.Column("statements", sa.Text, nullable=False, server_default=""))
