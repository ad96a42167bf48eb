"""What people have taught the bot about an issue, as `export` and `import` carry it."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Annotated, Any

import sqlalchemy as sa
from pydantic import AfterValidator, BaseModel, Field

from bot.github.objects import Id
from bot.storage.ballots import Ballot, ballots
from bot.storage.quotes import keep_ruling
from bot.times import utc_time
from classifier.kinds import check_kind
from knowledge.answers.ruling import Ruling
from knowledge.answers.store import read_rulings
from knowledge.answers.wording import answer_text
from knowledge.archive.archive import Archive
from knowledge.learning.tables import corrections
from knowledge.upserts import upsert

_Name = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]
_Count = Annotated[int, Field(ge=-(2**31), lt=2**31)]
_Time = Annotated[float, Field(allow_inf_nan=False)]


class Correction(BaseModel, frozen=True):
    kind: Annotated[str, AfterValidator(check_kind)]
    author: _Name | None = None
    made_at: _Time = 0


class Votes(BaseModel, frozen=True):
    """A `Ballot`, without the issue that its line names."""

    repository_id: Id
    comment_id: Id
    kind: _Name | None
    cause: _Name | None
    opened_at: _Time
    due_at: _Time | None
    up: _Count
    down: _Count
    reporters_vote: _Count
    maintainers_vote: _Count
    reporter_id: Id | None
    summary: _Name
    counts_after: Annotated[int, Field(ge=0, lt=2**63)] | None
    can_write: dict[_Name, bool]
    statements: Annotated[str, Field(max_length=4000, pattern=r"^[^\x00]*$")] = ""


def _check_ruling(ruling: Ruling) -> Ruling:
    """Its text ends up in comments."""
    if ruling.kind:
        check_kind(ruling.kind)
    text = answer_text(ruling.text) if ruling.is_a_fix else ""
    return replace(ruling, text=text, given_at=utc_time(ruling.given_at))


class Taught(BaseModel, frozen=True):
    correction: Correction | None = None
    # The id of the comment that `/medic solved` has named.
    named_fix: Id | None = None
    votes: Votes | None = None
    rulings: tuple[Annotated[Ruling, AfterValidator(_check_ruling)], ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            name: value for name, value in self.model_dump(include=set(Taught.model_fields)).items() if value
        }


def read_taught(engine: sa.Engine, repository: str | None) -> dict[tuple[str, int], Taught]:
    """By repository in lower case and number. A thread holds its named fix itself."""
    found: dict[tuple[str, int], dict[str, Any]] = {}
    with engine.connect() as connection:
        for part, table, number in (
            ("correction", corrections, "number"),
            ("votes", ballots, "issue_number"),
        ):
            is_here = sa.func.lower(table.c.repository) == repository.lower() if repository else sa.true()
            for row in connection.execute(table.select().where(is_here)).mappings():
                found.setdefault((row["repository"].lower(), row[number]), {})[part] = dict(row)
        for ruling in read_rulings(connection, repository):
            found.setdefault((ruling.repository, ruling.number), {}).setdefault("rulings", []).append(ruling)
    return {key: Taught.model_validate(parts) for key, parts in found.items()}


def save_taught(archive: Archive, taught: Mapping[tuple[str, int], Taught]) -> None:
    """Call it once the threads are stored. What the bot has been taught since the export stays."""
    with archive.engine.begin() as connection:
        for (repository, number), one in taught.items():
            if one.correction:
                _save_correction(connection, repository, number, one.correction)
            if one.votes:
                row = asdict(Ballot(repository=repository, issue_number=number, **one.votes.model_dump()))
                upsert(connection, ballots, row, {"issue_number": number})
            for ruling in one.rulings:
                later = read_rulings(connection, repository, number)
                if not any(other.verb == ruling.verb and other.order > ruling.order for other in later):
                    keep_ruling(connection, replace(ruling, repository=repository.lower(), number=number))
    for (repository, number), one in taught.items():
        if one.named_fix and (stored := archive.get(repository, number)) and not stored.named_fix:
            archive.name_fix(repository, number, one.named_fix)


def _save_correction(connection: sa.Connection, repository: str, number: int, correction: Correction) -> None:
    key: dict[str, object] = {"repository": repository.lower(), "number": number}
    stored = connection.scalar(sa.select(corrections.c.made_at).filter_by(**key))
    if stored is None or stored <= correction.made_at:
        upsert(connection, corrections, key | correction.model_dump())
