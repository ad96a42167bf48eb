"""One module for each `/medic` command, named after it, that holds a `Command` called `command`."""

import importlib
import pkgutil

from bot.issues.command import Command


def registered_commands() -> dict[str, Command]:
    """By name, in alphabetical order."""
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    return {name: importlib.import_module(f"{__name__}.{name}").command for name in names}
