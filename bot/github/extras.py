"""What improves an answer, and is not worth losing the answer for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.github.errors import NoAnswer, Refused, Uninstalled

T = TypeVar("T")

_FAILURES_WAITED_OUT = 2


@dataclass
class Extras:
    # How often the delivery's job has failed so far.
    failures: int = 0
    warnings: list[str] = field(default_factory=list)

    def try_for(self, what: str, request: Callable[[], T], otherwise: T) -> T:
        """For what an answer can do without: a refusal is only a warning, as is a third failure."""
        try:
            return self.read(what, request, otherwise)
        except Refused as error:
            if error.status == 401 or isinstance(error, Uninstalled):
                raise
            self.warnings.append(f"did without {what}: {error}")
            return otherwise

    def read(self, what: str, fetch: Callable[[], T], otherwise: T) -> T:
        """Do without what GitHub does not have, and without what it still fails to give at the third try."""
        try:
            return self.read_if_there(what, fetch, otherwise)
        except NoAnswer as error:
            if self.failures < _FAILURES_WAITED_OUT:
                raise
            self.warnings.append(f"did without {what}: {error}")
            return otherwise

    def read_if_there(self, what: str, fetch: Callable[[], T], otherwise: T) -> T:
        """Do without what GitHub does not have. What it only fails to give is waited for."""
        try:
            return fetch()
        except Refused as error:
            if error.status != 404 or isinstance(error, Uninstalled):
                raise
            self.warnings.append(f"did without {what}: {error}")
            return otherwise
