"""What has become of a name. A diagnosis without a project imports these, and none of the readers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Notice:
    """It counts only once `new` is found in the old name's place."""

    new: str
    # A file's path, or a change's title.
    place: str
    url: str | None


@dataclass(frozen=True)
class Moved:
    name: str
    # The module to import it from.
    module: str
    # The file that defines it.
    path: str


@dataclass(frozen=True)
class Present:
    # In full: "trainer.data.Loader".
    name: str
    # The file that defines it.
    path: str


@dataclass(frozen=True)
class Renamed:
    old: str
    new: str
    # The module, the class, the function or the program that has the new name.
    owner: str
    # None where the new name only resembles the old one.
    notice: Notice | None = None
