"""The archive, for a writer whose changes must reach what was learned from the threads."""

from collections.abc import Sequence

import sqlalchemy as sa

from knowledge.answers.store import rename_rulings
from knowledge.archive.archive import Archive
from knowledge.archive.withdrawals import Withdrawal
from knowledge.learning.results import forget_results, rename_results
from knowledge.learning.tables import forget_learned, rename_learned


class LearningArchive(Archive):
    """Corrections, models, replays and recurring errors go with their threads, and follow a renaming."""

    def forget(self, repository: str, number: int | None = None) -> int:
        with self._writing() as connection:
            forget_learned(connection, repository, number)
        count = super().forget(repository, number)
        # Last, since a replay that is under way saves results for as long as their threads are there.
        if count or number is None:
            with self._writing() as connection:
                forget_results(connection, repository, number)
        return count

    def rename(self, old: str, new: str) -> None:
        with self._writing() as connection:
            rename_learned(connection, old, new)
            rename_rulings(connection, old, new)
        super().rename(old, new)
        with self._writing() as connection:
            rename_results(connection, old, new)

    def _withdraw(self, connection: sa.Connection, withdrawals: Sequence[Withdrawal]) -> None:
        for edited in (one.thread for one in withdrawals if not one.is_whole):
            forget_results(connection, edited.repo, edited.number)
        super()._withdraw(connection, withdrawals)
