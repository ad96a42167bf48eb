"""The kinds of failure. Their ids are public."""

import difflib

# What each means.
KINDS = {
    "gpu-oom": "the GPU ran out of memory",
    "host-oom": "system RAM ran out",
    "worker": "a loader worker or subprocess failed",
    "native-crash": "native code crashed",
    "gpu-fault": "a GPU kernel or library failed",
    "gpu-setup": "the GPU cannot be used as installed",
    "hardware": "the hardware is faulty",
    "dependency": "a package is missing or of the wrong version",
    "build": "native code failed to compile or install",
    "distributed": "processes could not communicate",
    "parallelism": "a parallel wrapper cannot handle this model",
    "shape": "shapes do not fit",
    "index": "a label or index is out of range",
    "dtype": "element types do not fit",
    "device": "tensors are on different devices",
    "autograd": "the gradient graph was misused",
    "numerical": "values became NaN or infinite",
    "checkpoint": "weights could not be loaded or saved",
    "data": "data is missing or malformed",
    "config": "a setting is invalid",
    "compile": "graph capture or conversion failed",
    "storage": "the file system refused an operation",
    "network": "a download or remote service failed",
    "terminated": "something outside stopped the job",
    "hang": "the run is stuck",
    "code": "the code has a bug",
}

UNKNOWN = "unknown"
NONE = "none"
LABELS = (*KINDS, UNKNOWN, NONE)


def check_kind(kind: str, *, among: tuple[str, ...] = LABELS) -> str:
    if kind not in among:
        closest = difflib.get_close_matches(kind[:40], among, n=1, cutoff=0)[0]
        raise ValueError(f"{kind[:40]!r} is not a kind of failure; the closest is {closest!r}")
    return kind
