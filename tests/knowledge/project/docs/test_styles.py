"""Four small projects whose docs are written in unlike styles, each with hits and near misses."""

import pytest

from classifier.reading import read_report
from knowledge.project.docs.finding import Docs
from knowledge.project.snapshot import Snapshot

README = """# Otter
Otter segments river photographs. It skips empty masks and checks the class count of every dataset.

## Usage
Run `python train.py --num_classes 4`. Set `tile_overlap` to blend the tiles.

## Common problems
- **Training stops with a KeyError.** A `KeyError` for `mask_path` means that the index is of the old format.
- **Tiles.** The image height must be divisible by the tile size, or training stops. Pad the images.
- **cuDNN.** `CUDNN_STATUS_NOT_SUPPORTED` comes from very large tiles.
- **OpenCV on a server.** Without a display, `libGL.so.1` is missing. Use the headless build.
- **Memory.** Running out of GPU memory is cured by a smaller `batch_size`.
- **Windows: training freezes.** Set `workers: 0`.
"""
FAQ = """# Questions

## Why does training stop with StaleCacheError?
The features were made by another version. Delete them.

## It says that my vocabulary and checkpoint sizes differ
Build the vocabulary again from the same corpus.

## Can I resume from a checkpoint?
Yes, pass `--resume`. If the optimizer's state is missing, it starts afresh.

## What does "sequence longer than max_positions" mean?
Cut the sentences.

## Training hangs at the end of the first epoch
Every rank needs the same number of batches.

## CUDA Error: Illegal Memory Access Encountered
Turn off the fused kernels.

## I get an error about `pad_token_id`
Your tokenizer has none. Add one.

## Why can't sentencepiece be imported?
It is an optional extra.
"""
RST = """Troubleshooting
===============

Errors while loading data
-------------------------

``OSError: Unable to open file (file signature not found)``
    The download was cut short.

``BadZipFile``
    The same, for archives.

Workers die
-----------

In a container, the loader's workers run out of shared memory. Start it with ``--shm-size 8g``.

The solver gives up
-------------------

The Cholesky factorization fails when the kernel matrix is not positive definite. Raise ``jitter``.

Segmentation fault when importing open3d
----------------------------------------

Import it before torch.

Unknown atoms
-------------

::

    File "heron/species.py", line 40, in atom_number
    IndexError: list index out of range

Add the element to the table.
"""
TABLE = """# Running Vole

## Errors and fixes

| Symptom | Fix |
| --- | --- |
| Out of memory | Halve `rollout_length` |
| Loss is NaN | Clip the rewards |
| `Environment ... doesn't exist` | Register it first |
| `GLFWError` | Set `MUJOCO_GL=egl` |
| Replay buffer holds fewer samples than the batch | Raise `warmup_steps` |
| Observation wrappers | Keep the action space as it is |

## Plotting
The dashboard shows a mismatch of the expected reward in red.
"""
DASHBOARD = "# Grafana\n## Troubleshooting\n### Connection refused\nStart the exporter.\n"
PROJECTS = {
    "otter": {"README.md": README},
    "lark": {"docs/faq.md": FAQ},
    "heron": {"docs/troubleshooting.rst": RST},
    "vole": {"docs/running.md": TABLE, "docs/integrations/grafana.md": DASHBOARD},
}
OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
NO_LIBRARY = "ImportError: {}: cannot open shared object file: No such file or directory"
ILLEGAL = (
    "RuntimeError: CUDA error: an illegal {} was encountered\nCUDA kernel errors might be reported later"
)
REFUSED = "ConnectionRefusedError: [Errno 111] Connection refused"


def heading(project, kind, error, title="Training fails", function="main"):
    trace = f'Traceback (most recent call last):\n  File "train.py", line 3, in {function}\n    go()\n'
    body = f"```\n{trace}{error}\n```" if error else "Nothing is printed."
    section = Docs(Snapshot(PROJECTS[project], project)).section_for(read_report(title, body), kind)
    return section and section.heading


@pytest.mark.parametrize(
    ("project", "kind", "error", "start"),
    [
        ("otter", "data", "KeyError: 'mask_path'", "Training stops"),
        ("otter", "shape", "ValueError: image height 1001 is not divisible by tile size 64", "Tiles"),
        ("otter", "gpu-fault", "RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. See above.", "cuDNN"),
        ("otter", "dependency", NO_LIBRARY.format("libGL.so.1"), "OpenCV"),
        ("otter", "gpu-oom", OOM, "Memory"),
        ("lark", "data", "lark.cache.StaleCacheError: 3f2a != 99c1", "Why does training stop"),
        (
            "lark",
            "checkpoint",
            "ValueError: vocabulary size 800 differs from the checkpoint's 900",
            "It says",
        ),
        (
            "lark",
            "data",
            "ValueError: sequence of 1400 tokens is longer than max_positions=1024",
            "What does",
        ),
        ("lark", "gpu-fault", ILLEGAL.format("memory access"), "CUDA Error"),
        ("lark", "config", "ValueError: pad_token_id has to be defined for batching", "I get an error"),
        ("lark", "dependency", "ModuleNotFoundError: No module named 'sentencepiece'", "Why can't"),
        ("heron", "data", "OSError: Unable to synchronously open file (file signature not found)", "Errors"),
        ("heron", "data", "zipfile.BadZipFile: File is not a zip file", "Errors"),
        (
            "heron",
            "worker",
            "RuntimeError: DataLoader worker (pid 7) is killed by signal: Bus error.",
            "Work",
        ),
        ("heron", "numerical", "LinAlgError: Cholesky failed: matrix is not positive-definite", "The solver"),
        ("vole", "gpu-oom", OOM, "Errors and fixes"),
        ("vole", "numerical", "FloatingPointError: loss is nan at step 40", "Errors and fixes"),
        ("vole", "config", "gym.error.NameNotFound: Environment Maze doesn't exist.", "Errors and fixes"),
        ("vole", "dependency", "glfw.GLFWError: (65544) X11: no display", "Errors and fixes"),
        ("vole", "config", "ValueError: replay buffer holds 12 samples, batch needs 256", "Errors and fixes"),
    ],
)
def test_a_section_that_rewords_the_error_or_names_its_identifier_is_linked(project, kind, error, start):
    assert (heading(project, kind, error) or "").startswith(start)


@pytest.mark.parametrize(
    ("project", "kind", "error"),
    [
        ("otter", "data", "KeyError: 'image_path'"),
        ("otter", "code", "NameError: name 'mask_path' is not defined"),
        ("otter", "config", "ValueError: tile size must be positive"),
        ("otter", "config", "ValueError: tile_overlap must be below 1"),
        ("otter", "config", "ValueError: batch_size should be a positive integer value"),
        ("otter", "data", "ValueError: dataset has empty masks"),
        ("otter", "gpu-fault", "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"),
        ("otter", "dependency", NO_LIBRARY.format("libcudart.so.12")),
        ("otter", "host-oom", "MemoryError"),
        ("lark", "checkpoint", "RuntimeError: checkpoint is truncated"),
        ("lark", "data", "ValueError: vocabulary is empty"),
        ("lark", "gpu-fault", ILLEGAL.format("instruction")),
        ("lark", "dependency", "ModuleNotFoundError: No module named 'tokenizer'"),
        ("heron", "storage", "OSError: Unable to open file (unable to lock file, errno = 11)"),
        ("heron", "shape", "RuntimeError: kernel matrix must be square"),
        ("heron", "native-crash", "Segmentation fault (core dumped)"),
        ("heron", "index", "IndexError: list index out of range"),
        ("vole", "shape", "ValueError: observation does not fit the replay buffer"),
        ("vole", "config", "ValueError: rollout_length must divide the horizon"),
        ("vole", "network", REFUSED),
    ],
)
def test_a_near_miss_is_not_linked(project, kind, error):
    assert heading(project, kind, error) is None


@pytest.mark.parametrize(
    ("project", "kind", "error", "fitting", "other"),
    [
        ("otter", "hang", "", "Stuck on Windows 11", "Stuck on Ubuntu"),
        ("lark", "hang", "", "Stuck after the first epoch ends", "Stuck while reading the corpus"),
        ("heron", "native-crash", "Segmentation fault", "Crash on import of open3d", "Crash on import"),
        ("vole", "network", REFUSED, "Grafana shows nothing", "The download fails"),
    ],
)
def test_a_trouble_with_many_causes_needs_the_sections_circumstances(project, kind, error, fitting, other):
    assert heading(project, kind, error, fitting)
    assert heading(project, kind, error, other) is None


def test_a_commonplace_message_is_linked_in_the_place_that_the_section_shows():
    error = "IndexError: list index out of range"
    assert heading("heron", "index", error, function="atom_number") == "Unknown atoms"
