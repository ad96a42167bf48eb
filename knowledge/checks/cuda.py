"""The GPU, the driver and the toolkit against the CUDA that a run uses.

The first and last CUDA by architecture are from NVIDIA's matrix, and for 8.6 from PyTorch's
`select_compute_arch.cmake`:
https://docs.nvidia.com/datacenter/tesla/drivers/cuda-toolkit-driver-and-architecture-matrix.html
The oldest drivers: https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
TensorFlow's CUDA, up to 2.18: https://www.tensorflow.org/install/source#tested_build_configurations
"""

import re

from knowledge.checks.architectures import Card, known_cards
from knowledge.checks.case import Case, Version, version
from knowledge.checks.check import check
from knowledge.checks.torch_builds import oldest_in_wheels, read_refusal
from knowledge.checks.wording import dotted, quoted

# By the capability's major number, since code for 8.0 also runs on 8.6 and 8.9.
_FIRST_CUDA = {6: (8, 0), 7: (9, 0), 8: (11, 0), 9: (11, 8), 10: (12, 8), 11: (13, 0), 12: (12, 8)}
# Compiling for the GPU's own capability takes a later CUDA than running on it.
_FIRST_COMPILER = {(7, 5): (10, 0), (8, 6): (11, 1), (8, 9): (11, 8)}
# (major version of CUDA, the oldest capability that it supports), newest first.
_OLDEST_CAPABILITY = ((13, (7, 5)), (12, (5, 0)), (11, (3, 5)), (9, (3, 0)))
# (CUDA, the oldest driver branch that runs it), newest first.
_OLDEST_DRIVER = (
    ((13, 0), 580),
    ((12, 0), 525),
    ((11, 0), 450),
    ((10, 2), 440),
    ((10, 1), 418),
    ((10, 0), 410),
)
# (the first TensorFlow whose wheels were built with it, CUDA), newest first.
_TENSORFLOW_CUDA = (
    *(((2, 18), (12, 5)), ((2, 16), (12, 3)), ((2, 15), (12, 2)), ((2, 12), (11, 8)), ((2, 5), (11, 2))),
    *(((2, 4), (11, 0)), ((2, 1), (10, 1)), ((1, 13), (10, 0)), ((1, 5), (9, 0)), ((1, 0), (8, 0))),
)
_LAST_KNOWN_TENSORFLOW = (2, 18)
_EARLY_CUDAS = {(7, 0), (7, 5), (8, 0), (9, 0), (9, 1), (9, 2)}

_DROPPED = re.compile(
    r"Found GPU\d{1,2} (.{1,60}?) which is of cuda capability (\d)\.(\d)\.\s{1,20}PyTorch no longer supports"
)
_IGNORED = re.compile(
    r"with Cuda compute capability (\d\.\d)\. The minimum required Cuda capability is (\d\.\d)"
)
_MISSING_LIBRARY = re.compile(
    r"(?:ImportError: |Could not (?:load dynamic library|dlopen library|find) ')"
    r"(?:libcu(?:dart|blas)\.so\.(\d{1,2})\.(\d)|cu(?:dart|blas)64_([89]|1\d)(\d)\.dll)"
)
_NO_KERNEL = (
    *("no kernel image", "invalid device function", "unsupported gpu architecture", "unknown cuda arch"),
    *("gpu-architecture", "cudnn_status", "cublas_status", "launch failed", "ptx jit"),
)
_LIBRARY_FAILED = ("dll load failed", "libcu", "cudart", "cublas", "dlopen", "gemm launch failed")
_LOADED = re.compile(r"Successfully opened dynamic library (?:lib)?cudart")
_OWN_BUILD = re.compile(r"from source|compil|bazel")
_DRIVER_REFUSED = ("driver version is insufficient", "driver on your system is too old", "(35 vs. 0)")


def _installed(case: Case) -> Version | None:
    """The toolkit that the report shows or states. `nvidia-smi` tells only what the driver could run."""
    setup = case.setup
    stated = version(setup.facts.cuda)
    if stated and stated[:2] == version(setup.driver_cuda):
        stated = None
    found = version(setup.toolkit_cuda) or stated
    # Forms ask for "CUDA/cuDNN version", and some answers give only cuDNN's: there is no CUDA 7.6 or 8.1.
    return found[:2] if found and (found >= (10, 0) or found[:2] in _EARLY_CUDAS) else None


def _in_use(case: Case, signs: tuple[str, ...]) -> tuple[Version, str] | None:
    """The CUDA that the run uses, and its name in a message.

    Wheels bring their own CUDA, so an installed toolkit counts only when the error holds one of the `signs`.
    """
    if "torch" in case.stack and (build := version(case.setup.torch_cuda)):
        return build, f"CUDA {dotted(build)}, which this torch was built with"
    if (installed := _installed(case)) and case.fails_with(*signs):
        return installed, f"CUDA {dotted(installed)}"
    return None


@check(
    "gpu-too-new-for-cuda",
    "gpu-setup",
    "gpu-fault",
    "build",
    "hang",
    "numerical",
    "compile",
    topics="torch-version",
)
def gpu_too_new_for_cuda(case: Case) -> str | None:
    """Fires when the GPU's architecture came after the CUDA in use, or torch warns so.

    Keeps quiet when only the installed toolkit is old, and the error does not involve it, or when the GPU
    is only a minor version ahead, as 12.1 is of 12.0.
    """
    # torch also warns of 12.1 against 12.0, which works.
    if (refusal := read_refusal(case.report.text)) and refusal.card[0] > refusal.newest[0]:
        first = _FIRST_CUDA.get(refusal.card[0])
        return (
            f"The GPU has compute capability {dotted(refusal.card)}, and this torch has kernels only up to "
            f"{dotted(refusal.newest)}. Install a newer torch"
            + (f", built with CUDA {dotted(first)} or later." if first else ".")
        )
    cards = known_cards(case.setup)
    if not cards or not (first := _FIRST_CUDA.get(cards[0].capability[0])):
        return None
    cuda = _in_use(case, _NO_KERNEL)
    if not cuda or cuda[0] >= first:
        return None
    advised = _FIRST_COMPILER.get(cards[0].capability, first)
    return f"The {cards[0]} is too new for {cuda[1]}. Use a build for CUDA {dotted(advised)} or later."


@check("gpu-too-old-for-build", "gpu-setup", "gpu-fault", "build", "native-crash", topics="torch-version")
def gpu_too_old_for_build(case: Case) -> str | None:
    """Fires when the CUDA in use has dropped the architecture; or torch's wheels have, and a kernel is
    missing; or torch or TensorFlow warns so.

    Keeps quiet when only the installed toolkit is new, and the error does not involve it.
    """
    remedy = "Use a newer GPU, or an older build that still supports this one."
    if "torch" in case.stack and (dropped := _DROPPED.search(case.report.text)):
        card = Card(dropped[1], (int(dropped[2]), int(dropped[3])))
        return f"This torch no longer supports the {card}. {remedy}"
    if (refusal := read_refusal(case.report.text)) and refusal.card < refusal.oldest:
        has, needs = dotted(refusal.card), dotted(refusal.oldest)
        return f"The GPU has compute capability {has}, and this torch needs {needs}. {remedy}"
    if "tensorflow" in case.stack and (ignored := _IGNORED.search(case.report.text)):
        return f"A GPU has compute capability {ignored[1]}, and this TensorFlow needs {ignored[2]}. {remedy}"
    cards = known_cards(case.setup)
    if not cards:
        return None
    if cuda := _in_use(case, _NO_KERNEL):
        oldest = next((capability for major, capability in _OLDEST_CAPABILITY if cuda[0][0] >= major), (0, 0))
        if cards[-1].capability < oldest:
            return f"The {cards[-1]} is too old for {cuda[1]}. {remedy}"
    # A home-made build can have the version of a wheel, so the error must show that kernels are missing.
    if (release := case.release("torch")) and case.fails_with("no kernel image"):
        build = version(case.setup.torch_cuda) or ()
        if cards[-1].capability < oldest_in_wheels(release, build):
            wheels = f"torch {dotted(release)}" + (f" for CUDA {dotted(build)}" if build else "")
            return f"The wheels of {wheels} have no kernels for the {cards[-1]}. {remedy}"
    return None


@check("driver-too-old", "gpu-setup", "gpu-fault", "distributed", "native-crash", topics="gpu-driver")
def driver_too_old(case: Case) -> str | None:
    """Fires when the driver is older than the CUDA in use needs.

    Keeps quiet when the report shows that CUDA works all the same.
    """
    driver = case.setup.driver
    if not driver or not (cuda := _in_use(case, _DRIVER_REFUSED)):
        return None
    needed = next((branch for first, branch in _OLDEST_DRIVER if cuda[0] >= first), 0)
    # Containers can bring a forward-compatibility package, with which an older driver does work.
    if int(driver.partition(".")[0]) >= needed or "CUDA available: True" in case.report.text:
        return None
    return (
        f"Driver {quoted(driver)} is too old for {cuda[1]}. "
        f"Update it to {needed} or later, or use a build for an older CUDA."
    )


@check("toolkit-torch-mismatch", "build")
def toolkit_torch_mismatch(case: Case) -> str | None:
    """Fires when a build fails, and the toolkit and torch differ in CUDA's major version."""
    toolkit, build = version(case.setup.toolkit_cuda), version(case.setup.torch_cuda)
    # The toolkit matters only when something is compiled.
    if not toolkit or not build or toolkit[0] == build[0]:
        return None
    if not case.fails_with("nvcc", "ninja", "building extension", "cuda version", "building wheel"):
        return None
    return (
        f"Extensions are compiled with the CUDA {dotted(toolkit)} toolkit, but torch was built with CUDA "
        f"{dotted(build)}. Install toolkit {dotted(build)} and point `CUDA_HOME` at it."
    )


@check("tensorflow-cuda-mismatch", "gpu-setup", "dependency", "gpu-fault", topics="cuda-library")
def tensorflow_cuda_mismatch(case: Case) -> str | None:
    """Fires when TensorFlow misses its CUDA libraries, and another CUDA is installed.

    Keeps quiet when the version is only the driver's limit from `nvidia-smi`, or the run fails for another
    reason.
    """
    if "tensorflow" not in case.stack or not (installed := _installed(case)):
        return None
    # TensorFlow also remarks on missing libraries in runs that need no GPU and fail for another reason.
    root = case.report.root.message.lower() if case.report.root else ""
    if not any(sign in root for sign in _LIBRARY_FAILED) and "Cannot dlopen some GPU" not in case.report.text:
        return None
    # The name of the missing library is right for conda's and home-made builds too, unlike the table.
    missing = _MISSING_LIBRARY.search(case.report.text)
    wanted = tuple(int(part) for part in missing.groups() if part) if missing else _tensorflow_cuda(case)
    # From CUDA 11 on, the libraries of one major version stand in for each other.
    if not wanted or wanted == installed or wanted[0] == installed[0] >= 11:
        return None
    needed = dotted(wanted) if wanted[0] < 11 else f"{wanted[0]}.x"
    return (
        f"This TensorFlow needs CUDA {needed}, but the report shows CUDA {dotted(installed)}. "
        "Install the CUDA that it needs, or a TensorFlow built for yours."
    )


def _tensorflow_cuda(case: Case) -> Version | None:
    """The CUDA that the official wheels of the stated version need, if the run may have missed it."""
    release = case.release("tensorflow")
    if not release or release[:2] > _LAST_KNOWN_TENSORFLOW:
        return None
    if _OWN_BUILD.search(case.words) or case.fails_with("bazel", "configuration error"):
        return None
    # The libraries were loaded if the log says so, or if cuBLAS itself reports the error.
    if _LOADED.search(case.report.text) or case.fails_with("cublas_status", "gemm launch failed"):
        return None
    # On Windows, only the package tensorflow-gpu of version 1 fails to import without CUDA.
    if case.fails_with("dll load failed") and (release >= (2, 1) or "tensorflow-gpu" not in case.words):
        return None
    return next((cuda for first, cuda in _TENSORFLOW_CUDA if release >= first), None)
