"""A small training project with a history. Its tracebacks come from really running it."""

import subprocess
import sys

FIRST = {
    "pyproject.toml": """[project]
name = "tinytrain"
version = "1.0.0"
requires-python = ">=3.9"
dependencies = ["numpy>=1.24", "transformers>=4.40,<5"]
""",
    "README.md": """# tinytrain

## Training
Run `python train.py configs/base.yaml`. A GPU makes it faster.

## Troubleshooting

### The vocabulary is empty
`ValueError: the vocabulary has no tokens after filtering` means that `min_count` is higher than any count.

### Slow first epoch
The cache is built once.
""",
    "configs/base.yaml": """batch_size: 32
learning_rate: 0.001
warmup_steps: 100
epochs: 10
min_count: 2
hidden_size: 256
num_heads: 8
dropout: 0.1
weight_decay: 0.01
scheduler: cosine
log_every: 50
""",
    "train.py": """import sys

from tinytrain.loop import fit

lines = (line.split(": ") for line in open(sys.argv[1]).read().splitlines())
config = {name: int(value) if value.isdigit() else value for name, value in lines}
fit(config, sys.argv[2:])
""",
    "tinytrain/__init__.py": "",
    "tinytrain/loop.py": """from tinytrain.schedule import warmup_factor


def fit(config, flags):
    if config["min_count"] > 50:
        raise ValueError("the vocabulary has no tokens after filtering")
    state = {"step": 1}
    if "--resume" in flags:
        restore_counters(state)
    if "--average" in flags:
        average_weights(state)
    return warmup_factor(config, state["step"])


def restore_counters(state):
    state["step"] = state["last_epoch"] * 100


def average_weights(state):
    return running_total / state["step"]
""",
    "tinytrain/schedule.py": """def warmup_factor(config, step):
    return min(1, step / config["warmup_steps"])
""",
}

# Mends --resume, and moves every line of the file.
SECOND = {
    "pyproject.toml": FIRST["pyproject.toml"].replace("1.0.0", "1.1.0"),
    "tinytrain/loop.py": '"""The training loop."""\n\n'
    + FIRST["tinytrain/loop.py"].replace('state["last_epoch"] * 100', '100 * state.get("last_epoch", 0)'),
}
CURRENT = FIRST | SECOND


def encoded(files):
    return {path: text.encode() for path, text in files.items()}


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return folder


def config_with(**changes):
    settings = dict(line.split(": ") for line in FIRST["configs/base.yaml"].splitlines()) | changes
    return "".join(f"{name}: {value}\n" for name, value in settings.items())


def traceback_of(folder, files, *flags, **changes):
    write(folder, files | {"mine.yaml": config_with(**changes)})
    command = [sys.executable, "-B", "train.py", "mine.yaml", *flags]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, env={})
    assert done.returncode == 1, done.stderr
    return done.stderr.replace(str(folder), "/srv/copy")


def report(traceback, *more):
    return "\n\n".join(["Training crashes.", f"```\n{traceback}```", *more])
