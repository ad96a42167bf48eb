"""A repository's models, in the database. The newest that was not rolled back is the one that runs."""

import logging
import time
import zlib
from dataclasses import dataclass, replace
from typing import Literal
from zipfile import BadZipFile

import sqlalchemy as sa

from classifier.adaptation import FORMAT, Adaptation, base_stamp
from knowledge.causes.base import Knowledge
from knowledge.learning.tables import models

KEPT = 10

log = logging.getLogger(__name__)

State = Literal["running", "set aside", "replaced", "rolled back"]


@dataclass(frozen=True)
class Version:
    id: int
    trained_at: float
    lessons: str
    summary: str
    # "set aside" would run, but was made for another base model or in another format.
    state: State


class Versions:
    """The models of one repository, as seen from the base model of `knowledge`."""

    def __init__(self, engine: sa.Engine, repository: str, knowledge: Knowledge) -> None:
        self._engine = engine
        self._repository = repository.lower()
        self._model = knowledge.model

    def history(self) -> list[Version]:
        """The newest first."""
        columns = [column for column in models.c if not column.name.endswith("arrays")]
        query = sa.select(*columns).filter_by(repository=self._repository).order_by(models.c.id.desc())
        with self._engine.connect() as connection:
            rows = connection.execute(query).all()
        current = next((row for row in rows if not row.rolled_back), None)
        versions = []
        for row in rows:
            state: State = "rolled back" if row.rolled_back else "replaced"
            if row is current:
                state = (
                    "running" if (row.format, row.base) == (FORMAT, base_stamp(self._model)) else "set aside"
                )
            versions.append(Version(row.id, row.trained_at, row.lessons, row.summary, state))
        return versions

    def current(self) -> Version | None:
        return next((v for v in self.history() if v.state in ("running", "set aside")), None)

    def running(self, *, as_judged: bool = False) -> Adaptation | None:
        """None when the base model answers alone."""
        current = self.current()
        if not current or current.state != "running":
            return None
        column = models.c.trial_arrays if as_judged else models.c.arrays
        with self._engine.connect() as connection:
            data = connection.scalar(sa.select(column).filter_by(id=current.id))
        try:
            return Adaptation.from_bytes(data) if data is not None else None
        except (BadZipFile, EOFError, KeyError, ValueError, zlib.error):
            log.warning("Model %d of %s is damaged and left out; train again.", current.id, self._repository)
            return None

    def install(self, model: Adaptation, as_judged: Adaptation, lessons: str, summary: str) -> None:
        row = {
            "repository": self._repository,
            "trained_at": time.time(),
            "format": FORMAT,
            "base": base_stamp(self._model),
            "lessons": lessons,
            "summary": summary,
            "rolled_back": False,
            "arrays": model.to_bytes(),
            "trial_arrays": as_judged.to_bytes(),
        }
        ids = sa.select(models.c.id).filter_by(repository=self._repository).order_by(models.c.id.desc())
        with self._engine.begin() as connection:
            connection.execute(models.insert(), row)
            connection.execute(models.delete().where(models.c.id.in_(connection.scalars(ids).all()[KEPT:])))

    def roll_back(self) -> Version | None:
        """Retire the current model for good, and return it. None when there is none."""
        if current := self.current():
            with self._engine.begin() as connection:
                connection.execute(models.update().filter_by(id=current.id).values(rolled_back=True))
        return current


def adapted(engine: sa.Engine, repository: str, knowledge: Knowledge) -> Knowledge:
    """`knowledge` with the repository's running model on top, if it has one."""
    return replace(knowledge, adaptation=Versions(engine, repository, knowledge).running())
