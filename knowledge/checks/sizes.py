"""Sizes of inputs and of the model that do not fit one another."""

from knowledge.checks.case import Case, wholes
from knowledge.checks.check import check
from knowledge.checks.wording import shown

_CROPS = ("crop_size", "train_crop_size", "cropsize", "finesize", "fine_size")
# Ranges of the shorter side. Where one is set, a fixed size beside it is not used.
_SCALE_RANGES = ("jitter_scales", "train_jitter_scales")
_FIXED_SCALES = (
    "load_size",
    "loadsize",
    "scale_size",
    "resize_size",
    "new_height",
    "new_width",
    "scale_h",
    "scale_w",
)
# Below this, a scale is a factor or a switch, and not pixels.
_MIN_PIXELS = 16
_HEADS = ("num_attention_heads", "n_head", "n_heads", "nhead", "num_heads")
_TENSOR_PARALLEL = ("tensor_parallel_size", "tensor_model_parallel_size", "tp_size", "tp")


@check(
    "crop-exceeds-scale", "native-crash", "shape", "data", "config", "code", "gpu-fault", "worker", "index"
)
def crop_exceeds_scale(case: Case) -> str | None:
    """Fires when the crop is larger than the smallest size that frames are scaled to.

    Keeps quiet when the pipeline does not both scale and crop.
    """
    crop = case.setting(*_CROPS)
    if not crop or not (sides := wholes(crop.value)):
        return None
    # pix2pix and its descendants name their steps, and may not crop or not scale at all.
    steps = case.setting("preprocess", "resize_or_crop", "preprocess_mode")
    if steps and "_and_crop" not in str(steps.value):
        return None
    for name in _SCALE_RANGES if case.stated(*_SCALE_RANGES) else _FIXED_SCALES:
        scale = case.setting(name)
        if scale and _MIN_PIXELS <= (shortest := min(wholes(scale.value), default=0)) < min(sides):
            return (
                f"{shown(crop)} is larger than the frame it is cut from: {shown(scale)} scales a side "
                f"down to {shortest} pixels. Scale to at least {min(sides)}, or crop to at most {shortest}."
            )
    return None


@check("width-not-divisible-by-heads", "shape", "config", "code")
def width_not_divisible_by_heads(case: Case) -> str | None:
    """Fires when the hidden size is not a multiple of the attention heads.

    Keeps quiet when the size of a head is stated.
    """
    width, heads = case.count("hidden_size", "d_model", "n_embd", "embed_dim"), case.count(*_HEADS)
    # A model that states the size of a head does not derive it from the width.
    if not width or not heads or case.stated("head_dim", "d_kv", "kv_channels", "dim_head", "d_head", "d_k"):
        return None
    if width[0].section != heads[0].section or width[1] % heads[1] == 0:
        return None
    return (
        f"{shown(width[0])} cannot be split evenly among {shown(heads[0])} attention heads. "
        f"Make it a multiple of {heads[1]}."
    )


@check("heads-not-divisible-by-tensor-parallel", "parallelism", "shape", "config", "code")
def heads_not_divisible_by_tensor_parallel(case: Case) -> str | None:
    """Fires when the heads are not a multiple of the tensor-parallel size."""
    heads, parts = case.count(*_HEADS), case.count(*_TENSOR_PARALLEL)
    if not heads or not parts or heads[1] % parts[1] == 0:
        return None
    return (
        f"{shown(parts[0])} cannot share out the heads of {shown(heads[0])} evenly. "
        f"Use a tensor-parallel size that divides {heads[1]}."
    )


@check("sequence-beyond-positions", "index", "shape", "gpu-fault", "config", topics="sequence-length")
def sequence_beyond_positions(case: Case) -> str | None:
    """Fires when the sequence length exceeds the model's positions.

    Keeps quiet when positions are rotary or relative.
    """
    positions = case.count("max_position_embeddings", "n_positions")
    length = case.count("max_seq_length", "max_seq_len", "seq_length", "block_size", "max_source_length")
    if not positions or not length or length[1] <= positions[1]:
        return None
    # Rotary and relative positions have no table to run out of.
    if case.stated(
        "rope_theta", "rope_scaling", "rotary_pct", "rotary_dim", "rms_norm_eps", "relative_attention"
    ):
        return None
    return (
        f"{shown(length[0])} allows longer inputs than the model has positions for ({shown(positions[0])}). "
        f"Truncate to at most {positions[1]} tokens."
    )
