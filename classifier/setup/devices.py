"""How many GPUs the run used. What the log shows beats what a setting says."""

from collections.abc import Sequence

from classifier.lazy_regex import lazy_regex
from classifier.setup.gpus import COUNT_WORDS
from classifier.setup.page import Page
from classifier.setup.types import Setting, Source, Value

_MAX_GPUS = 100_000
_ID_LIST = r"\[?(\d{1,2}(?:, ?\d{1,2}){0,63})"
_LOGGED_LISTS = (
    r"running on gpus: " + _ID_LIST,  # Caffe2
    r"using gpus " + _ID_LIST,  # Caffe
)
_LOGGED_COUNTS = (
    r"starting with (\d{1,5}) processes",  # Lightning
    r"dist_world_size=(\d{1,5})",  # DeepSpeed's launcher
    r"nranks (\d{1,5})",  # NCCL
    r"let's use (\d{1,2}) gpus",
    r"training on (\d{1,5}) (?:gpus|devices \(gpus)",  # fairseq
    r"number of gpus: (\d{1,5})",
    r"gpu number: (\d{1,5})",  # MMEngine
    r"number of devices: (\d{1,2})",
)
# YOLO prints one line for each device that it uses.
_LOGGED_DEVICES = (
    r"device(\d{1,2}) _cudadeviceproperties",
    r"cuda:(\d{1,2}) \([a-z][^,()\n]{2,50}, [\d.]{3,12}mi?b\)",
)
_RANKS = (r"rank(\d{1,5})\]:", r"rank +: (\d{1,5}) \(local_rank", r"process rank: (\d{1,5})")
_PROCESSES = ("nproc_per_node", "num_processes", "np")
_LISTS = ("gpu_ids", "gpus", "device_ids", "devices", "gpu_id", "gpu", "device", "gpu_list", "include")
_COUNTS = (
    "num_gpus",
    "n_gpu",
    "ngpu",
    "n_gpus",
    "ngpus",
    "num_gpu",
    "gpu_num",
    "gpu_count",
    "gpus",
    "devices",
)
_SAID = lazy_regex(
    r"\b(?:on|with|using|use|across|over) (?:only |all |an? |the )?(\d{1,3}|"
    + "|".join(COUNT_WORDS)
    + r")[ x*-]{0,3}"
    r"(?:[a-z]{0,7} ?[a-z]?\d{2,4}\w{0,2} )?$"
)
_WORKED = lazy_regex(
    r"\b(?:works?|worked|fine|well|ok|success\w*|no (?:problem|error|issue)|paper|can i|how to)\b"
)
_IDS = lazy_regex(r"(?:localhost:|cuda:)?(\d{1,2}(?:, ?\d{1,2})*),?")
_VISIBLE = r"cuda_visible_devices: \[(\d{1,2}(?:, ?\d{1,2}){0,63})\]"


def read_visible_devices(page: Page, settings: Sequence[Setting]) -> tuple[str, ...] | None:
    """The entries of CUDA_VISIBLE_DEVICES, when the report sets it."""
    stated = next((s.value for s in settings if s.name == "CUDA_VISIBLE_DEVICES"), None)
    if stated is None:
        # Lightning logs `LOCAL_RANK: 0 - CUDA_VISIBLE_DEVICES: [0,1]`.
        match = page.first(_VISIBLE)
        if not match:
            return None
        stated = match[1]
    if stated in ("", -1, "-1"):
        return ()
    entries = tuple(
        str(entry).strip() for entry in (stated if isinstance(stated, tuple) else str(stated).split(","))
    )
    entries = tuple(filter(None, entries))
    return (
        entries if all(entry.isdigit() or entry.startswith(("GPU-", "MIG-")) for entry in entries) else None
    )


def count_gpus(page: Page, settings: Sequence[Setting], visible: tuple[str, ...] | None) -> int | None:
    """From the log, else the launcher or the settings, else the visible devices, else a sentence."""
    count = _logged(page) or _configured(settings)
    ranks = [int(match[1]) + 1 for pattern in _RANKS for match in page.find(pattern)]
    # Ranks that printed nothing are not seen, so the highest rank is only a lower bound.
    if max(ranks, default=0) > max(count or 0, len(visible or ()), 1):
        count = max(ranks)
    if not count and visible is not None:
        return len(visible)
    count = count or _said(page)
    return count if count and count <= _MAX_GPUS else None


def _logged(page: Page) -> int | None:
    if listed := page.first(*_LOGGED_LISTS):
        return listed[1].count(",") + 1
    if counted := page.first(*_LOGGED_COUNTS):
        return int(counted[1])
    return len({match[1] for pattern in _LOGGED_DEVICES for match in page.find(pattern)}) or None


def _configured(settings: Sequence[Setting]) -> int | None:
    values: dict[str, Setting] = {}
    for setting in sorted(settings, key=lambda setting: setting.source):
        values.setdefault(setting.name.lstrip("-").lower().replace("-", "_"), setting)

    def count(name: str) -> int:
        value = values[name].value if name in values else None
        return value if type(value) is int and value > 0 else 0

    nodes = count("nnodes") or count("num_nodes") or 1
    for name in _PROCESSES:
        if count(name) and (name != "np" or values[name].source is Source.COMMAND):
            return count(name) * (nodes if name == "nproc_per_node" else 1)
    if count("world_size") > 1:
        return count("world_size")
    lists = [_length(values[name].value) for name in _LISTS if name in values]
    if max(lists, default=0) > 1:
        return max(lists) * nodes
    # `--gpus 1` is a count to Lightning and an id to others. Either way it is one GPU.
    return next((count(name) * nodes for name in _COUNTS if count(name)), None) or max(lists, default=0)


def _length(value: Value) -> int:
    """The number of device ids in `[0, 1]` or `"0,1"`."""
    if isinstance(value, tuple):
        return len(value) if all(str(item).isdigit() for item in value) else 0
    ids = _IDS.fullmatch(value) if isinstance(value, str) else None
    return ids[1].count(",") + 1 if ids else 0


def _said(page: Page) -> int | None:
    """ "training on 4 gpus", but not "it works with one GPU"."""
    counts = set()
    for match in page.find("gpus") + page.find("gpu"):
        before = page.before(match.start(), 70)
        if (said := _SAID.search(before)) and not _WORKED.search(before + page.after(match.end(), 30)):
            counts.add(COUNT_WORDS.get(said[1]) or int(said[1]))
    return max(counts, default=None)
