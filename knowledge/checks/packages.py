"""Versions of packages that do not go together.

TensorFlow on Windows: https://www.tensorflow.org/install/pip
torchvision by torch: https://github.com/pytorch/vision#installation, and from 0.29 its wheels' requirements.
The first releases for NumPy 2: the release notes of SciPy 1.13.0, pandas 2.2.2 and scikit-learn 1.4.2; for
torch, https://github.com/pytorch/vision/issues/8460 and https://github.com/pytorch/pytorch/issues/131668
"""

from classifier.lazy_regex import lazy_regex
from knowledge.checks.case import Case, Version
from knowledge.checks.check import check
from knowledge.checks.wording import dotted

# torchvision's minor version is torch's plus this, by torch's major version.
_TORCHVISION_OFFSET = {1: 1, 2: 15}
_TORCH_IN_TABLE = ((1, 4), (2, 13))
# The first torchvision that is tied to no one torch. It runs with any after those of the table.
_UNTIED_TORCHVISION = (0, 29)
_FIRST_FOR_NUMPY_2 = {"torch": (2, 3), "scipy": (1, 13), "pandas": (2, 2, 2), "scikit-learn": (1, 4, 2)}
_FIRST_FOR_NUMPY_2_ON_WINDOWS = _FIRST_FOR_NUMPY_2 | {"torch": (2, 4, 1)}
_BUILT_FOR_NUMPY_1 = lazy_regex(
    r"compiled using NumPy 1\.x cannot be run in\s{1,9}NumPy (2\.\d{1,2}\.\d{1,2})"
)
_NO_GPU = lazy_regex(
    r"(?:not|n't|unable to) (?:find|detect|recogni[sz]e|see|us)\w{0,3} (?:\w{1,9} ){0,2}gpu"
    r"|gpus? (?:is |are )?not (?:being )?(?:found|detected|recogni[sz]ed|available|used)"
    r"|\bno gpu (?:\w{1,9} )?(?:found|detected|available)|gpus available:\s{1,3}0"
)


@check(
    "torchvision-mismatch", "dependency", "native-crash", "gpu-setup", "build", topics="torchvision-version"
)
def torchvision_mismatch(case: Case) -> str | None:
    """Fires when torchvision belongs to another minor version of torch. After torch 2.13, any from 0.29 on
    fits.

    Keeps quiet when torch is before 1.4 or after version 2.
    """
    torch, vision = case.release("torch"), case.release("torchvision")
    # Before 0.3 torchvision was plain Python, and ran with any torch.
    if not torch or not vision or not _TORCH_IN_TABLE[0] <= torch < (3,) or not (0, 3) <= vision < (1,):
        return None
    if torch[:2] > _TORCH_IN_TABLE[1]:
        fits, needed = vision >= _UNTIED_TORCHVISION, f"{dotted(_UNTIED_TORCHVISION)} or later"
    else:
        paired = (0, torch[1] + _TORCHVISION_OFFSET[torch[0]])
        fits, needed = vision[:2] == paired, dotted(paired)
    if fits:
        return None
    return (
        f"torchvision {dotted(vision)} was not built for torch {dotted(torch)}, which goes with torchvision "
        f"{needed}. Install the two together, in one command."
    )


@check("numpy2-old-wheels", "dependency", "native-crash", "dtype", "code", topics="numpy-version")
def numpy2_old_wheels(case: Case) -> str | None:
    """Fires when NumPy 2 is installed beside an older torch, SciPy, pandas or scikit-learn, or NumPy warns
    so. torch needs 2.3, and 2.4.1 on Windows.
    """
    numpy = case.release("numpy")
    if numpy and numpy[0] == 2:
        system = "linux" if "wsl" in case.stack else case.setup.facts.os
        for package, on_windows in _FIRST_FOR_NUMPY_2_ON_WINDOWS.items():
            first = on_windows if system == "windows" else _FIRST_FOR_NUMPY_2[package]
            if (release := case.release(package)) and _is_before(release, first):
                aside = "" if system or first == on_windows else f" ({dotted(on_windows)} on Windows)"
                return (
                    f"{package} {dotted(release)} was built for NumPy 1, but you have {dotted(numpy)}. "
                    f'Run `pip install "numpy<2"`, or upgrade {package} to {dotted(first)} or later{aside}.'
                )
    if match := _BUILT_FOR_NUMPY_1.search(case.report.text):
        return (
            f"A module that was built for NumPy 1 is loaded under NumPy {match[1]}. "
            'Run `pip install "numpy<2"`, or upgrade that module.'
        )
    return None


def _is_before(release: Version, first: Version) -> bool:
    """False for "2.2" against 2.2.2, since the part that decides is not stated."""
    return release < first[: len(release)]


@check("tensorflow-windows-gpu", "gpu-setup")
def tensorflow_windows_gpu(case: Case) -> str | None:
    """Fires when TensorFlow 2.11 or later finds no GPU on native Windows.

    Keeps quiet when it runs under WSL.
    """
    release = case.release("tensorflow")
    if not release or release < (2, 11) or case.setup.facts.os != "windows" or case.stack & {"wsl", "torch"}:
        return None
    if not _NO_GPU.search(f"{case.words}\n{case.failure}"):
        return None
    return (
        f"TensorFlow {dotted(release)} cannot use a GPU on native Windows: 2.10 was the last that could. "
        "Run it under WSL 2, or install 2.10."
    )
