"""The log of the server's processes, on standard error: JSON lines, or text for a person at a terminal."""

import json
import logging
import os
import re
import sys
import threading
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from types import MappingProxyType
from urllib.parse import unquote

from bot.settings import Settings
from classifier.credentials import mask_credentials

_PASSWORD_IN_URL = re.compile(r"://[^:/]*:(.+)@|[?&](?:ssl)?password=([^&]+)")
# Masking anything shorter would garble every line, and show the secret by its gaps.
_SHORTEST_SECRET = 4

_fields: ContextVar[Mapping[str, object]] = ContextVar("log_fields", default=MappingProxyType({}))
_lasting_secrets: list[str] = []
_passing_secrets: deque[str] = deque(maxlen=1000)


def start_logging(settings: Settings) -> None:
    """Log the bot's own doings, and only the warnings of libraries, all in one form."""
    _lasting_secrets[:] = sorted(_secrets_of(settings), key=len, reverse=True)
    form = settings.log_format or ("text" if sys.stderr.isatty() else "json")
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonFormatter() if form == "json" else _TextFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    # DBOS prints by itself unless its logger has a handler.
    dbos = logging.getLogger("dbos")
    dbos.handlers, dbos.propagate = [logging.NullHandler()], True
    dbos.setLevel(logging.WARNING)
    logging.captureWarnings(True)
    log = logging.getLogger("bot")
    sys.excepthook = lambda _type, error, _trace: log.critical("the process has crashed", exc_info=error)
    threading.excepthook = lambda crash: log.critical("a thread has crashed", exc_info=crash.exc_value)


@contextmanager
def log_fields(**fields: object) -> Iterator[None]:
    """Add fields to each JSON line that this thread logs inside the block."""
    token = _fields.set({**_fields.get(), **{k: v for k, v in fields.items() if v is not None}})
    try:
        yield
    finally:
        _fields.reset(token)


def hide_from_log(token: str) -> None:
    _passing_secrets.append(token)


def _secrets_of(settings: Settings) -> set[str]:
    github = settings.github
    passwords = [a or b for a, b in _PASSWORD_IN_URL.findall(settings.database_url)]
    key_lines = github.app.private_key.splitlines() if github.app else []
    secrets = [settings.webhook_secret, settings.api_token, github.token, os.environ.get("PGPASSWORD")]
    secrets += [*passwords, *map(unquote, passwords), *(line for line in key_lines if "-----" not in line)]
    return {secret for secret in secrets if secret and len(secret) >= _SHORTEST_SECRET}


def _masked(text: str) -> str:
    for secret in (*_lasting_secrets, *_passing_secrets.copy()):
        text = text.replace(secret, "[masked secret]")
    return mask_credentials(text)


class _TextFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")

    def format(self, record: logging.LogRecord) -> str:
        return _masked(super().format(record))


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        said = {"message": record.getMessage(), **_fields.get()}
        if record.exc_info:
            said["traceback"] = self.formatException(record.exc_info)
        return json.dumps(
            {
                "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
                "level": record.levelname.lower(),
                "logger": record.name,
                "process": record.process,
                **{name: _masked(v) if isinstance(v, str) else v for name, v in said.items()},
            },
            default=str,
        )
