"""Reading threads ahead of storing them, on several cores. Reading is nine tenths of an import's work."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from knowledge.archive.profile import Profile, thread_profile
from knowledge.archive.stored import StoredThread, to_stored
from knowledge.forking import forked_pool, usable_cores
from knowledge.threads import Thread

Version = tuple[StoredThread, Profile]

_MOST_WORKERS = 3
_CHUNK = 20


def prepare_ahead(batches: Iterable[Sequence[Thread]]) -> Iterator[tuple[Sequence[Thread], list[Version]]]:
    """Each batch with its threads made ready, or with none where no worker was used. This forks."""
    remaining, workers = iter(batches), min(usable_cores(), _MOST_WORKERS)
    # The first batch loads the models, which the workers then share, and spares a small import their start.
    for batch in remaining:
        yield batch, []
        if workers > 1:
            break
    if (second := next(remaining, None)) is None:
        return
    with forked_pool(workers) as pool:
        started = ((b, pool.map(_prepare, b, chunksize=_CHUNK)) for b in chain([second], remaining))
        batch, results = next(started)
        for following in started:
            yield batch, list(results)
            batch, results = following
        yield batch, list(results)


def _prepare(thread: Thread) -> Version:
    stored = to_stored(thread)
    return stored, thread_profile(stored.thread)
