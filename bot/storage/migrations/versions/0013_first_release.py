"""The schema of 28621c7, the oldest that is migrated. A new database starts at the newest."""

revision = "0013"
down_revision = None
