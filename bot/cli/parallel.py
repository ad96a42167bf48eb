"""The lines of a command's output, worked out on several cores and printed in order."""

import sys
from collections.abc import Callable

import click

from knowledge.forking import forked_pool, usable_cores

# Each worker compiles the patterns that it needs, which fewer lines would not repay.
_LEAST_FOR_A_WORKER = 20
_MOST_WORKERS = 8
_CHUNK = 4

# A worker's own. It comes with the fork, since a closure cannot be sent.
_line_at: Callable[[int], str]


def print_lines(
    line_at: Callable[[int], str], count: int, before_fork: Callable[[], None] | None = None
) -> None:
    """Prints `line_at(0)` to `line_at(count - 1)`."""
    # On macOS, numpy's system libraries do not survive a fork.
    workers = (
        1 if sys.platform == "darwin" else min(usable_cores(), _MOST_WORKERS, count // _LEAST_FOR_A_WORKER)
    )
    if workers < 2:
        for place in range(count):
            click.echo(line_at(place))
        return

    def prepare() -> None:
        global _line_at
        _line_at = line_at

    if before_fork:
        before_fork()
    with forked_pool(workers, prepare) as pool:
        for line in pool.map(_work, range(count), chunksize=_CHUNK):
            click.echo(line)


def _work(place: int) -> str:
    return _line_at(place)
