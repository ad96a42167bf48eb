"""An error, traced to the part of a library that it is about."""

from dataclasses import dataclass

from knowledge.releases.history import History
from knowledge.releases.missing import Missing


@dataclass(frozen=True)
class Drift:
    missing: Missing
    history: History
    # The module, the class or the function, as a reply names it.
    owner: str
    # The installed module whose code asks for it. Empty for the reporter's or the project's code.
    caller: str = ""
    # The library calls a method that other code overrides.
    is_override: bool = False
    # The same code under another name, where the report does not show which is installed.
    twin: str = ""
    # A local file of the package's name would give the very same report.
    may_be_hidden: bool = False

    @property
    def wanted(self) -> str:
        """In full, where it is a module or a name in one."""
        return f"{self.owner}.{self.missing.name}".rstrip(".")
