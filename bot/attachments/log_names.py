"""Telling logs and configs from the other files of an archive or a folder, by their names."""

import re
from pathlib import PurePosixPath

# train.log, train.log.1, slurm-7.out, job.o4211, stderr, workerlog.3, rank0.txt, events.jsonl, run.ipynb
_LOG = re.compile(
    r".*\.(?:log(?:\.[\w-]+)?|out|err|[oe]\d+|ipynb)|.*std(?:out|err)(?:\.\w+)?|.*log(?:[._-]?\d+)?"
    r"|.*(?:log|error|output|trace|rank|worker|node).*\.(?:txt|jsonl?|ndjson)|(?:rank|worker|node)[._-]?\d+"
)
_CONFIG = re.compile(r".*\.(?:cfg|conf|ini|json|prototxt|sh|toml|ya?ml)|.*(?:config|cfg).*\.py")
_OTHER_TEXT = re.compile(r".*\.(?:txt|jsonl|ndjson)")
# A checkpoint's folder holds these, which say nothing of the run or are a tokenizer's data.
_NEITHER = re.compile(r"readme|licen[cs]e|changelog|vocab|merges|tokenizer|.*\.index\.json|\.|events\.out\.")

LOG, CONFIG, OTHER_TEXT = range(3)


def sort_of(path: str) -> int | None:
    """`LOG`, `CONFIG` or `OTHER_TEXT`, which is the order to read them in. None for a file to leave."""
    name = PurePosixPath(path.lower()).name.removesuffix(".gz")
    if len(name) > 255 or _NEITHER.match(name):
        return None
    return next(
        (sort for sort, form in enumerate((_LOG, _CONFIG, _OTHER_TEXT)) if form.fullmatch(name)), None
    )


def in_natural_order(name: str) -> list[str]:
    """A key that sorts "run9" before "run10"."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]
