"""The kinds of failure. Their ids are public."""

import difflib
from typing import NamedTuple


class Kind(NamedTuple):
    """What a kind means, a test for it, and the outcome of the test that shows it."""

    meaning: str
    test: str
    sign: str


KINDS = {
    "gpu-oom": Kind(
        "the GPU ran out of memory",
        "watch `nvidia-smi` while it runs",
        "the card fills up just before it fails",
    ),
    "host-oom": Kind(
        "system RAM ran out", "run `sudo dmesg -T | tail` just after it fails", "that shows a killed process"
    ),
    "worker": Kind("a loader worker or subprocess failed", "run it with no loader workers", "that works"),
    "native-crash": Kind(
        "native code crashed", "run it with `python -X faulthandler`", "that prints a fatal signal"
    ),
    "gpu-fault": Kind(
        "a GPU kernel or library failed", "run it on the CPU", "that works, and so do small GPU programs"
    ),
    "gpu-setup": Kind(
        "the GPU cannot be used as installed", "run a one-line program on the GPU", "even that fails"
    ),
    "hardware": Kind("the hardware is faulty", "read `sudo dmesg -T`", "it has an Xid or machine-check line"),
    "dependency": Kind(
        "a package is missing or of the wrong version",
        "run it in a new environment with the project's own versions",
        "that works",
    ),
    "build": Kind(
        "native code failed to compile or install",
        "read the output from the top",
        "it has a compiler or linker error",
    ),
    "distributed": Kind("processes could not communicate", "run it as a single process", "that works"),
    "parallelism": Kind(
        "a parallel wrapper cannot handle this model", "run it on one GPU with no wrapper", "that works"
    ),
    "shape": Kind(
        "shapes do not fit", "print the `.shape` of the failing line's inputs", "one is unexpected"
    ),
    "index": Kind(
        "a label or index is out of range", "print the largest label or id", "it is too big for its layer"
    ),
    "dtype": Kind(
        "element types do not fit", "print the `.dtype` of the failing line's inputs", "one is unexpected"
    ),
    "device": Kind(
        "tensors are on different devices", "print the `.device` of the failing line's inputs", "they differ"
    ),
    "autograd": Kind("the gradient graph was misused", "run the forward pass alone", "that works"),
    "numerical": Kind(
        "values became NaN or infinite",
        "print the values that reach the failing line",
        "one is `nan` or `inf`",
    ),
    "checkpoint": Kind(
        "weights could not be loaded or saved", "try the project's own weights, or none", "that works"
    ),
    "data": Kind("data is missing or malformed", "run it on the project's example data", "that works"),
    "config": Kind(
        "a setting is invalid", "run the project's example with its settings unchanged", "that works"
    ),
    "compile": Kind(
        "graph capture or conversion failed", "run the same model eagerly, unconverted", "that works"
    ),
    "storage": Kind(
        "the file system refused an operation", "try to create a file in the same folder", "that fails too"
    ),
    "network": Kind(
        "a download or remote service failed", "run `curl -I` on the same address", "that fails too"
    ),
    "terminated": Kind(
        "something outside stopped the job",
        "note when it ends",
        "that is at a time limit or as the shell closes",
    ),
    "hang": Kind("the run is stuck", "run `py-spy dump` on the process twice", "both show the same line"),
    "code": Kind("the code has a bug", "run the project's example with its own versions", "that fails too"),
}

UNKNOWN = "unknown"
NONE = "none"
LABELS = (*KINDS, UNKNOWN, NONE)


def check_kind(kind: str, *, among: tuple[str, ...] = LABELS) -> str:
    if kind not in among:
        closest = difflib.get_close_matches(kind[:40], among, n=1, cutoff=0)[0]
        raise ValueError(f"{kind[:40]!r} is not a kind of failure; the closest is {closest!r}")
    return kind
