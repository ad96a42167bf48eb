"""Reading threads ahead of storing them, on several cores. Reading is nine tenths of an import's work."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import chain

from knowledge.archive.profile import Profile, thread_profile
from knowledge.archive.stored import StoredThread, to_stored
from knowledge.threads import Thread

Version = tuple[StoredThread, Profile]

_MOST_WORKERS = 3
_CHUNK = 20


def prepare_ahead(batches: Iterable[Sequence[Thread]]) -> Iterator[tuple[Sequence[Thread], list[Version]]]:
    """Each batch with its threads made ready, or with none where no worker was used. This forks."""
    remaining, workers = iter(batches), min(os.cpu_count() or 1, _MOST_WORKERS)
    # The first batch loads the models, which the workers then share, and spares a small import their start.
    for batch in remaining:
        yield batch, []
        if workers > 1 and "fork" in multiprocessing.get_all_start_methods():
            break
    if (second := next(remaining, None)) is None:
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _end_with_parent) as pool:
        started = ((b, pool.map(_prepare, b, chunksize=_CHUNK)) for b in chain([second], remaining))
        batch, results = next(started)
        for following in started:
            yield batch, list(results)
            batch, results = following
        yield batch, list(results)


def _prepare(thread: Thread) -> Version:
    stored = to_stored(thread)
    return stored, thread_profile(stored.thread)


def _end_with_parent() -> None:
    """A worker would otherwise outlive a parent that was killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
