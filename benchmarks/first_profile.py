"""Real libraries: `profile init`, at most two edited lines, and `profile try` reaches a training step.

    python benchmarks/first_profile.py [--folder DIR] [--environment VENV] [LIBRARY]...

Needs PyPI, bubblewrap and the `test` extra's torch, and no GPU. Each library's source archive is drafted as
published, and tried in the sandbox with the drafted set-up step. The data and the model are tiny and made
here, since a job has no network. The edited lines are counted from a diff of the draft, and printed.
"""

import difflib
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

import click
from unearth import PackageFinder
from unearth.preparer import download_link

MOST_EDITED_LINES = 2
# The runner's environment has these on top of this one. The set-up step adds what else a library requires.
ENVIRONMENT = (
    *("torch==2.13.0", "accelerate==1.16.0", "datasets==5.2.0", "transformers==5.27.1", "lightning==2.6.6"),
    *("hydra-core==1.3.8", "jsonargparse[signatures]==4.55.0", "maxwell", "wandb"),
)


@dataclass(frozen=True)
class Library:
    name: str
    version: str
    # What the maintainer replaces in the draft, and by what. TINY is the folder of the tiny data.
    edits: dict[str, str]
    # What it prints only after an optimiser's step.
    trained: str


LIBRARIES = (
    Library(
        "trl",
        "1.10.0",
        {
            '"trl.scripts.sft"': '"trl.scripts.sft", "--model_name_or_path", "data/model", '
            '"--dataset_name", "data/texts"',
            '# mounts = [{ path = "/data/sets"': 'mounts = [{ path = "TINY"',
        },
        r"'train_loss': '?\d",
    ),
    # The draft trains as it is, for 25,000 steps.
    Library("sheeprl", "0.8.4", {'"exp=a2c"': '"exp=a2c", "algo.total_steps=200"'}, r"Test - Reward: \d"),
    Library(
        "yoyodyne",
        "0.5.27",
        {
            '"fit"': '"fit", "--model", "yoyodyne.models.SoftAttentionGRUModel", '
            '"--model.source_encoder", "yoyodyne.models.modules.GRUEncoder", "--data.model_dir", "out", '
            '"--data.train", "words.tsv", "--data.val", "words.tsv", "--trainer.max_epochs", "1"',
            # It requires torchvision and torchaudio, never imports them, and would get CUDA builds from PyPI.
            '"-e", "."': '"--no-deps", "-e", "."',
        },
        r"`max_epochs=1` reached",
    ),
)
_WORDS = ("cat", "dog", "bird", "fish", "runs", "sleeps", "eats", "sings")
_TINY_MODEL = f"""
import sys, tokenizers, transformers
words = {{word: number for number, word in enumerate(("<eos>", "<unk>", *{_WORDS}))}}
tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel(words, "<unk>"))
tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<eos>")
wrapped.save_pretrained(sys.argv[1])
config = transformers.LlamaConfig(
    vocab_size=len(words), hidden_size=16, intermediate_size=32, num_hidden_layers=1, num_attention_heads=2
)
transformers.LlamaForCausalLM(config).save_pretrained(sys.argv[1])
"""


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice([library.name for library in LIBRARIES]))
@click.option(
    "--folder", type=click.Path(file_okay=False, path_type=Path), help="Keep the files and logs here."
)
@click.option("--environment", type=click.Path(path_type=Path), help="A virtual environment to use or make.")
def main(names: tuple[str, ...], folder: Path | None, environment: Path | None) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        root = (folder or Path(temporary)).resolve()
        root.mkdir(parents=True, exist_ok=True)
        _prepare(root, (environment or root / "environment").resolve())
        results = [_measure(library, root) for library in LIBRARIES if library.name in names or not names]
    print(f"{sum(results)} of {len(results)} trained with at most {MOST_EDITED_LINES} edited lines")
    sys.exit(not all(results))


def _prepare(root: Path, environment: Path) -> None:
    """The runner's environment and config, and the tiny data."""
    python, ours = environment / "bin/python", Path(sysconfig.get_path("purelib")).resolve()
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        (next(environment.glob("lib/*/site-packages")) / "below.pth").write_text(str(ours))
    subprocess.run([python, "-m", "pip", "install", "--quiet", *ENVIRONMENT], check=True)
    if not (root / "tiny/model").exists():
        subprocess.run([python, "-c", _TINY_MODEL, root / "tiny/model"], check=True)
    (root / "tiny/texts").mkdir(exist_ok=True)
    texts = (json.dumps({"text": f"{who} {does}"}) for who in _WORDS[:4] for does in _WORDS[4:])
    (root / "tiny/texts/train.jsonl").write_text("\n".join(texts))
    index = [name for name in ("PIP_INDEX_URL", "PIP_CERT") if name in os.environ]
    lines = [f'folder = "{root}/runner"', f'environments.default = "{environment}"']
    lines += [f'system_folders = ["{ours}"]', 'set_variables.OMP_NUM_THREADS = "1"']
    lines += [f"set_variables.{name} = {json.dumps(os.environ[name])}" for name in index]
    (root / "runner.toml").write_text("\n".join(lines))


def _measure(library: Library, root: Path) -> bool:
    source = _source(library, root)
    (source / "words.tsv").write_text("".join(f"{word}\t{word[::-1]}\n" for word in _WORDS))
    _profile(source, "init", "--write").check_returncode()
    path = source / ".github/trainmedic.toml"
    edited = draft = path.read_text()
    for old, new in library.edits.items():
        if draft.count(old) != 1:
            raise click.ClickException(f"The draft for {library.name} does not hold {old} once:\n{draft}")
        edited = edited.replace(old, new.replace("TINY", str(root / "tiny")))
    path.write_text(edited)
    changes = [line for line in difflib.ndiff(draft.split("\n"), edited.split("\n")) if line[0] in "+-"]
    count = max(sum(line[0] == sign for line in changes) for sign in "+-")
    tried = _profile(source, "try", "--trust", "--config", str(root / "runner.toml"))
    (root / f"{library.name}.log").write_text(tried.stdout)
    step = re.search(f"[^\r\n]*{library.trained}[^\r\n]*", tried.stdout)
    print(f"{library.name} {library.version}: {count} edited lines, exit code {tried.returncode}")
    print(
        *changes, step[0] if step else f"NO TRAINING STEP\n{tried.stdout[-3000:]}", "", sep="\n", flush=True
    )
    return bool(step) and tried.returncode == 0 and count <= MOST_EDITED_LINES


def _source(library: Library, root: Path) -> Path:
    finder = PackageFinder(index_urls=[*filter(None, [os.environ.get("PIP_INDEX_URL")])], no_binary=[":all:"])
    if not (found := finder.find_best_match(f"{library.name}=={library.version}").best):
        raise click.ClickException(f"The package index has no source of {library.name} {library.version}.")
    source = root / f"{library.name}-{library.version}"
    shutil.rmtree(source, ignore_errors=True)
    with tarfile.open(download_link(finder.session, found.link, root, found.link.hash_option)) as archive:
        archive.extractall(root, filter="data")
    return source


def _profile(source: Path, *words: str) -> "subprocess.CompletedProcess[str]":
    command = [sys.executable, "-m", "bot", "profile", *words, "--project", str(source)]
    variables = os.environ | {"TRAINMEDIC_HOME": str(source.parent / "home")}
    return subprocess.run(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


if __name__ == "__main__":
    main()
