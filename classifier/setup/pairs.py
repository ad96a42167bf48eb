"""Pairs in running text: flattened dumps, and settings named in calls, log lines and sentences."""

import re
from collections.abc import Iterator

from classifier.lazy_regex import lazy_regex
from classifier.setup.progress import in_progress_line, is_metric
from classifier.setup.roles import role_of
from classifier.setup.sheet import Sheet
from classifier.setup.types import Source
from classifier.setup.values import parse_value

_MAX_PAIRS = 2000
_MAX_MENTIONS = 200
_SHORTEST_DUMP = 5
_MAX_DEPTH = 12

_PAIR = lazy_regex(
    r"[^\w/\\.-](?P<key>[A-Za-z_][\w.]{1,79}+)(?! \w)(?:"
    # `train:[ ` and `data_param { ` open a section.
    r"(?P<opens>:\[(?= )|:? \{(?= ))"
    r"|['\"`*]{0,2}+(?P<mark> {0,30}+(?:=|: ?|：)| \.{3,80}+) {0,30}+"
    r"(?P<text>'[^'\n]{0,200}+'|\"[^\"\n]{0,200}+\"|\[[^\[\]\n]{0,200}+\]|\([\d., ]{1,60}+\)"
    r"|-?\.?\d[\d.]{0,30}+(?:[eE][-+]?\d{1,3})?(?:,\d{1,9}+){0,40}+(?![\w/:-])"
    r"|[\w/~.$][\w/~.$\\-]{0,200}+(?![:(\[=])))"
)
# A key and its mark, written backwards: marks are far rarer than the starts of words.
_KEY_BACKWARDS = lazy_regex(
    r"[:=：{.](?:(?<!\.)|(?<!\.\.)\.{2,79}+(?= )) {0,30}+['\"`*]{0,2}+[\w.]{2,80}+(?<=[A-Za-z_])(?![/\\-])"
)
_GAP = lazy_regex(r"[ ,;|\]}]{0,40}")
_CALCULATION = lazy_regex(r" ?(?:\*\*(?=\d)|[*/+]|- ) ?[\w(]")
_DEFINITION = lazy_regex(r"\bdef \w+\([^)]*$")
# A library's advice, the batches of `dataset.map`, the hosts of a TensorFlow cluster, a scheduled rate.
_NOT_THE_RUN = lazy_regex(
    r"(?:Rerunning with |(?:[Tt]ry|[Cc]onsider) (?:setting|increasing|using) `|batched=True,\s*"
    r"|task_id = \d+, |[Cc]urrent |[Cc]ur )$"
)
# Settings worth keeping wherever they stand, besides those with a role.
_NOTABLE = frozenset(
    {"pin_memory", "persistent_workers", "prefetch_factor", "drop_last", "use_multiprocessing", "shuffle"}
    | {"gpus", "num_gpus", "n_gpu", "devices", "device_ids", "gpu_ids", "num_nodes", "world_size"}
    | {"fp16", "bf16", "precision", "amp", "mixed_precision", "strategy", "accelerator", "crop_size"}
    | {"gradient_checkpointing", "device_map", "load_in_8bit", "load_in_4bit", "attn_implementation"}
    | {"tensor_parallel_size", "gpu_memory_utilization", "torch_dtype", "steps_per_epoch", "random"}
)


def read_pairs(sheet: Sheet) -> None:
    """Adds long runs of pairs whole, and from short ones the settings that are known to matter."""
    runs: list[list[re.Match[str]]] = []
    for pair in _find_pairs(sheet.text):
        if runs and _GAP.fullmatch(sheet.text, runs[-1][-1].end(), pair.start("key")):
            runs[-1].append(pair)
        else:
            runs.append([pair])
    mentions: list[re.Match[str]] = []
    for run in runs:
        if len(run) >= _SHORTEST_DUMP and _is_dump(sheet.text, run):
            _add_dump(sheet, run)
        else:
            mentions += filter(_matters, run)
    del mentions[_MAX_MENTIONS // 2 : -_MAX_MENTIONS // 2]
    for pair in mentions:
        _add_mention(sheet, pair)
    sheet.next_reader()


def _find_pairs(text: str) -> Iterator[re.Match[str]]:
    end = 0
    keys = [len(text) - key.end() for key in _KEY_BACKWARDS.finditer(text[::-1])]
    for start in keys[: -_MAX_PAIRS - 1 : -1]:
        if start > end and (pair := _PAIR.match(text, start - 1)):
            end = pair.end()
            yield pair


def _matters(pair: re.Match[str]) -> bool:
    name = pair["key"].rpartition(".")[2]
    if name in _NOTABLE and pair["text"]:
        # "Adding visible gpu devices: 0" is a sentence.
        return not name.isalpha() or "=" in pair["mark"]
    return bool(pair["text"] and role_of(name))


def _add_mention(sheet: Sheet, pair: re.Match[str]) -> None:
    value = parse_value(pair["text"].rstrip("."))
    # In `batch_size=batch_size` and `lr=args.lr` the value is a variable.
    if not isinstance(value, str) or pair["text"][0] in "'\"0123456789":
        sheet.take(pair.start("key"), pair.end())
        if _is_stated(sheet.text, pair):
            section, _, name = pair["key"].rpartition(".")
            sheet.add(pair.start("key"), name, value, section, Source.MENTION)


def _is_dump(text: str, run: list[re.Match[str]]) -> bool:
    start = run[0].start("key")
    # The arguments of a call or of a printed layer: Conv2d(64, 64, kernel_size=(3, 3), ...
    lead = text[max(0, start - 40) : start]
    if "=" in (run[0]["mark"] or "") and (lead.endswith("(") or lead.rstrip().endswith(",")):
        return False
    # The attributes of a graph node in TensorFlow's error messages.
    if any(pair["key"] in ("send_device", "_device") for pair in run):
        return False
    if len(run) >= 25:
        return len({pair["key"] for pair in run}) > 15
    return not in_progress_line(text, start, start) and not any(
        is_metric(pair["key"], parse_value(pair["text"] or "")) for pair in run
    )


def _add_dump(sheet: Sheet, run: list[re.Match[str]]) -> None:
    parents: list[str] = []
    end = run[0].start("key")
    for index, pair in enumerate(run):
        gap = sheet.text[end : pair.start("key")]
        del parents[max(0, len(parents) - gap.count("]") - gap.count("}")) :]
        end = pair.end()
        if pair["opens"]:
            parents.append(f"layer.{index}" if pair["key"] == "layer" else pair["key"])
        else:
            section = ".".join(parents[:_MAX_DEPTH])
            # A short run is as often a sentence: "I set crop_size=112, batch_size=4, ...".
            source = Source.MENTION if len(run) < 10 else Source.CONFIG
            sheet.add(pair.start("key"), pair["key"], parse_value(pair["text"]), section, source)


def _is_stated(text: str, pair: re.Match[str]) -> bool:
    """False for a default in a signature, part of a calculation, advice, and a rate in a progress line."""
    start, end = pair.start("key"), pair.end()
    lead = text[max(0, start - 300) : start]
    if _CALCULATION.match(text, end) or ("def " in lead and _DEFINITION.search(lead)):
        return False
    if _NOT_THE_RUN.search(lead[-60:]):
        return False
    varies = role_of(pair["key"].rpartition(".")[2]) == "learning_rate" or pair["key"].lower() == "batch"
    return not (varies and (in_progress_line(text, start, end) or "'grad_norm'" in lead))
