"""Attempts, periodic jobs and the variants of a run, under the names that the code has for them."""

from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.execute("ALTER TABLE deliveries RENAME COLUMN turn TO attempt")
    op.rename_table("chores", "periodic_jobs")
    op.execute("ALTER TABLE repro_jobs RENAME COLUMN trial TO variant")
