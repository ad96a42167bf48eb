"""Which past threads a comment may show."""

import sqlalchemy as sa

from bot.storage.trackers import tracker_named
from knowledge.search.scope import Scope


def scope_of(engine: sa.Engine, repository_id: int, name: str) -> Scope:
    """Private threads under the repository's name count only if they are not those of an earlier bearer."""
    return Scope(name, private=tracker_named(engine, name) in (None, repository_id))
