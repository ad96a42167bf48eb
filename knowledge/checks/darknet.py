"""Mistakes in a Darknet cfg file.

The values are from https://github.com/AlexeyAB/darknet#how-to-train-to-detect-your-custom-objects
"""

from collections.abc import Iterator

from classifier.lazy_regex import lazy_regex
from classifier.setup.types import Value
from knowledge.checks.case import Case, whole, wholes
from knowledge.checks.check import check

_STRIDE = 32
_DETECTION_LAYERS = ("yolo", "Gaussian_yolo", "region")
_TRAINING = lazy_regex(r"(?<!pre)(?<!pre-)\btrain(?:ing|s)?\b(?! ?=|\.txt)|训练")
_INFERENCE = lazy_regex(
    r"darknet(?:\.exe)? (?:detect |(?:detector|classifier) (?:test|demo|map|valid|predict))"
)
_TRAINING_COMMAND = lazy_regex(r"(?:detector|classifier) train")


def _value(case: Case, section: str, name: str) -> Value:
    return next((setting.value for setting in case.stated(name) if setting.section == section), None)


def _net(case: Case, name: str) -> int | None:
    return whole(_value(case, "net", name)) if "darknet" in case.stack else None


def _detection_layers(case: Case) -> Iterator[tuple[str, str, str]]:
    """Of each detection layer: its type, its section, and the section of a convolution just before it."""
    for setting in case.stated("classes")[:10]:
        kind, _, number = setting.section.partition(".")
        if kind in _DETECTION_LAYERS and number.isdecimal():
            yield kind, setting.section, f"convolutional.{int(number) - 1}"


@check(
    "darknet-filters",
    "config",
    "shape",
    "native-crash",
    "numerical",
    "gpu-fault",
    "checkpoint",
    "code",
    topics="yolo-filters",
)
def darknet_filters(case: Case) -> str | None:
    """Fires when `filters` before a `[yolo]`, `[Gaussian_yolo]` or `[region]` layer does not fit `classes`.

    Keeps quiet when an excerpt leaves that layer out.
    """
    for kind, layer, before in _detection_layers(case):
        classes, filters = whole(_value(case, layer, "classes")), whole(_value(case, before, "filters"))
        # The convolution that feeds a detection layer is linear. Any other is from elsewhere in the file.
        if not classes or not filters or _value(case, before, "activation") != "linear":
            continue
        if kind == "region":
            anchors, box = whole(_value(case, layer, "num")), (whole(_value(case, layer, "coords")) or 4) + 1
        else:
            anchors, box = len(wholes(_value(case, layer, "mask"))), 5 if kind == "yolo" else 9
        if anchors and filters != (needed := (classes + box) * anchors):
            return (
                f"The layer before `[{kind}]` has `filters={filters}`, but `classes={classes}` needs "
                f"({classes} + {box}) × {anchors}. Set `filters={needed}` there."
            )
    return None


@check("darknet-subdivisions", "native-crash", "config", "numerical", "gpu-fault", "gpu-oom")
def darknet_subdivisions(case: Case) -> str | None:
    """Fires when `batch` is not a multiple of `subdivisions`."""
    batch, parts = _net(case, "batch"), _net(case, "subdivisions")
    if not batch or not parts or batch % parts == 0:
        return None
    outcome = "leaves no image for a pass" if batch < parts else "is not a whole number of images"
    return f"`batch={batch}` divided by `subdivisions={parts}` {outcome}. Make `batch` a multiple of {parts}."


@check("darknet-size", "config", "shape", "native-crash", "gpu-fault")
def darknet_size(case: Case) -> str | None:
    """Fires when `width` or `height` is not a multiple of 32. Keeps quiet when it is a classifier."""
    for name in ("width", "height"):
        pixels = _net(case, name)
        # Classifiers take any size.
        if pixels and pixels % _STRIDE and (any(_detection_layers(case)) or "yolo" in case.words):
            lower = max(_STRIDE, pixels - pixels % _STRIDE)
            return (
                f"`{name}={pixels}` is not a multiple of 32, as YOLO needs. Use {lower} or {lower + _STRIDE}."
            )
    return None


@check("darknet-mask", "config", "shape", "index", "native-crash", "numerical")
def darknet_mask(case: Case) -> str | None:
    """Fires when `mask` picks an anchor beyond `num`."""
    for kind, layer, _ in _detection_layers(case):
        anchors, mask = whole(_value(case, layer, "num")), wholes(_value(case, layer, "mask"))
        if anchors and mask and max(mask) >= anchors:
            return (
                f"The `mask` of a `[{kind}]` layer picks anchor {max(mask)}, but `num={anchors}` gives only "
                f"anchors 0 to {anchors - 1}. Make `mask`, `num` and `anchors` agree."
            )
    return None


@check("darknet-test-batch", "host-oom", "gpu-oom", "numerical", "config", "native-crash")
def darknet_test_batch(case: Case) -> str | None:
    """Fires when a training run's cfg has `batch=1` and `subdivisions=1`. The finding asks whether they
    were used.

    Keeps quiet when the command is for testing.
    """
    if _net(case, "batch") != 1 or _net(case, "subdivisions") != 1:
        return None
    text = case.report.text
    if not _TRAINING_COMMAND.search(text) and (_INFERENCE.search(text) or not _TRAINING.search(case.words)):
        return None
    return (
        "The pasted cfg has `batch=1` and `subdivisions=1`, the values for testing. Were they really used "
        "for this training run? Training needs values such as `batch=64` and `subdivisions=16`."
    )
