"""The figures in an out-of-memory message."""

import math
import re
from dataclasses import dataclass

from classifier.lazy_regex import lazy_regex

_AMOUNT = r"(\d{1,15}(?:\.\d{1,3})? ?(?:[kmgtpe]ib|bytes))"
_UNITS = {"bytes": 1} | {f"{prefix}ib": 1024**power for power, prefix in enumerate("kmgtpe", 1)}
_REQUEST = lazy_regex(rf"(?:tried|while trying) to allocate (?:more than )?{_AMOUNT}")
_TENSOR = lazy_regex(
    r"oom when allocating tensor with shape ?\[(\d{1,12}(?:, ?\d{1,12}){0,7})\]"
    r" and type (\w+) on \S{0,100}gpu"
)
_ELEMENT_BYTES = {"half": 2, "bfloat16": 2, "float": 4, "int32": 4, "double": 8, "int64": 8}
# torch changed its wording in 1.4 and again in 2.1, which misspelt "capacity".
_TOTAL = lazy_regex(rf"total capaci?ty of {_AMOUNT}|{_AMOUNT} total capacity")
_FREE = lazy_regex(rf"{_AMOUNT} (?:is )?free")
_ALLOCATED = lazy_regex(rf"{_AMOUNT} (?:already allocated|is allocated by pytorch)")
_RESERVED = lazy_regex(rf"{_AMOUNT} reserved in total")
_UNALLOCATED = lazy_regex(rf"{_AMOUNT} (?:cached|is reserved by pytorch but unallocated)")
_THIS_PROCESS = lazy_regex(rf"this process has {_AMOUNT}")
_PROCESS = lazy_regex(rf"process (\d{{1,9}}) has {_AMOUNT}")
_MESSAGE_CHARACTERS = 1200


@dataclass(frozen=True)
class Usage:
    """Where the memory of a GPU had gone, in bytes."""

    free: float
    # In tensors.
    allocated: float
    # Held by torch, but in no tensor.
    unallocated: float
    # All that this process holds, where the message shows it.
    own: float | None
    # What each other process holds, by its id.
    others: dict[int, float]


@dataclass(frozen=True)
class Allocation:
    """A request for GPU memory that failed, in bytes."""

    request: float
    total: float | None = None
    usage: Usage | None = None


def read_allocation(failure: str) -> Allocation | None:
    """The first failed request in lower-case error messages, one to a line."""
    if "allocat" not in failure:
        return None
    if tensor := _TENSOR.search(failure):
        return Allocation(math.prod(map(int, tensor[1].split(","))) * _ELEMENT_BYTES.get(tensor[2], 1))
    request = _REQUEST.search(failure)
    # The CPU's allocator has the same words.
    if not request or "out of memory" not in failure[max(0, request.start() - 40) : request.start()]:
        return None
    # Several ranks' messages may run together.
    message = re.split(r"\n|tried to allocate", failure[request.end() :][:_MESSAGE_CHARACTERS])[0]
    return Allocation(_bytes(request[1]), _figure(_TOTAL, message), _usage(message))


def _usage(message: str) -> Usage | None:
    free, allocated = _figure(_FREE, message), _figure(_ALLOCATED, message)
    reserved, unallocated = _figure(_RESERVED, message), _figure(_UNALLOCATED, message)
    if free is None or allocated is None:
        return None
    if reserved is not None:
        unallocated = reserved - allocated
    if unallocated is None:
        return None
    others = {int(pid): _bytes(amount) for pid, amount in _PROCESS.findall(message)}
    own = _figure(_THIS_PROCESS, message)
    # In a container torch does not know its own id, and lists itself among the others.
    if own is None and (large_enough := [pid for pid, held in others.items() if held >= allocated]):
        own = others.pop(min(large_enough, key=others.__getitem__))
    return Usage(free, allocated, unallocated, own, others)


def _figure(pattern: re.Pattern[str], message: str) -> float | None:
    match = pattern.search(message)
    return _bytes(match[match.lastindex or 0]) if match else None


def _bytes(amount: str) -> float:
    number = amount.rstrip("kmgtpeibys ")
    return float(number) * _UNITS[amount[len(number) :].strip()]
