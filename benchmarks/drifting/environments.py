"""One release of a library, installed with the dependencies of its day, and what scripts do in it."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property
from importlib import metadata
from pathlib import Path

import click

from knowledge.releases.environment import allows
from knowledge.releases.release import Release

# These use the benchmark's own torch, and so its Python. With each, what its users install beside it.
ON_TORCH = {
    "accelerate": (),
    "diffusers": ("transformers", "accelerate"),
    "lightning": (),
    "peft": (),
    "pytorch-lightning": (),
    "torchmetrics": (),
    "transformers": ("accelerate", "pillow"),
    "trl": ("rich",),
}
# The day from which the usual dependencies have wheels for each Python, the newest first.
_PYTHONS = {
    "3.13": "2025-06-01",
    "3.12": "2024-06-01",
    "3.11": "2023-02-01",
    "3.10": "2022-06-01",
    "3.9": "2021-06-01",
    "3.8": "2021-01-01",
}
_TORCH = ("torch", "filelock", "fsspec", "jinja2", "markupsafe", "mpmath", "networkx", "sympy")
# Today's torch does not import with an old one.
_TYPING = "typing-extensions"
_HUGE = ("torch", "torchvision", "torchaudio", "triton", "tensorflow", "jaxlib")
_FORKING = Path(__file__).with_name("forking.py")


@dataclass(frozen=True)
class Script:
    text: str
    # Modules that it uses, to be imported once for all scripts.
    imports: tuple[str, ...] = ()
    # The path and the text of each file beside it.
    files: tuple[tuple[str, str], ...] = ()

    @property
    def key(self) -> str:
        return hashlib.sha256(repr((self.text, self.files)).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Outcome:
    # As "TypeError: ...". Empty if the script ran to its end.
    error: str = ""
    # Of the script. 0 if it did not fail there, but hung or could not be started.
    line: int = 0
    traceback: str = ""

    @property
    def summary(self) -> str:
        return " ".join(self.error.split())[:200] or "no error"


def python_for(library: str, release: Release) -> str | None:
    """None for a release that is too old for any of them."""
    own = "{}.{}".format(*sys.version_info)
    for python, day in _PYTHONS.items():
        fits = release.published >= day and allows(release.requires.get("python", ""), f"{python}.0")
        if fits and (python == own or library not in ON_TORCH):
            return python
    return None


class Environment:
    """It is installed when first used. That, and each script's outcome, is kept in `root`."""

    def __init__(self, root: Path, library: str, package: str, release: Release) -> None:
        self.library, self.release, self.python = library, release, python_for(library, release)
        self._root, self._package = root, package
        self._home = root / f"{library}-{release.version}"
        self._site = self._home / "lib" / f"python{self.python}" / "site-packages"

    def __str__(self) -> str:
        return f"{self.library} {self.release.version}"

    def run(self, scripts: Sequence[Script]) -> list[Outcome]:
        if self._refusal:
            return [Outcome(f"{self} does not install: {self._refusal}")] * len(scripts)
        importing = Script(f"import {self._package}\n", (self._package,))
        path = self._home / "outcomes.json"
        known = json.loads(path.read_text()) if path.exists() else {}
        is_broken = known.get(importing.key, {}).get("error")
        if not is_broken and (new := {one.key: one for one in (importing, *scripts) if one.key not in known}):
            known |= self._forked(new)
            path.write_text(json.dumps(known))
        if error := known[importing.key]["error"]:
            return [Outcome(f"{self} does not import: {error}")] * len(scripts)
        return [Outcome(**known[script.key]) for script in scripts]

    @cached_property
    def _refusal(self) -> str:
        """Why it cannot be installed. Empty once it is."""
        if not self.python:
            return "it is too old for these Pythons"
        record = self._home / "refusal.txt"
        if not record.exists():
            shutil.rmtree(self._home, ignore_errors=True)
            self._home.mkdir(parents=True)
            record.write_text(self._install())
        return record.read_text()

    def _install(self) -> str:
        on_torch = self.library in ON_TORCH
        wanted = [f"{self.library}=={self.release.version}", "setuptools", *ON_TORCH.get(self.library, ())]
        (self._home / "wanted.txt").write_text("\n".join(wanted))
        (self._home / "excluded.txt").write_text("\n".join((*_HUGE, _TYPING) if on_torch else _HUGE))
        day = date.fromisoformat(self.release.published) + timedelta(days=2)
        common = ("--quiet", "--python", _interpreter(self.python), "--only-binary", ":all:")
        options = ("--excludes", "excluded.txt", "--exclude-newer", str(day), "--no-annotate", "--no-header")
        pins = _uv("pip", "compile", "wanted.txt", *options, *common, folder=self._home)
        if pins.returncode and "No solution found" in pins.stderr:
            return " ".join(pins.stderr.split())
        if huge := re.search(r"^(?:nvidia|cuda|tensorflow)\S*", pins.stdout, re.MULTILINE):
            return f"it needs {huge[0]}"
        into = ("--no-deps", "--target", str(self._site))
        done = pins if pins.returncode else _uv("pip", "install", *into, *common, *pins.stdout.split())
        if done.returncode:
            raise click.ClickException(f"uv could not install {self}:\n{done.stderr[-2000:]}")
        return ""

    def _forked(self, scripts: dict[str, Script]) -> dict[str, dict[str, object]]:
        sites = [self._site, *([_torch_alone(self._root)] if self.library in ON_TORCH else [])]
        with tempfile.TemporaryDirectory() as temporary:
            work = Path(temporary).resolve()
            for key, script in scripts.items():
                for name, text in (("train.py", script.text), *script.files):
                    (work / key / name).parent.mkdir(parents=True, exist_ok=True)
                    (work / key / name).write_text(text)
            jobs = [{"folder": str(work / key), "imports": one.imports} for key, one in scripts.items()]
            (work / "jobs.json").write_text(json.dumps(jobs))
            variables = {
                "PATH": os.defpath,
                "HOME": str(work),
                "HF_HUB_OFFLINE": "1",
                "MPLBACKEND": "agg",
                "OMP_NUM_THREADS": "1",
                "PYTHONPYCACHEPREFIX": str(self._root / "bytecode"),
                "PYTHONUTF8": "1",
            }
            command = [_interpreter(self.python), "-S", _FORKING, "jobs.json", *sites]
            subprocess.run(command, cwd=work, env=variables, input=b"", capture_output=True, timeout=900)
            return {key: self._outcome(work / key) for key in scripts}

    def _outcome(self, folder: Path) -> dict[str, object]:
        """The cache's paths name the release, which would give it away."""
        if not (folder / "outcome.json").exists():
            return {"error": "it hung or crashed"}
        text = (folder / "outcome.json").read_text().replace(str(folder), "/home/user/project")
        for home in (self._home, self._root / "torch"):
            text = text.replace(f"{home}/", "/home/user/venv/")
        return json.loads(text)


@cache
def _torch_alone(root: Path) -> Path:
    """Links to torch and what it needs. An old library would find our other packages, and fail on them."""
    site = root / "torch" / "lib" / "site-packages"
    site.mkdir(parents=True, exist_ok=True)
    for distribution in map(metadata.distribution, (*_TORCH, _TYPING)):
        for name in {file.parts[0] for file in distribution.files or ()} - {"..", "__pycache__"}:
            (site / name).unlink(missing_ok=True)
            (site / name).symlink_to(Path(str(distribution.locate_file(name))).resolve())
    return site


@cache
def _interpreter(python: str) -> str:
    if sys.version.startswith(f"{python}."):
        return sys.executable
    found = _uv("python", "find", "--system", "--no-project", python)
    if found.returncode:
        raise click.ClickException(f"Python {python} was not found. Put it on PATH.")
    return found.stdout.strip()


def _uv(*arguments: str, folder: Path | None = None) -> subprocess.CompletedProcess[str]:
    if not shutil.which("uv"):
        raise click.ClickException("uv was not found. Install it, and put it on PATH.")
    command = ["uv", "--no-python-downloads", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)
