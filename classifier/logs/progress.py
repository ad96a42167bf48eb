"""How far a run came before it failed."""

import re
from collections.abc import Sequence

from classifier.lazy_regex import lazy_regex
from classifier.logs.lines import Line
from classifier.logs.progress_lines import find_step
from classifier.logs.types import Frame, Phase

_TRAINING = lazy_regex(r"\bloss|\bepoch|\biter|\btrain", re.IGNORECASE)
_NOT_TRAINING = lazy_regex(
    r"load|map|generat|token|scan|cach|fetch|resolv|prepar|extract|examples|namespace|config|--",
    re.IGNORECASE,
)
_EPOCH = lazy_regex(r"\bepoch[ :=\[]{1,3}(\d{1,6})", re.IGNORECASE)
_STARTED = lazy_regex(
    r"start(?:ing)? (?:training|epoch)|running training|begin training|^epoch [01]/\d+$", re.IGNORECASE
)
_SAVING = lazy_regex(r"_?(?:on_)?save")
_EVALUATING = lazy_regex(
    r"_?(?:run_|do_)?(?:eval(?:uat\w+|_\w+)|validat(?:e$|ion)|val(?:_step|_epoch)?$|test(?:_step)?$|prediction_step)"
)
_STEPPING = lazy_regex(
    r"(?:forward|backward|train(?:ing)?_(?:step|batch|on_batch)|train_(?:one_)?epoch|compute_loss|_next_data)$"
)
_SETTING_UP = lazy_regex(
    r"_*(?:init_*|from_pretrained|load_state_dict|parse_args|init_process_group|load_dataset|build_(?:model|dataset|dataloader|optimizer)|find_and_load)$"
)
_LOOK_BACK = 150


def phase_of(lines: Sequence[Line], frames: Sequence[Frame]) -> tuple[Phase | None, int | None]:
    """The phase and the last step, from the `lines` that come before an error and from its `frames`."""
    step, logged = last_step(lines[-_LOOK_BACK:])
    functions = [frame.function.rpartition(".")[2] for frame in frames]
    if any(map(_SAVING.match, functions)):
        return "saving", step
    if any(map(_EVALUATING.match, functions)):
        return "evaluation", step
    stepping = any(map(_STEPPING.match, functions))
    importing = any(frame.code.startswith(("import ", "from ")) for frame in frames)
    if not stepping and not step and (importing or any(map(_SETTING_UP.match, functions))):
        return "start-up", None
    return logged, step


def last_step(lines: Sequence[Line]) -> tuple[int | None, Phase | None]:
    """The last step of training that the lines show, and the phase that it means."""
    for line in reversed(lines):
        if line.zone != "output":
            continue
        text = line.text[:300]
        if not _may_show_progress(text.lower()):
            continue
        found = find_step(text)
        if found and not _NOT_TRAINING.search(text) and (found["named"] is None or _TRAINING.search(text)):
            step = int(found[found.lastindex or 0])
            epoch = _EPOCH.search(text)
            return step, "training" if step or (epoch and int(epoch[1]) > 1) else "first-step"
        if _STARTED.search(text):
            return 0, "first-step"
    return None, None


def _may_show_progress(lower: str) -> bool:
    """A cheap sieve before the patterns."""
    words = ("|", "iter", "step", "batch", "train", "epoch")
    return lower[:1].isdigit() or any(map(lower.__contains__, words))
