"""The two shapes that an error compares."""

import re
from dataclasses import dataclass

# None stands for any size.
Shape = tuple[int | None, ...]

_SHAPE = r"(?:torch\.Size\()?'?[(\[](?P<NAME>[\dN?-][\dNoneL?, -]{0,60}+)[)\]]"
# WANTED and GIVEN stand for shapes.
_INPUTS = (
    r"expected \S{1,60} to have shape WANTED but got array with shape GIVEN",
    r"expected shape=WANTED, found shape=GIVEN",
    r"Cannot feed value of shape GIVEN for Tensor \S{1,120} which has shape WANTED",
    r"could not broadcast input array from shape GIVEN into shape WANTED",
)
_OPERANDS = (
    r"Incompatible shapes: WANTED (?:vs\.|and) GIVEN",
    r"[Ss]hapes WANTED and GIVEN are (?:incompatible|not compatible)",
    r"broadcast together with shapes WANTED ?GIVEN",
    r"shape of X = WANTED and the shape of Y = GIVEN",
    r"Shapes are WANTED and GIVEN",
    r"(?:inputs shapes: |input_shape=)\[WANTED, GIVEN",
    r"[Tt]arget size \(GIVEN\)\) (?:must be the same as|that is different to the) input size \(WANTED",
    r"target array with shape GIVEN was passed for an output of shape WANTED",
    r"shape of the mask GIVEN at index \d does not match the shape of the indexed tensor WANTED",
)
_WEIGHTS = (
    r"size mismatch for (?P<name>\S{1,200}): copying a param (?:with shape|of) GIVEN\) from checkpoint, "
    r"(?:the shape in current model is|where the shape is) WANTED",
    r"Assign requires shapes of both tensors to match\. lhs shape= WANTED rhs shape= GIVEN",
)
_WANTED, _GIVEN = _SHAPE.replace("NAME", "wanted"), _SHAPE.replace("NAME", "given")
_FORMS = [
    (between, form.replace("WANTED", _WANTED).replace("GIVEN", _GIVEN))
    for between, forms in (("input", _INPUTS), ("operands", _OPERANDS), ("weights", _WEIGHTS))
    for form in forms
]


@dataclass(frozen=True)
class Mismatch:
    # "input" for a model's input, "operands" when neither is at fault, "weights" when `given` was saved.
    between: str
    wanted: Shape
    given: Shape
    # Of the weight.
    name: str = ""

    @property
    def differences(self) -> list[tuple[int, int, int]]:
        """Each axis that differs, with the wanted and the given size. Empty when the ranks differ."""
        pairs = zip(self.wanted, self.given, strict=True) if len(self.wanted) == len(self.given) else ()
        return [(axis, a, b) for axis, (a, b) in enumerate(pairs) if a and b and a != b]


def read_mismatch(message: str) -> Mismatch | None:
    # Every form has "shape" or "size", and compiling them all would slow each start.
    if "hape" not in message and "size" not in message:
        return None
    for between, form in _FORMS:
        if found := re.search(form, message):
            name = found.groupdict().get("name", "")
            return Mismatch(between, _shape(found["wanted"]), _shape(found["given"]), name)
    return None


def _shape(text: str) -> Shape:
    sizes = (size.strip(" L") for size in text.rstrip(", ").split(","))
    return tuple(int(size) if size.isdecimal() else None for size in sizes)
