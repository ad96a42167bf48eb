"""The compute capability of NVIDIA's GPUs.

From https://developer.nvidia.com/cuda-gpus and https://developer.nvidia.com/cuda-legacy-gpus. Variants such
as the A800 and H800 count as their base model.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from classifier.setup.types import Gpu, Setup
from knowledge.checks.wording import dotted, quoted

Capability = tuple[int, int]

# The first that matches holds. A name that was sold with two architectures, such as "TITAN X", has the
# newer one: no check tells them apart. "RTX 6000" can be Turing, Ada or Blackwell, and is left out.
_MODELS: tuple[tuple[Capability, str], ...] = (
    ((12, 0), r"RTX 50[5-9]0"),
    ((10, 0), r"G?B200"),
    ((9, 0), r"G?H[12]00|H800"),
    ((8, 9), r"RTX 40[5-9]0|RTX \d{4} Ada|L4|L40S?"),
    ((8, 6), r"RTX 30[5-9]0|A[2-6][05]00|A40|A10G?|A16"),
    ((8, 0), r"A[18]00|A30"),
    ((7, 5), r"RTX 20[6-8]0|GTX 16[56]0|T4|TITAN RTX|RTX 8000"),
    ((7, 0), r"G?V100S?|TITAN V"),
    ((6, 1), r"GTX 10[5-8]0|P40?|P[1-6]000|TITAN Xp?"),
    ((6, 0), r"G?P100"),
    ((5, 2), r"GTX 9[5-8]0|M[46]0"),
    ((5, 0), r"GTX 750|GTX 9[56]0M"),
    ((3, 7), r"K80"),
    ((3, 5), r"K[24]0[CM]?|GTX 780|TITAN (?:Z|Black)"),
)
_PATTERNS = [(capability, re.compile(rf"\b(?:{names})\b")) for capability, names in _MODELS]


@dataclass(frozen=True)
class Card:
    """A model of GPU whose compute capability is known."""

    name: str
    capability: Capability

    def __str__(self) -> str:
        return f"{quoted(self.name)} (compute capability {dotted(self.capability)})"


def known_cards(setup: Setup) -> list[Card]:
    """Every model named, oldest first. Empty if any is unknown, as the run may be on that one."""
    cards = [Card(gpu.name, capability) for gpu in setup.gpus if (capability := _capability(gpu))]
    return sorted(cards, key=lambda card: card.capability) if len(cards) == len(setup.gpus) else []


def _capability(gpu: Gpu) -> Capability | None:
    return gpu.capability or _by_name(gpu.name)


@lru_cache(maxsize=512)
def _by_name(name: str) -> Capability | None:
    return next((capability for capability, pattern in _PATTERNS if pattern.search(name)), None)
