"""Number formats and attention kernels, against each other and against the GPU.

The GPUs for FlashAttention and bf16 are from https://github.com/Dao-AILab/flash-attention
"""

from dataclasses import replace

from classifier.setup.types import Setting
from knowledge.checks.architectures import Card, known_cards
from knowledge.checks.case import Case
from knowledge.checks.check import check
from knowledge.checks.wording import shown

_AMPERE = (8, 0)
_FORMATS = ("mixed_precision", "precision", "torch_dtype", "dtype", "bnb_4bit_compute_dtype")


def _enabled(case: Case, name: str) -> Setting | None:
    """`--bf16`, `bf16: true`, or DeepSpeed's `"bf16": {"enabled": true}`."""
    for setting in case.stated("enabled"):
        if setting.value is True and setting.section.rpartition(".")[2] == name:
            return replace(setting, name=f"{name}.enabled")
    return case.switched_on(name)


def _before_ampere(case: Case) -> Card | None:
    cards = known_cards(case.setup)
    return cards[-1] if cards and cards[-1].capability < _AMPERE else None


@check("fp16-with-bf16", "config", "dtype", "numerical", "code")
def fp16_with_bf16(case: Case) -> str | None:
    """Fires when fp16 and bf16 are both on. Keeps quiet when they were tried in turn."""
    fp16, bf16 = _enabled(case, "fp16"), _enabled(case, "bf16")
    if not fp16 or not bf16:
        return None
    # "It fails with --fp16 and works with --bf16" states both, as do two commands tried in turn.
    command = case.setup.command or ""
    if any(setting.name.startswith("-") and setting.name not in command for setting in (fp16, bf16)):
        return None
    if (
        "fp16" in case.words
        and "bf16" in case.words
        and not (case.fails_with("fp16") and case.fails_with("bf"))
    ):
        return None
    return f"{shown(fp16)} and {shown(bf16)} are both on, and they exclude each other. Turn one off."


@check("bf16-old-gpu", "gpu-setup", "dtype", "config", "gpu-fault", "compile")
def bf16_old_gpu(case: Case) -> str | None:
    """Fires when bf16 is on, below compute capability 8.0.

    Keeps quiet when it is only the format that a model was saved in.
    """
    if not (card := _before_ampere(case)):
        return None
    # A model's config.json states the format that it was saved in, which need not be the one it runs in.
    names = [name for name in _FORMATS if name != "torch_dtype" or not case.stated("architectures")]
    formats = (setting for name in names if (setting := case.setting(name)))
    setting = _enabled(case, "bf16") or next(
        (s for s in formats if "bf16" in str(s.value) or "bfloat16" in str(s.value)), None
    )
    if not setting:
        return None
    return f"{shown(setting)} needs compute capability 8.0, which the {card} lacks. Use fp16 or fp32."


@check("tf32-old-gpu", "gpu-setup", "config")
def tf32_old_gpu(case: Case) -> str | None:
    """Fires when `tf32` is on, below 8.0. Keeps quiet when it is torch's `allow_tf32`, which is harmless."""
    # torch's own `allow_tf32` is ignored on older GPUs. The Trainer's `tf32` is refused.
    setting = case.switched_on("tf32")
    if not setting or not (card := _before_ampere(case)):
        return None
    return f"{shown(setting)} needs compute capability 8.0, which the {card} lacks. Turn it off."


@check("flash-attention-old-gpu", "gpu-setup", "gpu-fault", "config", "build", "dependency")
def flash_attention_old_gpu(case: Case) -> str | None:
    """Fires when FlashAttention is chosen, below 8.0. Keeps quiet when it is version 1 on Turing."""
    if not (card := _before_ampere(case)):
        return None
    # Version 1 runs on Turing.
    if card.capability == (7, 5) and (case.release("flash-attn") or (2,)) < (2,):
        return None
    chosen = case.setting("attn_implementation", "flash_attn")
    if not chosen or chosen.value not in ("flash_attention_2", "flash_attention_3", "fa2"):
        chosen = case.switched_on("use_flash_attention_2", "use_flash_attn", "flash_attn", "flash_attention")
    if not chosen and not case.fails_with("flashattention only supports", "flashattention-2 only supports"):
        return None
    subject = f"FlashAttention 2 ({shown(chosen)})" if chosen else "FlashAttention 2"
    return f"{subject} needs compute capability 8.0, which the {card} lacks. Use `sdpa` or `eager` attention."
