"""The last good config of each repository, and votes."""

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    pass
