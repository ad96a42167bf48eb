"""The last good `.github/trainmedic.toml` of each repository, and what is wrong with the present one."""

from dataclasses import asdict, dataclass

import sqlalchemy as sa

from bot.storage.statements import row_by
from bot.storage.tables import metadata
from knowledge.upserts import upsert

configs = sa.Table(
    "configs",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("repository", sa.Text, nullable=False),
    sa.Column("good_text", sa.Text),
    sa.Column("broken_text", sa.Text),
    sa.Column("problem", sa.Text),
    sa.Column("changed_at", sa.Double, nullable=False),
    sa.Column("was_read", sa.Boolean, nullable=False, server_default=sa.false()),
)


@dataclass(frozen=True)
class ConfigState:
    repository_id: int
    repository: str
    # None when there is no file, or none has been good since there was none.
    good_text: str | None = None
    # The present file, when it can be read and not used.
    broken_text: str | None = None
    # What is wrong, and what the bot does meanwhile. It may quote the file.
    problem: str | None = None
    changed_at: float = 0
    # Whether GitHub has ever given the file, or said that there is none.
    was_read: bool = False


def get_config_state(engine: sa.Engine, repository_id: int) -> ConfigState | None:
    row = row_by(engine, configs, repository_id=repository_id)
    return ConfigState(**row._asdict()) if row else None


def config_state_named(engine: sa.Engine, repository: str) -> ConfigState | None:
    """Of the repository that had this name last."""
    query = configs.select().where(sa.func.lower(configs.c.repository) == repository.lower())
    with engine.connect() as connection:
        row = connection.execute(query.order_by(configs.c.changed_at.desc())).first()
    return ConfigState(**row._asdict()) if row else None


def save_config_state(engine: sa.Engine, state: ConfigState) -> None:
    """Commit at once. If the jobs of two issues both add the row, either one will do."""
    with engine.begin() as connection:
        upsert(connection, configs, asdict(state))


def config_problems(connection: sa.Connection) -> list[ConfigState]:
    """The repositories whose file could not be used when it was last read, by name."""
    query = configs.select().where(configs.c.problem.is_not(None)).order_by(configs.c.repository)
    return [ConfigState(**row._asdict()) for row in connection.execute(query)]
