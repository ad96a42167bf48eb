"""Errors that read like a drift, and that no release of the library would end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from drifting.draws import script_for
from drifting.environments import Outcome, Script
from drifting.things import Sort, Thing, drawn, lot

_INVENTED = ("max_warmup_rounds", "use_fast_path", "n_gpus_per_fold", "log_every_epoch")


@dataclass(frozen=True)
class LookAlike:
    kind: str
    script: Script
    # What its error has to name.
    name: str
    # Where the traceback alone is the same as a drift's, the report holds the script too.
    is_pasted: bool = False

    def is_its_error(self, outcome: Outcome) -> bool:
        return bool(outcome.line) and f"{self.name}'" in outcome.error


class LookAlikes:
    """For the release at `place`. A kind for which the library has no fitting thing is left out."""

    def __init__(self, things: Sequence[Thing], package: str, place: int, seed: str) -> None:
        self._things, self._package, self._bit, self._seed = things, package, 1 << place, seed
        self._names = {thing.name for thing in things}

    def draw(self, count: int) -> list[LookAlike]:
        kinds = (
            self._misspelled_name,
            self._misspelled_keyword,
            self._invented_keyword,
            self._shadowing_file,
            self._shadowing_folder,
            self._circular_import,
            self._own_class,
            self._own_function,
            self._none,
            self._missing_package,
        )
        in_order = sorted(kinds, key=lambda kind: lot(self._seed, kind.__name__))
        return [one for kind in in_order for one in kind()][:count]

    def _misspelled_name(self) -> Iterator[LookAlike]:
        sort = drawn(("module", "name", "attribute"), self._seed)
        for thing in self._one(sort, lambda one: self._is_there(one) and len(one.name) > 5):
            yield from self._unknown("misspelled name", thing, self._typo(thing.name))

    def _misspelled_keyword(self) -> Iterator[LookAlike]:
        for thing in self._one("keyword", lambda one: self._is_checked(one) and len(one.name) > 5):
            yield from self._unknown("misspelled keyword", thing, self._typo(thing.name))

    def _invented_keyword(self) -> Iterator[LookAlike]:
        for thing in self._one("keyword", self._is_checked):
            yield from self._unknown("invented keyword", thing, drawn(_INVENTED, self._seed))

    def _shadowing_file(self) -> Iterator[LookAlike]:
        for thing in self._one("name", lambda one: self._is_there(one) and one.module == self._package):
            text = script_for(thing, thing.name, self._bit, self._seed).text
            yield LookAlike("shadowing file", Script(text, files=((f"{self._package}.py", ""),)), thing.name)

    def _shadowing_folder(self) -> Iterator[LookAlike]:
        sort = drawn(("module", "name"), self._seed)
        for thing in self._one(sort, lambda one: self._is_there(one) and one.module == self._package):
            text = script_for(thing, thing.name, self._bit, self._seed).text
            script = Script(text, files=((f"{self._package}/__init__.py", ""),))
            yield LookAlike("shadowing folder", script, thing.name)

    def _circular_import(self) -> Iterator[LookAlike]:
        for thing in self._one("name", lambda one: one.has and one.lacks and one.module == self._package):
            text = script_for(thing, thing.name, self._bit, self._seed).text
            script = Script(f"import {self._package}\n", files=((f"{self._package}.py", text),))
            yield LookAlike("circular import", script, thing.name)

    def _own_class(self) -> Iterator[LookAlike]:
        for thing in self._one("attribute", self._is_elsewhere):
            owner, name = thing.owner, thing.name
            inside = f"class {owner}:\n    def run(self):\n        return self.{name}\n\n{owner}().run()\n"
            imported = f"from models import {owner}\nthing = {owner}()\nprint(thing.{name})\n"
            if lot(self._seed, thing) % 2:
                yield LookAlike("own class", Script(inside), name)
            else:
                script = Script(imported, files=(("models.py", f"class {owner}:\n    pass\n"),))
                yield LookAlike("own class", script, name, is_pasted=True)

    def _own_function(self) -> Iterator[LookAlike]:
        for thing in self._one("keyword", lambda one: self._is_elsewhere(one) and "." not in one.owner):
            owner = thing.owner
            as_class = f"class {owner}:\n    def __init__(self, data=None):\n        pass"
            definition = as_class if owner[0].isupper() else f"def {owner}(data=None):\n    pass"
            script = Script(f"{definition}\n\nresult = {owner}({thing.name}=None)\n")
            yield LookAlike("own function", script, thing.name, is_pasted=True)

    def _none(self) -> Iterator[LookAlike]:
        for thing in self._one("attribute", self._is_elsewhere):
            text = f"from {thing.module} import {thing.owner}\nmodel = None\nprint(model.{thing.name})\n"
            yield LookAlike("None", Script(text, (thing.module,)), thing.name)

    def _missing_package(self) -> Iterator[LookAlike]:
        for thing in self._one("module", lambda one: one.has and one.lacks):
            hidden = "import sys\nsys.path = [path for path in sys.path if 'site-packages' not in path]\n"
            yield LookAlike("missing package", Script(f"{hidden}import {thing}\n"), self._package)

    def _one(self, sort: Sort, fits: Callable[[Thing], object]) -> list[Thing]:
        thing = drawn((one for one in self._things if one.sort == sort and fits(one)), self._seed, "alike")
        return [thing] if thing else []

    def _is_there(self, thing: Thing) -> bool:
        return bool(thing.has & self._bit)

    def _is_elsewhere(self, thing: Thing) -> bool:
        """With the library's own class or function, this would be a drift."""
        return bool(thing.has and thing.lacks & self._bit)

    def _is_checked(self, thing: Thing) -> bool:
        """Its function takes no `**kwargs`."""
        here = [one for one, releases in thing.signatures if releases & thing.has & self._bit]
        return bool(here) and not any(word in ("**", "^") for one in here for word in one.words)

    def _typo(self, name: str) -> str:
        i = 1 + lot(self._seed, name) % (len(name) - 2)
        dropped, swapped = name[:i] + name[i + 1 :], name[:i] + name[i + 1] + name[i] + name[i + 2 :]
        return drawn({dropped, swapped, name[:i] + name[i] + name[i:]} - {name}, self._seed)

    def _unknown(self, kind: str, thing: Thing, name: str) -> Iterator[LookAlike]:
        if name not in self._names:
            yield LookAlike(kind, script_for(thing, name, self._bit, self._seed), name)
