"""Committing together the writes that have queued up for SQLite, which takes one writer at a time."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

import sqlalchemy as sa

T = TypeVar("T")

_Write = tuple[Callable[[sa.Connection], T], Future[T]]


class GroupCommit(Generic[T]):
    """Threads share it. On PostgreSQL each write has a transaction of its own, and they run side by side."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._waiting: deque[_Write[T]] = deque()
        # SQLite makes a waiting writer sleep for ever longer, where a lock wakes it at once.
        self._writing = threading.Lock()

    def run(self, write: Callable[[sa.Connection], T]) -> T:
        """Returns once the write is committed. It may run in another thread, and again after a rollback."""
        result: Future[T] = Future()
        if self._engine.dialect.name != "sqlite":
            self._commit([(write, result)])
            return result.result()
        self._waiting.append((write, result))
        with self._writing:
            if not result.done():
                self._commit([self._waiting.popleft() for _ in range(len(self._waiting))])
        return result.result()

    def _commit(self, group: Sequence[_Write[T]]) -> None:
        try:
            with self._engine.begin() as connection:
                values = [write(connection) for write, _ in group]
        except Exception as error:
            if len(group) == 1 or isinstance(error, sa.exc.OperationalError):
                for _, result in group:
                    result.set_exception(error)
            else:
                # One bad write must not take the others with it.
                for one in group:
                    self._commit([one])
        else:
            for (_, result), value in zip(group, values, strict=True):
                result.set_result(value)
