"""A profile's parameters. A value is a bounded number or a listed choice, so no text gets through one."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StrictInt, field_validator, model_validator

from bot.runner.protocol import Argument, Name, Request

# A number, or the name of a choice.
Value = int | float | str

_WHOLE = re.compile(r"-?\d{1,18}", re.ASCII)
_DECIMAL = re.compile(r"-?(\d{1,18}(\.\d{0,24})?|\.\d{1,24})(e[-+]?\d{1,3})?", re.ASCII | re.IGNORECASE)


class _Parameter(Request):
    # The role or the name of the reporter's setting that fills it: its own name if None, nothing if False.
    setting: Annotated[str, Field(max_length=100)] | Literal[False] | None = None
    default: Value
    # A value for `fixes` to try.
    fix: Value | None = None

    @property
    @abstractmethod
    def allowed(self) -> str:
        """The values that it takes, in words."""

    @abstractmethod
    def parse(self, text: str) -> Value | None:
        """None unless the text is one of the allowed values."""

    def argument(self, value: Value) -> str:
        """What stands in the command for a value."""
        return str(value)

    @model_validator(mode="after")
    def _own_values_are_allowed(self) -> Self:
        for name, value in (("default", self.default), ("fix", self.fix)):
            if value is not None and self.parse(str(value)) != value:
                raise ValueError(f"{name} must be {self.allowed}")
        return self


class Whole(_Parameter):
    type: Literal["int"]
    default: StrictInt
    fix: StrictInt | None = None
    min: Annotated[StrictInt, Field(gt=-(10**18))]
    max: Annotated[StrictInt, Field(lt=10**18)]
    step: Annotated[StrictInt, Field(ge=1)] = 1

    @property
    def ladder(self) -> Sequence[int]:
        return range(self.min, self.max + 1, self.step)

    @property
    def allowed(self) -> str:
        steps = f" in steps of {self.step}" if self.step > 1 else ""
        return f"a whole number from {self.min} to {self.max}{steps}"

    def parse(self, text: str) -> int | None:
        return int(text) if _WHOLE.fullmatch(text) and int(text) in self.ladder else None

    def nearest(self, number: float) -> int:
        return self.ladder[min(max(0, int(number - self.min) // self.step), len(self.ladder) - 1)]


class Decimal(_Parameter):
    type: Literal["float"]
    default: float
    fix: float | None = None
    min: float
    max: float

    @property
    def allowed(self) -> str:
        return f"a number from {self.min:g} to {self.max:g}"

    def parse(self, text: str) -> float | None:
        return float(text) if _DECIMAL.fullmatch(text) and self.min <= float(text) <= self.max else None

    def nearest(self, number: float) -> float:
        return float(min(max(self.min, number), self.max))


class Choice(_Parameter):
    type: Literal["choice"]
    default: str
    fix: str | None = None
    # The argument for each name. A list is short for names that stand for themselves.
    choices: Annotated[dict[Name, Argument], Field(min_length=1, max_length=50)]

    @field_validator("choices", mode="before")
    @classmethod
    def _from_list(cls, choices: Any) -> Any:
        return {str(choice): str(choice) for choice in choices} if isinstance(choices, list) else choices

    @field_validator("default", "fix", mode="before")
    @classmethod
    def _from_number(cls, value: Any) -> Any:
        return str(value) if isinstance(value, int | float) else value

    @property
    def allowed(self) -> str:
        return "one of " + ", ".join(self.choices)

    def parse(self, text: str) -> str | None:
        alike = (name for name in self.choices if name.lower() == text.lower())
        return text if text in self.choices else next(alike, None)

    def argument(self, value: Value) -> str:
        return self.choices[str(value)]


Parameter = Annotated[Whole | Decimal | Choice, Field(discriminator="type")]
