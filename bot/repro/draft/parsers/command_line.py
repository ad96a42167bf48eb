"""What a program's command line takes, whichever library reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# Stands for the default of an option that has none, and must be given.
REQUIRED = object()


@dataclass(frozen=True)
class CommandLine:
    # The default of each option, by its spelling: "--batch-size", or "data.batch_size" for `key=value`.
    # None where the source does not show one.
    defaults: Mapping[str, object] = field(default_factory=dict)
    # What comes before the options, such as a subcommand.
    words: tuple[str, ...] = ()
    # The options that only the maintainer can give a value.
    needed: tuple[str, ...] = ()
    # Further arguments for a job with no GPU, and for one with `{{gpus}}` of them.
    on_cpu: tuple[str, ...] = ()
    on_gpus: tuple[str, ...] = ()
    variables: Mapping[str, str] = field(default_factory=dict)
    # Remarks for whoever reads the draft.
    notes: tuple[str, ...] = ()
    # Whether several GPUs take torchrun. None leaves it to what the program's code shows.
    uses_torchrun: bool | None = None
    # Whether the library that reads it is there to train.
    trains: bool = False


def given(option: str, value: str) -> tuple[str, ...]:
    return (option, value) if option.startswith("-") else (f"{option}={value}",)


def moved_to_cpu(defaults: Mapping[str, object]) -> tuple[str, ...]:
    """The arguments that overrule each `--device cuda:0` and `trainer.accelerator: gpu`."""
    return tuple(
        word
        for option, default in defaults.items()
        if option.endswith(("device", "accelerator")) and str(default).startswith(("cuda", "gpu"))
        for word in given(option, "cpu")
    )
