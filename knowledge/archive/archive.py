"""Storing and reading past threads."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice

import sqlalchemy as sa

from classifier.credentials import Secrets
from knowledge.archive.edits import merged_comments, renamed, saved, with_comments
from knowledge.archive.exclusions import forgotten_among, known_private, move_exclusions, note_visibility
from knowledge.archive.index import reindex_visibility
from knowledge.archive.preparing import Version, prepare_ahead
from knowledge.archive.profile import Profile, thread_profile
from knowledge.archive.rows import Key, delete_rows, from_row, read_rows, write_rows
from knowledge.archive.stored import StoredThread, to_stored, without_secrets
from knowledge.archive.tables import outdated_threads, threads
from knowledge.archive.withdrawals import Withdrawal
from knowledge.threads import Thread, ThreadComment

_BATCH = 200
# Any number will do, as long as nothing else in the database locks it.
_WRITERS_LOCK = 0x7472_6D64

# Makes the new version of a thread from the stored one, if any. None leaves things as they are.
_Change = Callable[[StoredThread | None], StoredThread | None]

_Listener = Callable[[sa.Connection, Sequence[Withdrawal]], None]

_BY_IDS = threads.select().where(threads.c.id.in_(sa.bindparam("ids")))


class Archive:
    """Every write is safe to repeat and to run beside others. Repositories are OWNER/REPO, in any case."""

    def __init__(self, engine: sa.Engine, on_withdrawal: _Listener | None = None) -> None:
        """`on_withdrawal` is called in the transaction that takes text out, for copies kept elsewhere."""
        self.engine = engine
        self._on_withdrawal = on_withdrawal

    def save(
        self,
        new: Iterable[Thread],
        *,
        keep_comments: bool = False,
        parallel: bool = False,
        reindex: bool = False,
    ) -> int:
        """Add or replace threads, committing them in batches, and count them.

        A forgotten thread is left out, and one of a repository that is known to be private is private.
        With `keep_comments` a stored thread keeps its comments, as when only the opening post is at hand.
        `parallel` is for a long run in a process that has no other threads, since it forks.
        With `reindex` a thread that has not changed is indexed anew all the same.
        """
        count, remaining = 0, iter(new)
        batches = iter(lambda: list(islice(remaining, _BATCH)), [])
        for batch, prepared in prepare_ahead(batches) if parallel else ((batch, []) for batch in batches):
            ready = {thread: stored for thread, (stored, _) in zip(batch, prepared, strict=False)}
            grouped: dict[Key, list[Thread]] = {}
            for thread in batch:
                grouped.setdefault((thread.repo.lower(), thread.number), []).append(thread)
            changes = {key: partial(saved, some, ready, keep_comments) for key, some in grouped.items()}
            self._change(changes, {stored.thread: profile for stored, profile in prepared}, reindex)
            count += len(batch)
        return count

    def save_comments(self, repository: str, comments: Iterable[tuple[int, ThreadComment]]) -> set[int]:
        """Add or replace comments, each given with its thread's number, in one transaction.

        Returns the numbers of the threads that are not stored: their comments are left out.
        """
        grouped: dict[int, list[ThreadComment]] = {}
        for number, comment in comments:
            grouped.setdefault(number, []).append(comment)

        def adding(new: Sequence[ThreadComment]) -> _Change:
            return lambda old: old and with_comments(old, merged_comments(old.thread.comments, new))

        stored = self._change({(repository.lower(), number): adding(new) for number, new in grouped.items()})
        return grouped.keys() - {number for _, number in stored}

    def delete_comment(self, repository: str, number: int, comment_id: int) -> None:
        def deleting(old: StoredThread | None) -> StoredThread | None:
            return old and with_comments(old, [c for c in old.thread.comments if c.id != comment_id])

        self._change({(repository.lower(), number): deleting})

    def mask(self, repository: str, number: int, secrets: Secrets) -> None:
        """Take secrets out of a thread that does not name them itself."""

        def masking(old: StoredThread | None) -> StoredThread | None:
            return old and to_stored(without_secrets(old.thread, secrets)).replacing(old)

        self._change({(repository.lower(), number): masking})

    def name_fix(self, repository: str, number: int, comment_id: int) -> bool:
        """Make a comment the thread's resolution, through all later saves. False if it is not stored."""
        stored = self.get(repository, number)
        if stored is None or all(comment.id != comment_id for comment in stored.thread.comments):
            return False
        self._change({(repository.lower(), number): lambda old: old and old.naming(comment_id)})
        return True

    def get(self, repository: str, number: int) -> StoredThread | None:
        key = (repository.lower(), number)
        with self.engine.connect() as connection:
            return read_rows(connection, [key]).get(key)

    def get_by_ids(self, ids: Sequence[int]) -> dict[int, StoredThread]:
        """By the ids that the search index knows them by."""
        with self.engine.connect() as connection:
            return {row.id: from_row(row) for row in connection.execute(_BY_IDS, {"ids": ids})}

    def threads(self, repository: str | None = None) -> Iterator[StoredThread]:
        """The threads of one repository or of each in turn, undated ones first and then the oldest."""
        order = (threads.c.created_at, threads.c.number)
        for name in [repository.lower()] if repository else self.repositories():
            page = threads.select().where(threads.c.repository == name).order_by(*order).limit(_BATCH)
            last = ("", -1)
            while True:
                with self.engine.connect() as connection:
                    rows = connection.execute(page.where(sa.tuple_(*order) > last)).all()
                if not rows:
                    break
                yield from map(from_row, rows)
                last = (rows[-1].created_at, rows[-1].number)

    def latest(self, repository: str, most: int) -> list[StoredThread]:
        """The threads with the highest numbers, the highest first."""
        own = threads.select().where(threads.c.repository == repository.lower())
        with self.engine.connect() as connection:
            return list(map(from_row, connection.execute(own.order_by(threads.c.number.desc()).limit(most))))

    def repositories(self) -> dict[str, int]:
        """How many threads each repository has. The names are in lower case, and sorted."""
        counts = sa.select(threads.c.repository, sa.func.count()).group_by(threads.c.repository)
        with self.engine.connect() as connection:
            return dict(sorted((name, count) for name, count in connection.execute(counts)))

    def numbers(self, repository: str) -> set[int]:
        stored = sa.select(threads.c.number).where(threads.c.repository == repository.lower())
        with self.engine.connect() as connection:
            return set(connection.scalars(stored))

    def forget(self, repository: str, number: int | None = None) -> int:
        """Remove one thread, or all of a repository's, and count them."""
        count = 0
        for batch in _batches(self.numbers(repository) if number is None else [number]):
            with self._writing() as connection:
                gone = read_rows(connection, [(repository.lower(), one) for one in batch]).values()
                count += delete_rows(connection, repository.lower(), batch)
                self._withdraw(connection, [Withdrawal.of_all(stored.thread) for stored in gone])
        return count

    def reread_outdated(self) -> None:
        """Mend the threads that an upgrade has marked. An interrupted call is carried on by the next."""
        while True:
            with self.engine.connect() as connection:
                ids = connection.scalars(outdated_threads.select().limit(_BATCH)).all()
            if not ids:
                return
            keys = [(s.thread.repo.lower(), s.thread.number) for s in self.get_by_ids(ids).values()]
            self._change(dict.fromkeys(keys, lambda old: old and old.reread()))
            with self._writing() as connection:
                connection.execute(outdated_threads.delete().where(outdated_threads.c.thread_id.in_(ids)))

    def mark_maintainers(self, repository: str, logins: Set[str]) -> None:
        """Have the stored posts of these people count as maintainers', whatever their association says."""

        def marking(old: StoredThread | None) -> StoredThread | None:
            return old and to_stored(old.thread.with_maintainers(logins)).replacing(old)

        stored = (one.thread for one in self.threads(repository))
        for batch in _batches(t.number for t in stored if t.with_maintainers(logins) != t):
            self._change({(repository.lower(), number): marking for number in batch})

    def rename(self, old: str, new: str) -> None:
        """Follow a repository to its new name. A thread that is already stored under that name wins."""
        with self._writing() as connection:
            move_exclusions(connection, old, new)

        def taking(stored: StoredThread) -> _Change:
            moved = to_stored(renamed(stored.thread, new)).replacing(stored)
            return lambda there: moved if there is None or old.lower() == new.lower() else there

        for batch in _batches(self.numbers(old)):
            with self.engine.connect() as connection:
                moving = read_rows(connection, [(old.lower(), number) for number in batch])
            # Copied first, so that an interruption loses nothing.
            self._change({(new.lower(), number): taking(stored) for (_, number), stored in moving.items()})
        if old.lower() != new.lower():
            # Nothing is withdrawn: the threads live on under the new name.
            Archive(self.engine).forget(old)

    def set_visibility(self, repository: str, *, private: bool) -> None:
        """Make every stored thread of a repository private or public. Hiding comes before the slow part."""
        name = repository.lower()
        with self._writing() as connection:
            note_visibility(connection, name, private=private)
            others = (threads.c.repository == name) & (threads.c.private != private)
            connection.execute(threads.update().where(others).values(private=private))
        while True:
            with self._writing() as connection:
                if not reindex_visibility(connection, name, _BATCH):
                    return

    def _change(
        self,
        changes: Mapping[Key, _Change],
        profiles: Mapping[Thread, Profile] | None = None,
        reindex: bool = False,
    ) -> set[Key]:
        """Apply the changes, and return the keys that were stored already."""

        def plan(change: _Change, old: StoredThread | None) -> Version | None:
            if not (new := change(old)) or (new == old and not reindex):
                return None
            return new, (profiles or {}).get(new.thread) or thread_profile(new.thread)

        # The slow part is done ahead of the lock, and again only for a thread that changed meanwhile.
        with self.engine.connect() as connection:
            seen = read_rows(connection, changes)
        planned = {key: plan(change, seen.get(key)) for key, change in changes.items()}
        with self._writing() as connection:
            current = read_rows(connection, changes)
            for key, change in changes.items():
                if current.get(key) != seen.get(key):
                    planned[key] = plan(change, current.get(key))
            self._write(connection, {key: version for key, version in planned.items() if version}, current)
        return set(current)

    def _write(
        self, connection: sa.Connection, versions: Mapping[Key, Version], old: Mapping[Key, StoredThread]
    ) -> None:
        if not versions:
            return
        forgotten, private = forgotten_among(connection, versions), known_private(connection)
        allowed = {
            key: (
                replace(new, thread=replace(new.thread, private=True)) if key[0] in private else new,
                profile,
            )
            for key, (new, profile) in versions.items()
            if key not in forgotten
        }
        write_rows(connection, allowed)
        edited = (new.withdrawal_after(old[key]) for key, (new, _) in allowed.items() if key in old)
        self._withdraw(connection, list(filter(None, edited)))

    def _withdraw(self, connection: sa.Connection, withdrawals: Sequence[Withdrawal]) -> None:
        if withdrawals and self._on_withdrawal:
            self._on_withdrawal(connection, withdrawals)

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        """A transaction that no other writer of the archive overlaps."""
        with self.engine.begin() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_WRITERS_LOCK)))
            yield connection


def _batches(numbers: Iterable[int]) -> Iterator[list[int]]:
    ordered = sorted(numbers)
    return (ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH))
