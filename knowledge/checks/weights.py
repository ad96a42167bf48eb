"""How a checkpoint and the model differ, as the names and sizes of their weights show it."""

import re

from knowledge.checks.case import Case, whole
from knowledge.checks.check import check
from knowledge.checks.wording import quoted, shown
from knowledge.markdown import span

_RANKS = ("r", "lora_r", "lora_rank", "rank", "network_dim")
_LORA = re.compile(r"lora[_.](?:A|down)|(lora[_.](?:B|up))")
_VOCABULARY = re.compile(r"word_emb|embed_tokens|\bwte\b|lm_head|tok_emb|token_emb")
_HEAD = re.compile(r"(?i)(?:^|\.)(?:fc|classifier|head|cls\w*|\w*_cls|score|scoring\w*|prediction|logits)\.")
_WEIGHT_ENTRIES = ("state_dict", "model_state_dict", "model", "net", "params")
_WIDTH = re.compile(r"(?i)hidden|dim|emb|units|channels|filters|n[gd]f|d_model")


def _difference(case: Case) -> tuple[str, int, int, int] | None:
    """The weight's name, the first axis that differs, and its size in the model and in the checkpoint."""
    mismatch = case.mismatch
    if not mismatch or mismatch.between != "weights" or not mismatch.differences:
        return None
    return mismatch.name, *mismatch.differences[0]


def _alone(case: Case) -> bool:
    return bool(case.mismatch and len(case.mismatch.differences) == 1)


@check("checkpoint-lora-rank", "checkpoint", "shape", topics="lora-rank same-config")
def checkpoint_lora_rank(case: Case) -> str | None:
    """Fires when a LoRA weight differs in its rank. Keeps quiet when it differs in the base model's width."""
    if not (difference := _difference(case)) or not (found := _LORA.search(difference[0])):
        return None
    _, axis, built, saved = difference
    # The other axis is the base model's width.
    if axis != bool(found[1]) or not _alone(case):
        return None
    setting = case.count(*_RANKS)
    rank = shown(setting[0]) if setting and setting[1] == built else f"the rank from {built}"
    return f"Change {rank} to {saved}, the LoRA rank that the checkpoint was trained with."


@check("checkpoint-vocabulary", "checkpoint", "shape", topics="vocabulary same-config")
def checkpoint_vocabulary(case: Case) -> str | None:
    """Fires when a token embedding differs in its rows. Keeps quiet when it also differs in width."""
    if not (difference := _difference(case)) or not _alone(case):
        return None
    name, axis, built, saved = difference
    if axis or not _VOCABULARY.search(name):
        return None
    resize = f", or call `model.resize_token_embeddings({saved})` before loading"
    return (
        f"The checkpoint has a vocabulary of {saved} tokens, and the model {built}. Use the vocabulary or "
        f"tokenizer that it was trained with{resize if 'transformers' in case.stack else ''}."
    )


@check("checkpoint-classes", "checkpoint", "shape", topics="drop-head same-config")
def checkpoint_classes(case: Case) -> str | None:
    """Fires when a head differs in its outputs, or a weight in the stated number of classes.

    Keeps quiet when it also differs in width.
    """
    if not (difference := _difference(case)) or not _alone(case):
        return None
    name, axis, built, saved = difference
    setting = case.role("classes")
    layer = quoted(name.rpartition(".")[0]) if "." in name else "the last layer"
    fine_tune = f"to fine-tune, leave the weights of {layer} out when loading."
    # Each of three anchors has a box, an objectness and the classes.
    if (
        "yolo" in case.report.lower
        and all(size % 3 == 0 and size & (size - 1) and size >= 18 for size in (built, saved))
        and re.search(r"module_list|\.m\.\d|^$", name)
    ):
        built, saved = built // 3 - 5, saved // 3 - 5
    elif not (setting and setting[1] == built):
        if axis or not _HEAD.search(name):
            return None
        # A head may have several outputs for each class, as with anchors.
        return (
            f"The checkpoint's {layer} has {saved} outputs, and the model's {built}. To use it as it is, "
            f"take the config and classes that it was trained with; {fine_tune}"
        )
    count = shown(setting[0]) if setting and setting[1] == built else "the number of classes"
    return (
        f"The checkpoint has {saved} classes, and the model {built}. To use it as it is, change {count} to "
        f"{saved}; {fine_tune}"
    )


@check("checkpoint-setting", "checkpoint", "shape", topics="same-config")
def checkpoint_setting(case: Case) -> str | None:
    """Fires when just one stated width has the size that the model's weight has.

    Keeps quiet when the check of the rank, the vocabulary or the classes fires.
    """
    if not (difference := _difference(case)):
        return None
    if any(other.find(case) for other in (checkpoint_lora_rank, checkpoint_vocabulary, checkpoint_classes)):
        return None
    _, _, built, saved = difference
    stated = {
        s.name.lstrip("-"): s
        for s in case.setup.settings
        if whole(s.value) == built and _WIDTH.search(s.name)
    }
    if len(stated) != 1:
        return None
    return (
        f"Change {shown(stated.popitem()[1])} to {saved} if it sets the size of this layer, which is {saved} "
        f"in the checkpoint and {built} in the model."
    )


def _keys(case: Case, sort: str) -> list[str]:
    listed = re.search(
        rf"{sort} key\(s\) in state_dict: ((?:\"[\w.]{{1,200}}\",? ?){{1,10}})", case.report.text
    )
    return re.findall(r"[\w.]+", listed[1]) if listed else []


@check("checkpoint-key-prefix", "checkpoint", "parallelism", topics="key-prefix")
def checkpoint_key_prefix(case: Case) -> str | None:
    """Fires when missing and unexpected keys differ by a prefix, or the weights are one entry of the file."""
    missing, saved = _keys(case, "Missing"), _keys(case, "Unexpected")
    if missing and (entry := next((key for key in saved if key in _WEIGHT_ENTRIES), None)):
        return f'The file holds more than the weights. Pass `checkpoint["{entry}"]` to `load_state_dict`.'
    if min(len(missing), len(saved)) < 2:
        return None
    wanted, held = missing[0].split("."), saved[0].split(".")
    while wanted and held and wanted[-1] == held[-1]:
        del wanted[-1], held[-1]
    new, old = ("".join(f"{part}." for part in parts) for parts in (wanted, held))
    # Layers that were renumbered or replaced also end alike.
    if not (new.startswith(old) or old.startswith(new)) or new == old:
        return None
    if any(new + key.removeprefix(old) != name for key, name in zip(saved[:4], missing, strict=False)):
        return None
    key = f'k.replace("{old}", "{new}", 1)' if old else f'"{new}" + k'
    return (
        "The checkpoint's keys differ from the model's only by a prefix. "
        f"Load {span(f'{{{key}: v for k, v in state_dict.items()}}')}."
    )
