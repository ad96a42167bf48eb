"""How pydantic checks a dataclass, said without importing it: a start with checked data is quicker so."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pydantic import ConfigDict, GetCoreSchemaHandler
    from pydantic_core import CoreSchema

NO_OTHER_KEYS: "ConfigDict" = {"extra": "forbid"}


class Through:
    """In `Annotated`: the value goes through `function`, after its type is checked or `before`."""

    def __init__(self, function: Callable[[Any], Any], *, before: bool = False) -> None:
        self._function, self._before = function, before

    def __get_pydantic_core_schema__(self, source: Any, handler: "GetCoreSchemaHandler") -> "CoreSchema":
        from pydantic import AfterValidator, BeforeValidator

        validator = (BeforeValidator if self._before else AfterValidator)(self._function)
        return validator.__get_pydantic_core_schema__(source, handler)
