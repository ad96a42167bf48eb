"""The failing line, and which definitions its names can mean."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from classifier.logs.frames import project_frame
from classifier.logs.types import Frame, LoggedError
from knowledge.releases.environment import Environment, module_of
from knowledge.releases.facts import Kind
from knowledge.releases.history import Histories
from knowledge.releases.library import Library
from knowledge.releases.lookup import Binding, Found
from knowledge.releases.missing import Missing

Definitions = Iterator[tuple[Library, Found]]

# "DynamicCache" and "load_metric" are one library's. "Trainer" and "fit" are anyone's.
_DISTINCTIVE = re.compile(r"[A-Z].*[A-Z]|[a-z]_[a-z]")


@dataclass(frozen=True)
class Failure:
    error: LoggedError
    missing: Missing
    environment: Environment
    histories: Histories

    @cached_property
    def frames(self) -> list[Frame]:
        """Without Python's own, and those that only refuse the name."""
        frames = list(self.error.frames)
        for place in reversed(range(len(frames))):
            if frames[place].function in ("<module>", ""):
                break
            if frames[place].function.strip("_") == "getattr":
                del frames[place:]
        return [frame for frame in frames if module_of(frame) or project_frame([frame])]

    @property
    def code(self) -> str:
        return self.frames[-1].code if self.frames else ""

    @property
    def module(self) -> str:
        """The installed module that holds the failing line, if one does."""
        return module_of(self.frames[-1]) if self.frames else ""

    def is_distinctive(self, name: str) -> bool:
        """A class of a common name is so together with a member such as `logging_dir`."""
        is_class = name[:1].isupper()
        return bool(_DISTINCTIVE.search(name) or (is_class and _DISTINCTIVE.search(self.missing.name)))

    def by_full_name(self, written: str) -> Definitions:
        for full in (*self._imported_there(written), *self.environment.full_names(written)):
            library = self.environment.index.owner(full)
            if library and (found := self.histories.lookup(library).resolve(full)).bindings:
                yield library, found

    def by_bare_name(self, name: str, fits: Callable[[Binding], bool]) -> Definitions:
        """In the libraries that the report shows, or else, for a distinctive name, in any."""
        environment, names = self.environment, self.environment.index.names
        if environment.is_own(name):
            return
        shown = sorted(filter(environment.prominence, names), key=environment.prominence, reverse=True)
        if found := list(self._defining(shown, name, fits)):
            yield from found
        elif self.is_distinctive(name):
            yield from self._defining((one for one in reversed(names) if one not in shown), name, fits)

    def _defining(self, libraries: Iterable[str], name: str, fits: Callable[[Binding], bool]) -> Definitions:
        for library in filter(None, map(self.environment.index.library, libraries)):
            if bindings := tuple(filter(fits, self.histories.lookup(library).named(name).bindings)):
                yield library, Found(bindings)

    def _imported_there(self, written: str) -> list[str]:
        first, dot, rest = written.partition(".")
        library = self.environment.index.owner(self.module)
        imports = self.histories.lookup(library).said(self.module, first, Kind.IMPORT) if library else ()
        return [one.details[0] + dot + rest for one in sorted(imports, key=lambda one: -one.releases)]
