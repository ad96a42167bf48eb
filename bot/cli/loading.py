"""A quick start for a command that loads the classifier, answers and ends."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# A diagnosis makes many objects and few cycles.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


@contextmanager
def quick_loading() -> Iterator[None]:
    """For imports and data that stay until the process ends, so that looking for garbage in them is waste."""
    if "numpy" in sys.modules:
        # Some other program has called the command, and goes on afterwards.
        yield
        return
    # The matrices are too small to gain from threads, which take time to start and must not be forked.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
