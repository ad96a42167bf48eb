"""What improves an answer, and is not worth losing the answer for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.github.errors import NoAnswer, Refused, Uninstalled

T = TypeVar("T")

_PATIENT_FAILURES = 2


@dataclass
class Extras:
    # How often the delivery's job has failed so far.
    failures: int
    warnings: list[str] = field(default_factory=list)

    def read(self, what: str, fetch: Callable[[], T], otherwise: T) -> T:
        """Do without what GitHub does not have, and without what it still fails to give at the third try."""
        try:
            return fetch()
        except Uninstalled:
            raise
        except (NoAnswer, Refused) as error:
            is_lasting = (
                error.status == 404 if isinstance(error, Refused) else self.failures >= _PATIENT_FAILURES
            )
            if not is_lasting:
                raise
            self.warnings.append(f"did without {what}: {error}")
            return otherwise
