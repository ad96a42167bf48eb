"""Batch sizes against the number of GPUs."""

from classifier.lazy_regex import lazy_regex
from classifier.setup.types import Setting
from knowledge.checks.case import Case, whole
from knowledge.checks.check import check
from knowledge.checks.wording import shown
from knowledge.quantities import counted

_PER_GPU = lazy_regex(r"per.?(?:gpu|device|card)|micro|mbs")
_OVER_ALL_GPUS = lazy_regex(r"total|global|ims_per_batch")
# With any of these, a plain `batch_size` usually counts for one GPU.
_BATCH_PER_PROCESS = {"ddp", "torchrun", "horovod", "deepspeed", "fsdp", "accelerate", "transformers", "mmcv"}
_DEMANDS_EVEN_SHARES = lazy_regex(r"batch.{0,60}(?:divisible by|multiple of).{0,30}(?:gpu|device|world.size)")
_MODEL_PARALLEL = (
    *(
        "tensor_model_parallel_size",
        "pipeline_model_parallel_size",
        "model_parallel_size",
        "pipe_parallel_size",
    ),
    *("tensor_parallel_size", "sequence_parallel_size", "pipeline_parallel_size", "num_stages"),
)


def _shared_batch(case: Case) -> tuple[Setting, int, int] | None:
    """The batch setting, its value and the number of GPUs, when those GPUs share that batch."""
    batch, gpus = case.setup.roles.get("batch_size"), case.setup.gpus_in_use
    if not batch or not gpus or gpus < 2 or not (size := whole(batch.value)):
        return None
    name = batch.name.lower()
    if _PER_GPU.search(name) or _splits_the_model(case):
        return None
    scatters = {"data-parallel", "torch"} <= case.stack and not case.stack & _BATCH_PER_PROCESS
    if scatters or _OVER_ALL_GPUS.search(name) or _DEMANDS_EVEN_SHARES.search(case.failure):
        return batch, size, gpus
    return None


def _splits_the_model(case: Case) -> bool:
    return any(whole(setting.value) != 1 for setting in case.stated(*_MODEL_PARALLEL))


@check("batch-below-gpus", "parallelism", "shape", "config", "code", "device", "gpu-setup", "gpu-fault")
def batch_below_gpus(case: Case) -> str | None:
    """Fires when a batch that the GPUs share is smaller than their number.

    Keeps quiet when nothing shows that it is shared: `DataParallel`, a name such as `global_batch_size`, or
    the error.
    """
    if not (shared := _shared_batch(case)):
        return None
    batch, size, gpus = shared
    if size >= gpus:
        return None
    return (
        f"{shown(batch)} is split over {gpus} GPUs, which leaves {gpus - size} of them without a sample. "
        f"Raise it to {gpus}, or use {counted(size, 'GPU')}."
    )


@check("batch-not-divisible", "parallelism", "shape", "config")
def batch_not_divisible(case: Case) -> str | None:
    """Fires when a batch that the GPUs share is not a multiple of their number.

    Keeps quiet when nothing shows that it is shared.
    """
    if not (shared := _shared_batch(case)):
        return None
    batch, size, gpus = shared
    if size < gpus or size % gpus == 0:
        return None
    lower = size - size % gpus
    return f"{shown(batch)} does not split evenly over {gpus} GPUs. Use {lower} or {lower + gpus}."


@check("deepspeed-batch", "config", "parallelism", "code")
def deepspeed_batch(case: Case) -> str | None:
    """Fires when `train_batch_size` is not micro-batch × accumulation × GPUs.

    Keeps quiet when a value is `auto`, the model is split, or more machines would explain it.
    """
    total, micro = case.count("train_batch_size"), case.count("train_micro_batch_size_per_gpu")
    if not total or not micro or total[0].section != micro[0].section:
        return None
    beside = [s for s in case.stated("gradient_accumulation_steps") if s.section == total[0].section]
    steps = whole(beside[0].value) if beside else None
    per_gpu = micro[1] * (steps or 1)
    factors = shown(micro[0]) + (f" × {shown(beside[0])}" if steps else "")
    gpus = None if _splits_the_model(case) else case.setup.gpus_in_use
    if total[1] % per_gpu:
        return (
            f"DeepSpeed needs {shown(total[0])} to be a multiple of {factors}. "
            "Remove it, and DeepSpeed works it out."
        )
    # A total that suits more GPUs than the report shows may be meant for several machines.
    if (
        steps
        and gpus
        and per_gpu * gpus != total[1]
        and (per_gpu * gpus > total[1] or case.fails_with("batch"))
    ):
        return (
            f"DeepSpeed needs {shown(total[0])} to equal {factors} × {counted(gpus, 'GPU')}, which is "
            f"{per_gpu * gpus}. Set it to that, or remove it."
        )
    return None
