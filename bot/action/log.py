"""The job's log, in which GitHub's runner obeys some lines."""

import logging
import re

from classifier.credentials import mask_credentials

# "::name::" is obeyed at the start of a line, and the older "##[name]" anywhere in one.
_COMMAND_START = re.compile(r"(?<=:)(?=:)|(?<=##)(?=\[)")


def harmless(text: str, token: str = "") -> str:
    """Text with no credential, no workflow command, and nothing that a terminal would obey."""
    text = mask_credentials(text.replace(token, "***") if token else text)
    lines = ("".join(filter(str.isprintable, line)) for line in text.splitlines())
    return _COMMAND_START.sub(" ", "\n".join(lines))


class _Formatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return harmless(super().format(record), self._token)


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.captureWarnings(True)
