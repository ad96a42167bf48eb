"""What `trainmedic doctor` finds. Each part of trainmedic has a function that yields these."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Check:
    name: str
    # "warn" works, but with less; "fail" does not work.
    outcome: Literal["ok", "warn", "fail"]
    # What was seen and, unless it is ok, what to do.
    detail: str
