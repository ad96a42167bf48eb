"""Which GPUs a build of torch has kernels for.

From PyTorch's plans for 2.9, 2.11 and 2.15:
https://github.com/pytorch/pytorch/issues/157517
https://github.com/pytorch/pytorch/issues/172352
https://github.com/pytorch/pytorch/issues/190385
"""

from dataclasses import dataclass

from classifier.lazy_regex import lazy_regex
from knowledge.checks.architectures import Capability
from knowledge.checks.case import Version

# (torch, CUDA, the oldest capability in the wheels from both on), newest first.
_OLDEST_IN_WHEELS = (((2, 15), (), (7, 5)), ((2, 11), (12, 8), (7, 5)), ((2, 8), (12, 8), (7, 0)))

# "sm_70 is not compatible", "which is of cuda capability 7.0", "which is of compute capability (CC) 7.0"
_CARD = lazy_regex(
    r"with CUDA capability sm_(\d{1,2})(\d) is not compatible"
    r"|which is of (?:cuda|compute) capability (?:\(CC\) )?(\d{1,2})\.(\d)"
)
# The wordings of what the build supports, of which one follows the card.
_SUPPORTED = lazy_regex(
    r"supports CUDA capabilities(?:\s{1,9}(?:sm|compute)_\d{2,3}[af]?){1,30}"
    r"|this version of PyTorch is\s{1,20}\(\d{1,2}\.\d\) - \(\d{1,2}\.\d\)"
    r"|\b\d{1,2}\.\d which supports hardware CC"
)
_CAPABILITY = lazy_regex(r"(\d{1,2})\.?(\d)")
_WARNING_CHARACTERS = 2000


@dataclass(frozen=True)
class Refusal:
    """torch's warning that it was not built for a GPU."""

    card: Capability
    oldest: Capability
    newest: Capability


def read_refusal(text: str) -> Refusal | None:
    """The first such warning, in the wording of any release."""
    if "capability" not in text or not (card := _CARD.search(text)):
        return None
    lists = _SUPPORTED.findall(text, card.end(), card.end() + _WARNING_CHARACTERS)
    built = [(int(major), int(minor)) for each in lists for major, minor in _CAPABILITY.findall(each)]
    major, minor = map(int, filter(None, card.groups()))
    return Refusal((major, minor), min(built), max(built)) if built else None


def oldest_in_wheels(release: Version, cuda: Version) -> Capability:
    """Wheels drop an architecture before CUDA does. `cuda` is empty when it is not known."""
    rows = (oldest for first, built, oldest in _OLDEST_IN_WHEELS if release >= first and cuda >= built)
    return next(rows, (0, 0))
