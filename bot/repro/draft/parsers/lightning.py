"""`LightningCLI` and its subclasses, whose options are the parameters of model, data and trainer."""

import ast
from collections.abc import Iterator

from bot.repro.draft.code import Code, Part, argument, called
from bot.repro.draft.parsers.command_line import REQUIRED, CommandLine
from bot.repro.draft.parsers.yaml_config import flat, load_config
from knowledge.releases.reading.syntax import Function, dotted, text_of


def read_lightning(code: Code, reached: list[Part]) -> CommandLine | None:
    calls = [(part, call) for part in reached for call in part.calls]
    made = ((part, call) for part, call in calls if code.makes(part.module, call, "LightningCLI"))
    part, call = next(made, (None, None))
    if part is None or call is None:
        return None
    options: dict[str, object] = {"--trainer.accumulate_grad_batches": 1}
    for place, (key, keyword) in enumerate((("model", "model_class"), ("data", "datamodule_class"))):
        named = argument(call, keyword, place)
        is_base = code.literal(part.module, argument(call, f"subclass_mode_{key}"))
        if named and not is_base:
            options |= {f"--{key}.{name}": value for name, value in _parameters(code, part, dotted(named))}
        elif named or key == "model":
            options[f"--{key}"] = REQUIRED
    words = [] if code.literal(part.module, argument(call, "run")) is False else ["fit"]
    notes = []
    if REQUIRED in options.values() and (paths := _config_paths(code)):
        words += ["--config", paths[0]]
        notes += [f"--config is the first of {len(paths)} that name a model."] if paths[1:] else []
        stated = {f"--{key}": value for key, value in flat(load_config(code.files[paths[0]])).items()}
        options = {
            name: value for name, value in options.items() if f"{name}.class_path" not in stated
        } | stated
    # Such an option takes its value from another, and refuses one of its own.
    for link in (argument(one, "target", 1) for _, one in calls if called(one) == "link_arguments"):
        options.pop(f"--{text_of(link)}" if link else "", None)
    return CommandLine(
        {name: None if value is REQUIRED else value for name, value in options.items()},
        words=tuple(words),
        needed=tuple(name for name, value in options.items() if value is REQUIRED),
        on_cpu=("--trainer.accelerator", "cpu", "--trainer.devices", "1"),
        on_gpus=("--trainer.devices", "{{gpus}}"),
        notes=tuple(notes),
        uses_torchrun=False,
        trains=True,
    )


def _parameters(code: Code, part: Part, name: str) -> Iterator[tuple[str, object]]:
    """Those of a class's `__init__` with their defaults, and those that its `**kwargs` hand to a base."""
    seen = set()
    for owner in code.lineage(part.module, name):
        body = getattr(owner.node, "body", []) if isinstance(owner, Part) else []
        init = next((one for one in body if isinstance(one, Function) and one.name == "__init__"), None)
        if init and isinstance(owner, Part):
            takes = init.args
            padded = [*[None] * len(takes.args), *takes.defaults][len(takes.defaults) :]
            pairs: list[tuple[ast.arg, ast.expr | None]] = [*zip(takes.args, padded, strict=True)][1:]
            for one, default in [*pairs, *zip(takes.kwonlyargs, takes.kw_defaults, strict=True)]:
                if one.arg not in seen:
                    seen.add(one.arg)
                    yield one.arg, code.literal(owner.module, default) if default else REQUIRED
            if not takes.kwarg:
                return


def _config_paths(code: Code) -> list[str]:
    """The project's configs that set up a model and more, the plainest name first."""
    paths = (path for path in code.files if path.endswith((".yaml", ".yml")) and "model:" in code.files[path])
    fitting = (
        path for path in paths if len({"model", "data", "trainer"} & {*load_config(code.files[path])}) > 1
    )
    return sorted(fitting, key=lambda path: (path.count("/"), len(path), path))
