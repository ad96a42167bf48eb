"""Why GPU memory ran out. Of the four checks on the figures of the message, at most one fires."""

import re

from knowledge.checks.allocation import Usage
from knowledge.checks.case import Case
from knowledge.checks.check import check
from knowledge.checks.wording import shown
from knowledge.quantities import size

_GIB = 2**30
_LARGEST_CARD = 300 * _GIB
# The CUDA context, kernels and NCCL's buffers, which torch's own figures leave out.
_UNCOUNTED = 2 * _GIB
# The shares of a card from which other processes, idle reserves and the run's own tensors are worth naming.
_OTHERS_SHARE = 0.2
_IDLE_SHARE = 0.1
_FULL_SHARE = 0.7

_GIGABYTES = re.compile(r"(?<![\d.])(\d{1,3}(?:\.\d{1,2})?) ?g(?:i?b|igs?|igabytes)?(?![a-z\d])")
_SUMMED = re.compile(r"total|combined|together|in all|overall|should be enough|= ?\d|总共|一共")
_HOST_MEMORY = re.compile(r"(?<!gpu )\bram\b|cpu|system|host|内存")
_BATCH_SIZE = re.compile(r"batch|\bbs\b")
_SHARDING = {"deepspeed", "fsdp", "megatron", "vllm", "sglang"}


def _crowded(case: Case) -> tuple[float, float, Usage] | None:
    """The request, the GPU's size and its use, when the request would fit the GPU but not what was free."""
    allocation = case.allocation
    if not allocation or not allocation.total or not allocation.usage:
        return None
    # torch rounds a request up, and the driver keeps a little back.
    if allocation.request > allocation.total or allocation.usage.free > allocation.request * 1.5 + 2**25:
        return None
    return allocation.request, allocation.total, allocation.usage


@check("oom-absurd-allocation", "gpu-oom", topics="oversized-tensor")
def oom_absurd_allocation(case: Case) -> str | None:
    """Fires when one request is larger than the card, or than 300 GiB."""
    if not (allocation := case.allocation):
        return None
    cards = [gpu.memory_bytes or 0 for gpu in case.setup.gpus]
    total = allocation.total or (max(cards) if cards and all(cards) else None)
    if allocation.request <= (total or _LARGEST_CARD):
        return None
    card = f"the whole GPU ({size(total)})" if total else "any GPU"
    return (
        f"A single allocation asks for {size(allocation.request)}, more than {card} holds, so freeing "
        "memory cannot help. Shrink or split the batch or the input, or look for an unintended broadcast."
    )


@check("oom-other-process", "gpu-oom", topics="other-process")
def oom_other_process(case: Case) -> str | None:
    """Fires when a fifth of the card or more is held outside this run, and the request would have fitted in
    it.

    Keeps quiet when the CUDA context can explain it (2 GiB is allowed).
    """
    if not (crowded := _crowded(case)):
        return None
    request, total, usage = crowded
    own = usage.own or usage.allocated + usage.unallocated
    elsewhere = total - usage.free - own
    if elsewhere - (0 if usage.own else _UNCOUNTED) < max(_OTHERS_SHARE * total, request - usage.free, _GIB):
        return None
    holder = f"Other processes, or libraries other than torch, hold {size(elsewhere)}"
    for pid, held in usage.others.items():
        if held > elsewhere / 2:
            holder = f"Process {pid} holds {size(held)}"
    return (
        f"{holder} of the GPU's {size(total)}; this run had {size(own)}. Stop what `nvidia-smi` lists there, "
        "or pick a free GPU with `CUDA_VISIBLE_DEVICES`."
    )


@check("oom-fragmentation", "gpu-oom", topics="allocator batch-size")
def oom_fragmentation(case: Case) -> str | None:
    """Fires when torch holds a tenth of the card, 1 GiB and the request's size in no tensor."""
    if not (crowded := _crowded(case)) or oom_other_process.find(case):
        return None
    request, total, usage = crowded
    if usage.unallocated < max(_IDLE_SHARE * total, request, _GIB):
        return None
    remedy = "Lower the batch size or the size of the inputs"
    if (option := _allocator_option(case)) is not None:
        remedy += f", or try `PYTORCH_CUDA_ALLOC_CONF={option}`"
    return (
        f"torch holds {size(usage.unallocated)} that no tensor uses, yet found no piece of {size(request)} "
        f"in it. {remedy}."
    )


def _allocator_option(case: Case) -> str | None:
    """An untried option against fragmentation. Only a release whose message names one is sure to have it."""
    if not case.fails_with("expandable_segments", "max_split_size_mb"):
        return None
    # Expandable segments do not work on Windows.
    is_expandable = case.fails_with("expandable_segments") and case.setup.facts.os != "windows"
    option = "expandable_segments:True" if is_expandable else "max_split_size_mb:128"
    return None if option.partition(":")[0] in f"{case.words} {case.setup.command}" else option


@check("oom-card-too-small", "gpu-oom", topics="batch-size")
def oom_card_too_small(case: Case) -> str | None:
    """Fires when the run's tensors and the request make up 70% of the card.

    Keeps quiet when enough was free.
    """
    if not (crowded := _crowded(case)) or oom_other_process.find(case) or oom_fragmentation.find(case):
        return None
    request, total, usage = crowded
    if usage.allocated + request < _FULL_SHARE * total:
        return None
    remedy = "Lower the batch size or, if it takes one input at a time, downscale or split that input"
    if batch := case.role("eval_batch_size" if case.report.phase == "evaluation" else "batch_size"):
        remedy = f"Lower {shown(batch[0])} to {batch[1] // 2}"
    if (batch and batch[1] == 1) or _BATCH_SIZE.search(case.report.reporter.attempts):
        remedy = "Use smaller inputs, mixed precision or a smaller model"
    return (
        f"This run's own tensors take {size(usage.allocated)} of the GPU's {size(total)}, and it asks for "
        f"{size(request)} more. {remedy}."
    )


@check("gpu-memory-not-pooled", "gpu-oom", topics="sharding")
def gpu_memory_not_pooled(case: Case) -> str | None:
    """Fires when the reporter adds up the memory of several GPUs.

    Keeps quiet when the model is sharded, or the sum is the machine's RAM.
    """
    counts = {count for count in (case.setup.gpus_in_use, *(gpu.count for gpu in case.setup.gpus)) if count}
    if max(counts, default=0) < 2 or case.stack & _SHARDING or case.stated("device_map"):
        return None
    words = case.words
    if (
        not case.fails_with("out of memory", "oom ", "alloc")
        and "out of memory" not in words
        and "oom" not in words
    ):
        return None
    amounts = list(_GIGABYTES.finditer(words))[:20]
    cards = {float(amount[1]) for amount in amounts}
    cards |= {round(gpu.memory_bytes / _GIB) for gpu in case.setup.gpus if gpu.memory_bytes}
    for amount in amounts:
        claimed = float(amount[1])
        around = words[max(0, amount.start() - 30) : amount.end() + 20]
        if not _SUMMED.search(around) or _HOST_MEMORY.search(around):
            continue
        for count in sorted(counts - {1}):
            if any(card and abs(card * count - claimed) <= 0.03 * claimed for card in cards):
                each = f"{claimed / count:.3g} GB"
                return (
                    f"{count} GPUs of {each} are not one GPU of {claimed:g} GB: each holds its own copy of "
                    f"the model. Lower the batch per GPU until it fits in {each}, or shard the model."
                )
    return None
