"""What a run measures, as against what it was set to."""

import re

from classifier.lazy_regex import lazy_regex
from classifier.setup.types import Value

_METRIC = lazy_regex(
    r"(?:.*[_/])?(?:loss|acc|accuracy|ppl|eta|ips|mAP|elapsed|throughput|runtime|(?:batch|data|reader)_(?:cost|time))"
    r"|grad_norm|loss_(?!weight|scal|coef|type|fn|func|lambda|alpha|ratio|name)\w+",
    re.IGNORECASE,
)
# loss: 0.53   eta: 7:35:29   1.2it/s   Iteration 20, lr = 0.01   Epoch: [3][20/261]   step 40
_PROGRESS = lazy_regex(
    r"loss(?!_?(?:weight|scal|coef))\w{0,12}['\"]?[ :=(]{1,4}(?:-?\d+\.\d|nan)|\beta\b|it/s|s/it"
    r"|(?<![\w-])(?:iteration|iter|epoch|step)[ :=\[(]{1,4}\d|\d/\d+\]|reducing learning"
)


def is_metric(name: str, value: Value) -> bool:
    """Whether a pair is a measurement, as `loss: 0.53` is and `loss: mse` is not."""
    measured = isinstance(value, float) or value in ("nan", "NaN", "inf")
    return measured and bool(_METRIC.fullmatch(name))


def in_progress_line(text: str, start: int, end: int) -> bool:
    """Whether the span stands in a line that reports a step of training."""
    before = text[max(0, start - 100) : start].rpartition("\n")[2]
    after = text[end : end + 60].partition("\n")[0]
    return bool(_PROGRESS.search(f"{before} {after}".lower()))
