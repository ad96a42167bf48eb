"""`@hydra.main`, whose options are the keys of the config that its defaults lists put together."""

import ast
import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

import yaml

from bot.repro.draft.code import Code, Part, argument, called
from bot.repro.draft.parsers.command_line import REQUIRED, CommandLine, moved_to_cpu
from bot.repro.draft.parsers.fields import nested_fields
from bot.repro.draft.parsers.yaml_config import flat, joined, load_config
from knowledge.releases.reading.syntax import HOLE, dotted, text_of

_MISSING = "???"
_PACKAGE = re.compile(r"^# *@package +(\S+)", re.MULTILINE)
_MOST_INCLUDED = 200
_MOST_CHOICES = 100
_CHOICES_NAMED = 8


def read_hydra(code: Code, reached: list[Part]) -> CommandLine | None:
    part, call = next(code.calls_of(reached, "hydra.main"), (None, None))
    if part is None or call is None:
        return None
    # Without it, Hydra cuts the traceback that a run is compared by.
    variables = {"HYDRA_FULL_ERROR": "1"}
    name = code.literal(part.module, argument(call, "config_name", 1))
    name = _bare(name) if isinstance(name, str) else ""
    configs = _stored_configs(code, part) | _configs(code, part, argument(call, "config_path", 0), name)
    if name not in configs:
        needed = ("--config-path", "--config-name")
        return CommandLine(needed=needed, variables=variables, uses_torchrun=False)
    chosen: dict[str, str] = {}
    notes = []
    for group in _compose(configs, name, chosen).open_groups:
        choices = [_bare(path).removeprefix(f"{group}/") for path in configs if path.startswith(f"{group}/")]
        ranked = sorted(
            choices[:_MOST_CHOICES],
            key=lambda one: (len(_compose(configs, name, chosen | {group: one}).missing), len(one), one),
        )
        if ranked:
            chosen[group] = ranked[0]
            notes += [f"{group} can also be {', '.join(ranked[1:_CHOICES_NAMED])}."] if ranked[1:] else []
    config = _compose(configs, name, chosen)
    defaults = {key: value for key, value in config.values.items() if value is not None}
    has_devices = "trainer.devices" in defaults
    return CommandLine(
        defaults,
        words=tuple(f"{group}={choice}" for group, choice in chosen.items()),
        needed=tuple(config.missing),
        on_cpu=(*moved_to_cpu(defaults), *(["trainer.devices=1"] if has_devices else [])),
        on_gpus=("trainer.devices={{gpus}}",) if has_devices else (),
        variables=variables,
        notes=tuple(notes),
        uses_torchrun=False,
    )


def _stored_configs(code: Code, part: Part) -> dict[str, str]:
    """The dataclasses that `ConfigStore.store(name=..., node=...)` adds, as texts like those of the files."""
    configs = {}
    for one in code.reach(part.module.top_level(as_program=True)):
        for call in one.calls:
            name, node = code.literal(one.module, argument(call, "name", 0)), argument(call, "node", 1)
            if called(call) == "store" and isinstance(name, str) and node:
                group = code.literal(one.module, argument(call, "group", 2))
                fields = nested_fields(code, one, dotted(node)).items()
                plain = ((key, _MISSING if value is REQUIRED else value) for key, value in fields)
                values = {key: v for key, v in plain if isinstance(v, int | float | str) and v != HOLE}
                configs[f"{group}/{name}" if group else name] = yaml.safe_dump(values)
    return configs


def _configs(code: Code, part: Part, path: ast.expr | None, name: str) -> dict[str, str]:
    """The texts in the config folder, by their paths in it with no suffix."""
    texts = {_bare(file): text for file, text in code.files.items() if file.endswith((".yaml", ".yml"))}
    stated = code.literal(part.module, path) or (text_of(path) if path else "")
    folder = posixpath.normpath(part.module.path.parent / str(stated))
    if HOLE in folder or posixpath.normpath(f"{folder}/{name}") not in texts:
        # The path is computed, so the file of that name which lies nearest to the program is taken.
        alike = sorted((file for file in texts if file.endswith(f"/{name}")), key=len)
        nearest = max(alike, key=lambda f: len(posixpath.commonpath([f, part.module.path])), default="")
        if not nearest:
            return {}
        folder = nearest.removesuffix(f"/{name}")
    prefix = "" if folder == "." else f"{folder}/"
    return {file.removeprefix(prefix): text for file, text in texts.items() if file.startswith(prefix)}


def _compose(configs: Mapping[str, str], name: str, chosen: Mapping[str, str]) -> "_Composition":
    """An `override` comes after the entry that it changes, and may bring in further ones."""
    composition = _Composition(configs, name, chosen)
    for _ in range(3):
        composition = _Composition(configs, name, {**composition.overrides, **chosen})
    return composition


class _Composition:
    def __init__(self, configs: Mapping[str, str], name: str, chosen: Mapping[str, str]) -> None:
        self._configs, self._chosen, self._room = configs, chosen, _MOST_INCLUDED
        self.overrides: dict[str, str] = {}
        # The groups of which the command line has to choose a config.
        self.open_groups: list[str] = []
        values = dict(self._include(name, "", is_placed=False))
        self.values = {key: value for key, value in values.items() if not key.startswith("hydra.")}

    @property
    def missing(self) -> list[str]:
        # `wrapper: ???` has been given a value if there is a `wrapper.name`.
        return self.open_groups + [
            key
            for key, value in self.values.items()
            if value == _MISSING and not any(other.startswith(f"{key}.") for other in self.values)
        ]

    def _include(self, path: str, package: str, *, is_placed: bool) -> Iterator[tuple[str, object]]:
        """`is_placed` is whether the entry that includes it names the package, which overrules its header."""
        self._room -= 1
        if path not in self._configs or self._room < 0:
            return
        folder = posixpath.dirname(path)
        if (header := _PACKAGE.search(self._configs[path])) and not is_placed:
            package = _package("", header[1].replace("_group_", folder.replace("/", ".")))
        config = dict(load_config(self._configs[path]))
        entries = listed if isinstance(listed := config.pop("defaults", None), list) else []
        for entry in entries if "_self_" in entries else [*entries, "_self_"]:
            if entry == "_self_":
                yield from flat(config, package).items()
            elif isinstance(entry, str):
                # "base", "/optim/adam@optimizer"
                target, at, place = entry.partition("@")
                inner = _package(package, place if at else posixpath.dirname(target))
                yield from self._include(_bare(_inside(folder, target)), inner, is_placed=bool(at))
            elif isinstance(entry, dict):
                for key, choice in entry.items():
                    yield from self._include_group(folder, package, str(key), choice)

    def _include_group(
        self, folder: str, package: str, key: str, choice: object
    ) -> Iterator[tuple[str, object]]:
        """For an entry such as `model: resnet`, `override /data: coco` or `/optim@optimizer: adam`."""
        *keywords, last = key.split(" ")
        target, at, place = last.partition("@")
        group, inner = _inside(folder, target), _package(package, place if at else target)
        slot = f"{group}@{inner}" if at else group
        if "override" in keywords:
            self.overrides[slot] = choice if isinstance(choice, str) else ""
            return
        choice = self._chosen.get(slot, choice)
        if choice == _MISSING:
            self.open_groups.append(slot)
        for one in choice if isinstance(choice, list) else [choice]:
            if isinstance(one, str):
                yield from self._include(f"{group}/{_bare(one)}", inner, is_placed=bool(at))


def _inside(folder: str, target: str) -> str:
    return posixpath.normpath(PurePosixPath("/", folder, target)).lstrip("/")


def _package(outer: str, inner: str) -> str:
    keys = inner.replace("/", ".").split(".")
    return joined(
        "" if keys[0] == "_global_" else outer, *(k for k in keys if k not in ("_global_", "_here_"))
    )


def _bare(path: str) -> str:
    return path.removesuffix(".yaml").removesuffix(".yml")
