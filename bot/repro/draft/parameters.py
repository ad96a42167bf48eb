"""The options that become a profile's parameters, with their defaults and bounds."""

from collections.abc import Mapping

from classifier.setup.roles import assign_roles, number_of
from classifier.setup.types import Setting

_BOUNDS: dict[str, tuple[float, float]] = {
    "batch_size": (1, 512),
    "accumulation": (1, 64),
    "workers": (0, 16),
    "learning_rate": (0.0, 1.0),
    "sequence_length": (16, 8192),
    "image_size": (32, 2048),
}
# For an option whose default does not show. A guess at any other role could break a run that works.
_GUESSES = {"batch_size": 8, "accumulation": 1, "workers": 2}


def options_by_role(defaults: Mapping[str, object]) -> dict[str, tuple[str, float]]:
    """The option that plays each role, and its default."""
    settings = []
    # Of `lr` and `discriminator.lr`, the first.
    for option in sorted(defaults, key=lambda option: option.count(".")):
        section, default = option.rpartition(".")[0], defaults[option]
        if default is None:
            guessed = assign_roles([Setting(option, 1, section)])
            default = next((_GUESSES[role] for role in guessed if role in _GUESSES), None)
        if isinstance(default, int | float | str):
            settings.append(Setting(option, default, section))
    roles = assign_roles(settings)
    return {role: (roles[role].name, number_of(roles[role].value) or 0) for role in _BOUNDS if role in roles}


def parameter(role: str, default: float) -> str:
    """As TOML."""
    least, most = _BOUNDS[role]
    value = type(least)(default)
    bounds = f"min = {min(least, value)}, max = {max(most, value)}"
    return f'{{ type = "{type(least).__name__}", default = {value}, {bounds} }}'
