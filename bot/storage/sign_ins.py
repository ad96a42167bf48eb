"""Sign-in links, sessions, and the key that signs cookies. Of a token only the hash is kept."""

import secrets
import time

import sqlalchemy as sa

from bot.storage.tables import metadata
from bot.storage.token_hashes import hash_token
from knowledge.upserts import upsert

LINK_MINUTES = 30
SESSION_DAYS = 14

sign_ins = sa.Table(
    "sign_ins",
    metadata,
    sa.Column("token_hash", sa.Text, primary_key=True),
    # "link" or "session".
    sa.Column("purpose", sa.Text, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
)

# One row. The key only ties a form to its cookie: knowing it signs nobody in.
cookie_keys = sa.Table(
    "cookie_keys",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("key", sa.Text, nullable=False),
)


def cookie_key(engine: sa.Engine) -> tuple[str, bool]:
    """The key that all processes share, and whether this call has made it."""
    fresh = secrets.token_hex(32)
    with engine.begin() as connection:
        stored = upsert(
            connection, cookie_keys, {"id": 1, "key": fresh}, {"id": 1}, returning=[cookie_keys.c.key]
        )
        key: str = stored.scalar_one()
    return key, key == fresh


def new_link(engine: sa.Engine) -> str:
    """The path of a link that signs one browser in, once."""
    with engine.begin() as connection:
        return f"/sign-in/{_add(connection, 'link', LINK_MINUTES * 60)}"


def redeem(engine: sa.Engine, link_token: str) -> str | None:
    """Use a link up, and return a session's token."""
    if not _exists(engine, link_token, "link"):
        return None
    with engine.begin() as connection:
        is_first = connection.execute(sign_ins.delete().where(_is_valid(link_token, "link"))).rowcount
        return _add(connection, "session", SESSION_DAYS * 86400) if is_first else None


def is_session(engine: sa.Engine, token: str) -> bool:
    return _exists(engine, token, "session")


def sign_out(engine: sa.Engine, token: str | None = None) -> int:
    """End one session, or every session and link, and count them."""
    query = sign_ins.delete().where(sign_ins.c.token_hash == hash_token(token) if token else sa.true())
    with engine.begin() as connection:
        return connection.execute(query).rowcount


def _add(connection: sa.Connection, purpose: str, seconds: int) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(sign_ins.delete().where(sign_ins.c.expires_at < time.time()))
    row = {"token_hash": hash_token(token), "purpose": purpose, "expires_at": time.time() + seconds}
    connection.execute(sign_ins.insert(), row)
    return token


def _exists(engine: sa.Engine, token: str, purpose: str) -> bool:
    with engine.connect() as connection:
        return connection.execute(sign_ins.select().where(_is_valid(token, purpose))).first() is not None


def _is_valid(token: str, purpose: str) -> sa.ColumnElement[bool]:
    columns = sign_ins.c
    return (
        (columns.token_hash == hash_token(token))
        & (columns.purpose == purpose)
        & (columns.expires_at > time.time())
    )
