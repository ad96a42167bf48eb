"""Drafting a profile from a checkout, which is read and never imported."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

from bot.errors import InputError
from bot.repository.config.profile import MOST_PACKAGES
from bot.repository.project.checkout import read_files
from bot.repository.project.selection import MOST_FILE_BYTES
from bot.repro.draft.choosing import Candidate, named_program, training_programs
from bot.repro.draft.code import Code
from bot.repro.draft.parameters import options_by_role, parameter
from bot.repro.draft.parsers.command_line import given
from bot.repro.draft.programs import import_root
from knowledge.project.identity.reading import HOMES, Packaging, read_identity, read_packaging
from knowledge.project.requirements.files import read_listings
from knowledge.project.snapshot import Snapshot
from knowledge.releases.index import ReleaseIndex

_OTHERS_NAMED = 5
_DISTRIBUTED = re.compile(r"init_process_group|init_distributed|LOCAL_RANK")
_ALSO_RUNS_ALONE = re.compile(r"\bif .{0,80}(?:distributed|ddp|world_size|rank.{0,20}environ)", re.IGNORECASE)
_PACKAGING_FILES = ("pyproject.toml", "setup.cfg", "setup.py")
_VERSION_FROM_GIT = re.compile(r"setuptools[_-]scm|use_scm_version|hatch-vcs")
# A job has no network, and without these a library waits for it or asks for a login.
_OFFLINE = {
    ("transformers", "datasets", "diffusers", "huggingface_hub", "timm", "trl"): {"HF_HUB_OFFLINE": "1"},
    ("wandb",): {"WANDB_MODE": "offline"},
}


def draft_profile(checkout: Path, name: str, script: str | None, gpus: int, index: ReleaseIndex) -> str:
    """The profile as TOML, for a runner with so many GPUs. What is left to decide has a comment."""
    files = read_files(checkout)
    if script and script not in files and (path := checkout / script).is_file():
        with path.open("rb") as file:
            files[script] = file.read(MOST_FILE_BYTES).decode(errors="replace")
    code = Code(files)
    packaging = read_packaging(Snapshot(code.files))
    found = (
        [named_program(code, packaging, index, script)]
        if script
        else training_programs(code, packaging, index)
    )
    if not found:
        raise InputError(
            f"found no training script in {checkout}: name one with --script, or see docs/repro.md for "
            "a profile that runs another kind of program"
        )
    chosen, line = found[0], found[0].line
    roles = options_by_role(line.defaults)
    command = [
        *_launch(chosen, gpus),
        *line.words,
        *(word for role, (option, _) in roles.items() for word in given(option, f"{{{{{role}}}}}")),
        *(line.on_gpus if gpus else line.on_cpu),
    ]
    parameters = {role: parameter(role, default) for role, (_, default) in roles.items()}
    if any("{{gpus}}" in word for word in command):
        parameters["gpus"] = f'{{ type = "int", default = {gpus}, min = 1, max = {max(2, gpus)} }}'
    needed = [option for option in line.needed if option not in dict(roles.values())]
    others = [one.program.name for one in found if one.program.module is not chosen.program.module]
    table = f"repro.profiles.{name if '.' not in name else json.dumps(name)}"
    lines = [
        f"[{table}]",
        *_comments(
            f"--script drafts another, such as {', '.join(others[:_OTHERS_NAMED])}." if others else ""
        ),
        *_comments(*line.notes),
        *_comments(f"Add values for {', '.join(needed)}." if needed else ""),
        f"command = {_array(command)}",
        "# Runs a script that a maintainer gives or approves. Without this line, none is run.",
        'script_command = ["python", "{{script}}"]',
        "# Those whose versions a command may change, on a runner that has a `package_index`.",
        f"packages = {_array(_packages(code, chosen, index))}",
        *_comments("" if gpus else "For a runner with GPUs, draft with --gpus 1."),
        f"gpus = {json.dumps('{{gpus}}') if 'gpus' in parameters else gpus}",
        'limits = { time = "15m", silence = "5m" }',
    ]
    if variables := _variables(code, packaging, chosen):
        pairs = (f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in variables.items())
        lines.append(f"variables = {{ {', '.join(pairs)} }}")
    lines += [
        "# A job has no network. Data and weights come from folders that the runner's owner allows:",
        '# mounts = [{ path = "/data/sets", link = "data" }]',
    ]
    if parameters:
        lines += ["", f"[{table}.parameters]", *(f"{key} = {value}" for key, value in parameters.items())]
    if setup := _setup(code.files, packaging):
        lines += ["", f"[{table}.setup]", *setup]
    return "\n".join(lines) + "\n"


def _launch(chosen: Candidate, gpus: int) -> Sequence[str]:
    command, text = chosen.program.command, chosen.program.module.text
    uses_torchrun = chosen.line.uses_torchrun
    if uses_torchrun is None:
        uses_torchrun = bool(_DISTRIBUTED.search(text))
    # With no GPU a program is likelier to work alone, since most ask for NCCL when they are launched.
    needs_torchrun = "init_process_group" in text and not _ALSO_RUNS_ALONE.search(text)
    if not (uses_torchrun and (gpus or needs_torchrun)):
        return command
    launcher = ["torchrun", f"--nproc_per_node={'{{gpus}}' if gpus else 1}", "--master_addr=127.0.0.1"]
    return [*launcher, *(command[1:] or ["--no-python", *command])]


def _imported(chosen: Candidate) -> set[str]:
    modules = {part.module for part in chosen.reached}
    return {target.partition(".")[0] for module in modules for _, target in module.imports}


def _packages(code: Code, chosen: Candidate, index: ReleaseIndex) -> list[str]:
    """The known libraries that the program imports, and then those that the project requires."""
    snapshot, homes = Snapshot(code.files), (*HOMES, f"{chosen.program.module.path.parent}/")
    # The checkout's own `datasets` is not the library, and would hide any release of it.
    own = {
        re.split(r"/|\.py$", path.removeprefix(home))[0]
        for path in code.files
        for home in homes
        if path.startswith(home) and path.endswith(".py")
    }
    imported = {index.packages[name] for name in _imported(chosen) if name in index.packages}
    required = {need.package for listing in read_listings(snapshot) for need in listing.needs}
    hidden = {*read_identity(snapshot).names, *(index.packages.get(name) for name in own)}
    names = dict.fromkeys([*sorted(imported), *sorted(required.intersection(index.names))])
    return [name for name in names if name not in hidden][:MOST_PACKAGES]


def _variables(code: Code, packaging: Packaging, chosen: Candidate) -> dict[str, str]:
    imported, variables = _imported(chosen), dict(chosen.line.variables)
    for libraries, switches in _OFFLINE.items():
        variables |= {} if imported.isdisjoint(libraries) else switches
    program = chosen.program
    root = import_root(code, program.module.path)
    # Python starts with a file's own folder on its path, and with the working directory for `-m`.
    on_the_path = "." if "-m" in program.command else str(program.module.path.parent)
    if str(root) != on_the_path and not (_is_installed(packaging) and root in map(PurePosixPath, HOMES)):
        variables["PYTHONPATH"] = str(root)
    return variables


def _is_installed(packaging: Packaging) -> bool:
    return packaging != Packaging("", {}, {}, {})


def _setup(files: Mapping[str, str], packaging: Packaging) -> list[str]:
    install = ["python", "-m", "pip", "install"]
    commands = [[*install, "-r", "requirements.txt"]] if "requirements.txt" in files else []
    inputs = 'inputs = ["requirements.txt"]'
    if _is_installed(packaging):
        declared = "".join(files.get(packaging.home + name, "") for name in _PACKAGING_FILES)
        if _VERSION_FROM_GIT.search(declared) and "PKG-INFO" not in files:
            # A job's source has no .git, and the build would fail for want of a version.
            install = ["env", "SETUPTOOLS_SCM_PRETEND_VERSION=0.0.0", *install]
        # In place, so that the files which run are the commit's, with what was compiled beside them.
        commands.append([*install, "-e", f"./{packaging.home}".removesuffix("/")])
        inputs = "# With no `inputs`, it runs again for each commit."
    return [f"commands = [{', '.join(map(_array, commands))}]", inputs, "network = true"] if commands else []


def _comments(*texts: str) -> Iterator[str]:
    """They hold names from the checkout, which must not begin a line of their own."""
    return (f"# {''.join(filter(str.isprintable, text))}" for text in texts if text)


def _array(words: Sequence[str]) -> str:
    return json.dumps(words, ensure_ascii=False)
