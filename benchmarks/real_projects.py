"""Real libraries: an old release really fails, and its log is diagnosed against the current source.

    python benchmarks/real_projects.py

Needs PyPI, and torch in this environment. Everything is installed in a temporary folder, without
dependencies, so no other build of torch is fetched. Each log holds the traceback and `pip freeze`, as a
reporter would paste them. What is expected is worked out here, from the interpreter's own record of the
frames and from the current release's PKG-INFO, and not by the code that is measured. Each log is also
diagnosed against the other two projects, which must claim no frame and no version.
"""

import ast
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from email import message_from_string
from pathlib import Path
from typing import Any

import click
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


@dataclass(frozen=True)
class Library:
    name: str
    old: str
    current: str
    # What the reporter has installed beside it. Some of it is too old for the current release.
    beside: tuple[str, ...]
    scripts: dict[str, str]


_SKORCH = """
import numpy as np, torch
from skorch import NeuralNetClassifier
X, y = np.random.rand(40, 4).astype("float32"), np.arange(40) % 2
def net(**options):
    return NeuralNetClassifier(torch.nn.Sequential(torch.nn.Linear(4, 2), torch.nn.Softmax(-1)), **options)
"""
_ACCELERATE = """
import torch
from accelerate import Accelerator
accelerator = Accelerator(cpu=True)
model = accelerator.prepare(torch.nn.Linear(4, 2))
"""
_LIGHTNING = """
import torch, pytorch_lightning as pl
class Net(pl.LightningModule):
    def __init__(self, step):
        super().__init__()
        self.layer, self.step = torch.nn.Linear(4, 2), step
    def training_step(self, batch, index):
        return self.step(self, batch)
    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), 0.1)
def fit(step, **options):
    trainer = pl.Trainer(max_steps=2, logger=False, enable_progress_bar=False, enable_checkpointing=False)
    trainer.fit(Net(step), torch.utils.data.DataLoader(torch.rand(8, 4)), **options)
"""
LIBRARIES = (
    Library(
        "skorch",
        "0.12.1",
        "1.4.0",
        ("tabulate==0.9.0", "tqdm==4.66.1", "setuptools==69.5.1"),
        {
            "float64 input": _SKORCH + "net(train_split=None).fit(X.astype('float64'), y)",
            "no labels": _SKORCH + "net().fit(X, None)",
            "label out of range": _SKORCH + "net(train_split=None).fit(X, y + 5)",
        },
    ),
    Library(
        "accelerate",
        "0.25.0",
        "1.16.0",
        ("huggingface_hub==0.19.4", "safetensors==0.4.1", "tqdm==4.66.1"),
        {
            "loss is no scalar": _ACCELERATE + "accelerator.backward(model(torch.rand(3, 4)))",
            "no checkpoint": _ACCELERATE + "accelerator.load_state('missing')",
            "ragged batch in a worker": _ACCELERATE
            + "rows = [torch.rand(size) for size in (3, 4)]\n"
            + "next(iter(accelerator.prepare(torch.utils.data.DataLoader(rows, 2, num_workers=1))))",
        },
    ),
    Library(
        "pytorch-lightning",
        "2.0.9",
        "2.6.6",
        ("lightning-utilities==0.9.0", "torchmetrics==0.11.4", "tqdm==4.66.1", "setuptools==69.5.1"),
        {
            "detached loss": _LIGHTNING + "fit(lambda net, batch: net.layer(batch).sum().detach())",
            "step returns a list": _LIGHTNING + "fit(lambda net, batch: [1])",
            "no checkpoint": _LIGHTNING + "fit(None, ckpt_path='missing.ckpt')",
        },
    ),
)
# Loaded before each script, to keep the frames as the interpreter knows them.
_RECORDER = """
import json, sys, traceback
def record(kind, error, trace):
    with open("frames.json", "w") as file:
        json.dump([(frame.filename, frame.name, frame.line) for frame in traceback.extract_tb(trace)], file)
    sys.__excepthook__(kind, error, trace)
sys.excepthook = record
"""


@click.command(help=__doc__)
@click.option("--folder", type=click.Path(file_okay=False, path_type=Path), help="Keep the downloads here.")
def main(folder: Path | None) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        root = (folder or Path(temporary)).resolve()
        sources = {library.name: _current_source(library, root) for library in LIBRARIES}
        results = [ok for library in LIBRARIES for ok in _measure(library, root / library.name, sources)]
    print(f"{sum(results)} of {len(results)} checks hold")
    sys.exit(not all(results))


def _measure(library: Library, home: Path, sources: dict[str, Path]) -> list[bool]:
    site, source = home / "lib" / "site-packages", sources[library.name]
    if not site.exists():
        _pip("install", "--no-deps", "--target", str(site), f"{library.name}=={library.old}", *library.beside)
    (site / "sitecustomize.py").write_text(_RECORDER)
    freeze = _pip("freeze", "--path", str(site))
    outside = _outside(freeze, source)
    results = []
    for title, script in library.scripts.items():
        log = home / f"{title.replace(' ', '-')}.txt"
        log.write_text(f"Training crashes.\n```\n{_fail(script, home, site)}```\n```\n{freeze}```\n")
        path, lines = _expected_frame(json.loads((home / "frames.json").read_text()), library, source)
        answer = _diagnose(log, source)
        project = answer["project"]
        frame = project["frame"] or {}
        findings = " ".join(f["message"] for f in answer["findings"] if f["id"] == "outside-requirements")
        named = {name for name in _installed(freeze) if name in findings.replace("_", "-")} - {library.name}
        strangers = [_diagnose(log, other)["project"] for other in sources.values() if other != source]
        checks = {
            "frame": frame.get("path") == path
            and (frame["line"] in lines if lines else frame["state"] == "changed"),
            "older": project["version"] == library.old and project["outdated"] is True,
            "requirements": named == outside,
            "other projects": not any(each and (each["frame"] or each["version"]) for each in strangers),
        }
        wrong = ", ".join(name for name, holds in checks.items() if not holds)
        print(
            f"{library.name} {library.old}, {title}: {frame.get('path')}:{frame.get('line')} "
            f"({frame.get('state')}), outside: {', '.join(sorted(named)) or 'none'}"
            + (f"\n  WRONG {wrong}; expected {path}:{lines} and {sorted(outside)}" if wrong else "")
        )
        results += checks.values()
    return results


def _pip(*arguments: str) -> str:
    done = subprocess.run([sys.executable, "-m", "pip", *arguments], capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"pip {' '.join(arguments)} failed:\n{done.stderr[-2000:]}")
    return done.stdout


def _current_source(library: Library, root: Path) -> Path:
    home = root / library.name
    source = home / library.name
    if not source.exists():
        wanted = f"{library.name}=={library.current}"
        _pip("download", "--no-deps", "--no-binary", library.name, "--dest", str(home), wanted)
        with tarfile.open(next(home.glob("*.tar.gz"))) as archive:
            archive.extractall(home, filter="data")
            (home / archive.getnames()[0].partition("/")[0]).rename(source)
    return source


def _fail(script: str, home: Path, site: Path) -> str:
    (home / "train.py").write_text(script + "\n")
    environment = os.environ | {"PYTHONPATH": str(site), "PYTHONWARNINGS": "ignore"}
    done = subprocess.run(
        [sys.executable, "train.py"], cwd=home, env=environment, capture_output=True, text=True
    )
    if not done.returncode or f"line {script.count(chr(10)) + 1}, in <module>" not in done.stderr:
        raise click.ClickException(f"This was meant to fail on its last line:\n{script}\n{done.stderr}")
    return done.stderr


def _expected_frame(frames: list[list[str]], library: Library, source: Path) -> tuple[str, list[int]]:
    """The current path of the library's innermost frame, and the lines of its function that read the same."""
    marker = f"/site-packages/{library.name.replace('-', '_')}/"
    filename, function, code = next(frame for frame in reversed(frames) if marker in frame[0])
    inside = filename.partition("/site-packages/")[2]
    path = inside if (source / inside).exists() else f"src/{inside}"
    text = (source / path).read_text()
    lines = text.split("\n")
    return path, [
        number
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.FunctionDef) and node.name == function
        for number in range(node.lineno, (node.end_lineno or 0) + 1)
        if lines[number - 1].strip() == code
    ]


def _installed(freeze: str) -> dict[str, str]:
    pins = (line.partition("==") for line in freeze.split())
    return {canonicalize_name(name): version for name, _, version in pins}


def _outside(freeze: str, source: Path) -> set[str]:
    installed = _installed(freeze)
    required = message_from_string((source / "PKG-INFO").read_text()).get_all("Requires-Dist", [])
    return {
        name
        for requirement in map(Requirement, required)
        if (name := canonicalize_name(requirement.name)) in installed
        and (not requirement.marker or requirement.marker.evaluate({"extra": ""}))
        and installed[name] not in requirement.specifier
    }


def _diagnose(log: Path, source: Path) -> Any:
    command = [sys.executable, "-m", "bot", "diagnose", str(log), "--project", str(source), "--json"]
    environment = os.environ | {"TRAINMEDIC_HOME": str(log.parent / "home")}
    return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


if __name__ == "__main__":
    main()
