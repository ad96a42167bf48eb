"""What the sizes in a shape or index error show, when set against each other and the settings."""

import math
import re
from fractions import Fraction

from classifier.lazy_regex import lazy_regex
from knowledge.checks.case import Case
from knowledge.checks.check import check
from knowledge.checks.wording import shown

_STRIDE = 32
_COCO_CLASSES = 80
_CONVERSIONS = {1: '`.convert("L")`', 3: '`.convert("RGB")`'}
_COLOURS = {1: "are greyscale", 3: "are in colour", 4: "have a fourth channel, such as alpha"}
_MEASURED_CHANNEL = lazy_regex(
    r"\b(?:rgb[ +-]?(?:d|n?ir)|(?<!bit[ -])(?<!in-)depth|nir|infra-?red|thermal|multi-?spectral)\b"
)
_CHANNEL_SETTINGS = ("input_nc", "in_channels", "num_channels", "n_channels", "channels", "input_channel")
_CONVOLUTION = lazy_regex(r"expected input ?\[([\d, ]{7,40})\] to have (\d) channels, but got (\d{1,5}) ch")
_RESHAPE = lazy_regex(
    r"(?:shape|size) '\[([\d, x]{1,60})\]' is invalid for input (?:of size|with) (\d{1,12})"
)
# Each gives two sizes and their axis.
_TWO_SIZES = (
    lazy_regex(
        r"tensor a \((?P<a>\d{1,9})\) must match the size of tensor b \((?P<b>\d{1,9})\) "
        r"at non-singleton dimension (?P<axis>\d)"
    ),
    lazy_regex(r"Got (?P<a>\d{1,9}) and (?P<b>\d{1,9}) in dimension (?P<axis>\d)"),
)
_JOINED = lazy_regex(
    r"except in dimension [123]\. (?:Got|Expected size) (\d{1,4}) (?:and|but got size) (\d{1,4})"
)
_EDITED_LAYERS = lazy_regex(
    r"\b(?:add|alter|chang|modif|remov)\w{0,5} (?:\S{1,20} ){0,3}(?:layers?|architecture|structure)\b"
)
_FEATURES = (
    lazy_regex(r"cannot be multiplied \(\d{1,9}x(?P<given>\d{1,9}) and (?P<wanted>\d{1,9})x"),
    lazy_regex(r"m1: \[\d{1,9} x (?P<given>\d{1,9})\], m2: \[(?P<wanted>\d{1,9}) x"),
    lazy_regex(r"but are (?P<given>\d{1,9}) and (?P<wanted>\d{1,9}) for .{0,80}MatMul"),
    lazy_regex(
        r"have value (?P<wanted>\d{1,9}),? but received input with shape .\w{1,9}, (?P<given>\d{1,9})[])]"
    ),
)
_FEWEST_FEATURES = 256
_LABEL = lazy_regex(r"Target (\d{1,6}) is out of bounds|label value of (\d{1,6}) which is outside")


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", text)]


def _differences(case: Case) -> list[tuple[int, int, int]]:
    """Each axis on which two tensors of a run differ, and their sizes."""
    if case.mismatch and case.mismatch.between != "weights":
        return case.mismatch.differences
    matches = (form.search(case.message) for form in _TWO_SIZES)
    return [(int(found["axis"]), int(found["a"]), int(found["b"])) for found in matches if found]


def _reshaped_channels(message: str) -> int | None:
    """The channels of an image that could not be reshaped to one RGB image."""
    if not (found := _RESHAPE.search(message)):
        return None
    shape = sorted(size for size in _numbers(found[1]) if size != 1)
    if len(shape) != 3 or shape[0] != 3 or shape[1] < _STRIDE:
        return None
    channels, rest = divmod(int(found[2]), shape[1] * shape[2])
    return None if rest else channels


@check("image-channels", "shape", "data", topics="channels own-sizes")
def image_channels(case: Case) -> str | None:
    """Fires when the model takes 1 or 3 channels, and gets 1, 3 or 4. Where the report speaks of depth or
    infrared, the finding keeps the fourth.
    """
    mismatch = case.mismatch
    if found := _CONVOLUTION.search(case.message):
        wanted, given = int(found[2]), int(found[3])
    elif mismatch and mismatch.between == "input" and len(mismatch.differences) == 1:
        axis, wanted, given = mismatch.differences[0]
        if axis < 2 or axis != len(mismatch.wanted) - 1:
            return None
    elif channels := _reshaped_channels(case.message):
        wanted, given = 3, channels
    else:
        return None
    if wanted == given or wanted not in _CONVERSIONS or given not in _COLOURS:
        return None
    setting = case.count(*_CHANNEL_SETTINGS)
    other = (
        f"change {shown(setting[0])} to" if setting and setting[1] == wanted else "set its input channels to"
    )
    takes = f"the model takes {wanted} channel{'s' * (wanted > 1)}"
    if given == 4 and _MEASURED_CHANNEL.search(case.words):
        return f"The images have 4 channels, and {takes}. To train on all of them, {other} 4."
    return (
        f"The images {_COLOURS[given]}, and {takes}. "
        f"Load them with {_CONVERSIONS[wanted]}, or {other} {given}."
    )


@check("axes-out-of-order", "shape", topics="axis-order")
def axes_out_of_order(case: Case) -> str | None:
    """Fires when two shapes are permutations of each other, or torch gets channels last."""
    found = _CONVOLUTION.search(case.message)
    if found and len(sizes := _numbers(found[1])) == 4 and sizes[3] == int(found[2]) and sizes[1] > 4:
        return "The batch has its channels last, and torch wants them second. Use `x.permute(0, 3, 1, 2)`."
    if not (mismatch := case.mismatch) or mismatch.between == "weights":
        return None
    axes = mismatch.differences
    if len(axes) < 2 or sorted(a for _, a, _ in axes) != sorted(b for _, _, b in axes):
        return None
    order, unused = list(range(len(mismatch.given))), list(axes)
    for axis, wanted, _ in axes:
        source = next(other for other in unused if other[2] == wanted)
        unused.remove(source)
        order[axis] = source[0]
    return (
        f"`{mismatch.given}` is `{mismatch.wanted}` with its axes in another order. "
        f"Transpose it with the order `{tuple(order)}`, or swap those sizes where they are set."
    )


@check("axis-of-one", "shape", topics="add-axis")
def axis_of_one(case: Case) -> str | None:
    """Fires when two shapes differ by an axis of size 1, or by the batch axis."""
    if not (mismatch := case.mismatch) or mismatch.between == "weights":
        return None
    wanted, given = mismatch.wanted, mismatch.given
    short, long = sorted((wanted, given), key=len)
    if len(long) != len(short) + 1 or not any(short):
        return None
    for axis, size in enumerate(long):
        rest = long[:axis] + long[axis + 1 :]
        is_spare = size == 1 or (size is None and axis == 0 and long is wanted)
        pairs = zip(rest, short, strict=True) if long is wanted else zip(short, rest, strict=True)
        if is_spare and all(a in (b, None) for a, b in pairs):
            add = f"x.unsqueeze({axis})" if "torch" in case.stack else f"np.expand_dims(x, {axis})"
            remedy = f"Add it with `{add}`" if long is wanted else f"Drop it with `x.squeeze({axis})`"
            return f"`{given}` differs from `{wanted}` only by an axis of size 1. {remedy}."
    return None


@check("size-not-multiple-of-stride", "shape", topics="stride")
def size_not_multiple_of_stride(case: Case) -> str | None:
    """Fires when two feature maps differ by 1 or 2 on a side.

    Keeps quiet when the run uses Transformers, or the reporter changed the layers.
    """
    # Axis 0 is the batch. Only images and volumes have an axis 3, or a rank of 4.
    is_image = bool(case.mismatch and case.mismatch.between == "operands" and len(case.mismatch.given) > 3)
    sizes = [(a, b) for axis, a, b in _differences(case) if (axis and is_image) or axis == 3]
    if found := _JOINED.search(case.message):
        sizes = (
            [(int(found[1]), int(found[2]))] if not re.search(r"\d in dimension [01]", case.message) else []
        )
    # Halving an odd size and doubling it again is one off, or two after a further doubling.
    if not sizes or any(not 0 < abs(a - b) <= 2 or min(a, b) < 6 for a, b in sizes):
        return None
    if "transformers" in case.stack or _EDITED_LAYERS.search(case.report.lower):
        return None
    remedy = f"Resize or pad the input so that each side is a multiple of {_STRIDE}"
    if (setting := case.role("image_size")) and setting[1] % _STRIDE:
        remedy = f"Change {shown(setting[0])} to {math.ceil(setting[1] / _STRIDE) * _STRIDE}"
    return f"{remedy}: sizes of {sizes[0][0]} and {sizes[0][1]} meet when a side does not halve evenly."


@check("last-batch-smaller", "shape", topics="drop-last")
def last_batch_smaller(case: Case) -> str | None:
    """Fires when a tensor has fewer samples than the stated batch size.

    Keeps quiet when their number divides the batch size, or `drop_last` is on.
    """
    if not (batch := case.role("batch_size")) or case.switched_on("drop_last", "drop_remainder"):
        return None
    setting, size = batch
    axes = _differences(case)
    samples = min(axes[0][1:]) if len(axes) == 1 and axes[0][0] == 0 and max(axes[0][1:]) == size else 0
    if (found := _RESHAPE.search(case.message)) and (shape := _numbers(found[1]))[:1] == [size]:
        each = math.prod(shape[1:])
        samples = int(found[2]) // each if each and int(found[2]) % each == 0 else 0
    # A whole share of the batch is more likely one GPU's, or comes from a wrong size on another axis.
    if not 0 < samples < size or size % samples == 0:
        return None
    switch = "drop_remainder" if "tensorflow" in case.stack else "drop_last"
    return (
        f"A batch has {samples} samples, probably the last one, and the code assumes {shown(setting)}. "
        f"Take the size from the tensor itself, or batch with `{switch}=True`."
    )


@check("yolo-head-filters", "shape", "config", topics="yolo-filters own-sizes")
def yolo_head_filters(case: Case) -> str | None:
    """Fires when a failed reshape shows that the filters are not (classes + 5) × 3.

    Keeps quiet when a batch fixed at 1 explains it.
    """
    found = _RESHAPE.search(case.message)
    if not found or len(shape := _numbers(found[1])) != 5 or shape[1] != 3 or shape[2] <= 5 or not all(shape):
        return None
    filters, rest = divmod(int(found[2]), shape[0] * shape[3] * shape[4])
    # A batch of another size, as in an export, multiplies the count.
    if rest or filters % 3 or filters < 18 or (shape[0] == 1 and filters != 255 and filters % shape[2] == 0):
        return None
    if filters != 255 and "yolo" not in case.report.lower:
        return None
    classes = shape[2] - 5
    # Of the two settings, the one that still has COCO's value is the one that was forgotten.
    if classes == _COCO_CLASSES:
        return (
            f"Set `classes={filters // 3 - 5}` in every `[yolo]` layer of the cfg, if that is your number of "
            f"classes: `filters={filters}` is made for it, and a layer still has `classes={classes}`."
        )
    return (
        f"Set `filters={3 * shape[2]}` in the convolution before each `[yolo]` layer of the cfg: "
        f"`classes={classes}` needs ({classes} + 5) × 3, and it has {filters}."
    )


@check("label-beyond-classes", "index", "gpu-fault", topics="label-range")
def label_beyond_classes(case: Case) -> str | None:
    """Fires when the refused label is not below the stated number of classes."""
    found, classes = _LABEL.search(case.message), case.role("classes")
    if not found or not classes or (label := int(found[1] or found[2])) < classes[1]:
        return None
    allowed = f"{shown(classes[0])} allows labels 0 to {classes[1] - 1}, and the data has {label}."
    if label == classes[1]:
        return f"{allowed} Subtract 1 if your labels start at 1, or else raise it to {label + 1}."
    if label == 255:
        return f"{allowed} Map 255 to a class in the masks, or pass `ignore_index=255` to the loss."
    return f"{allowed} Renumber the labels from 0 without gaps, or raise it above the largest."


@check("flattened-size", "shape", topics="input-size layer-size")
def flattened_size(case: Case) -> str | None:
    """Fires when a dense layer's input and its width are in a ratio of squares.

    Keeps quiet when the ratio is 4, or the run uses Transformers.
    """
    found = next(filter(None, (form.search(case.message) for form in _FEATURES)), None)
    if not found or "transformers" in case.stack:
        return None
    given, wanted = int(found["given"]), int(found["wanted"])
    if given == wanted or min(given, wanted) < _FEWEST_FEATURES:
        return None
    # Maps of two sizes are in a ratio of squares. So are widths such as 512 and 2048, which show nothing.
    ratio = Fraction(given, wanted)
    if any(math.isqrt(part) ** 2 != part for part in ratio.as_integer_ratio()) or ratio in (4, 0.25):
        return None
    return (
        f"The dense layer takes {wanted} values and gets {given}. If it follows a flatten, resize the images "
        f"to the size that the model was built for, or give that layer {given} inputs."
    )
