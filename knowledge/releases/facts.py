"""What the index holds. A fact is true of some of a library's releases."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """The word that a fact begins with. Those before MAYBE say that a name is there."""

    VALUE = "value"
    # With its signature, as `Signature` writes it.
    FUNCTION = "def"
    CLASS = "class"
    # With the full name of what it stands for.
    IMPORT = "import"
    # A `__getattr__` may serve it.
    MAYBE = "maybe"
    # With the name that its deprecation gives.
    INSTEAD = "instead"
    # Only some installs have it. Under the name ITSELF, with a module: all that a star import takes from it.
    CONDITIONAL = "if"

    # Of a module or a class itself, under the name ITSELF.
    MODULE = "module"
    # With the names of its `__all__`.
    EXPORTS = "exports"
    # With the full name of the module that it takes all names from.
    STAR = "star"
    BASES = "bases"
    # It has more names than its source shows: native ones, or ones that are made when it runs.
    OPEN = "open"
    # It has more submodules than files.
    PATHS = "paths"


PRESENT = (Kind.VALUE, Kind.FUNCTION, Kind.CLASS, Kind.IMPORT)
ITSELF = ""
# A module with this name refuses a missing one in its own code. So does a lazy stand-in, which is given it.
HOOK = "__getattr__"
# In such modules Hugging Face defines every name a second time, for an install that lacks a backend.
STAND_INS = ".dumm"

# A key is a scope, such as "peft.config" or "peft.config:PeftConfig", or else begins with one of these.
# A name of another library, with the modules that import it outright or under a condition.
NEEDS = "<"
# The first words of an error message, with the messages that begin so.
RAISES = "!"
# An option of a command line.
OPTION = "--"
# These two are derived from the rest. The test that guards a `raise`, with each wording of its message.
GUARDS = "?"
# A bare name, with the scopes that define it.
DEFINES = "="

# The value of a NEEDS fact: the import stands under no `if` or `try`, and in no function.
OUTRIGHT = "outright"


class Fact(NamedTuple):
    key: str
    name: str
    value: str = ""


def fact(scope: str, name: str, kind: Kind, *details: str) -> Fact:
    return Fact(scope, name, " ".join((kind, *details)))
