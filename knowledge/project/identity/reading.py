"""What a project calls itself, and which version its files say that it is."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from packaging.utils import canonicalize_name

from knowledge.project.identity.literals import read_ini, read_setup_call, read_toml, value_at
from knowledge.project.snapshot import Snapshot

# Where packaging files and import packages stand: "src/pkg/", "python/pyproject.toml".
HOMES = ("", "src/", "python/", "lib/")

# A folder of this name is somebody else's library, or a copy of it, unless the project has the name too.
LIBRARIES = frozenset(
    re.findall(
        r"\w+",
        """torch torchvision torchaudio torchtext pytorch tensorflow tensorflow_core keras jax flax
        mxnet paddle caffe caffe2 numpy scipy pandas sklearn transformers datasets accelerate peft
        trl diffusers tokenizers timm deepspeed megatron fairseq apex lightning pytorch_lightning
        mmcv mmdet mmseg mmengine detectron2 ultralytics ray vllm triton xformers horovod onnx hydra
        omegaconf gym wandb pycocotools clip evaluate tensorboard yaml cv2 pil""",
    )
)
# Names that any project's folders have.
GENERIC = frozenset(
    re.findall(
        r"\w+",
        """api app apps assets base benchmark benchmarks bin build cfg cli code common conf config
        configs core data dataloader dataloaders dataset demo demos deploy doc docs engine env envs
        eval evaluation example examples experiments extensions external helpers inference layers
        lib libs loss losses main metrics misc model modeling models module modules net nets network
        networks nn notebooks ops optim options project python recipes repo research run script
        scripts server setup source src tasks test testing tests third_party tool tools train
        trainer trainers training tutorials util utilities utils vendor version web work workspace""",
    )
)

_NAME = re.compile(r"[A-Za-z][\w.-]{1,60}", re.ASCII)
_NUMBER = re.compile(r"v?\d{1,4}\.\d[\w.+-]{0,30}", re.ASCII)
_ASSIGNED = re.compile(
    r"^(?:__version__|VERSION|version)(?: ?: ?\w{1,9})? {0,9}= {0,9}(?:\w{1,20} = )?"
    r"['\"]([^'\"\n]{1,40})['\"][ \t]{0,40}(?:#|$)",
    re.MULTILINE,
)
_VERSION_MODULES = ("__init__.py", "version.py", "_version.py", "__version__.py", "__about__.py")
_VERSION_FILES = ("VERSION", "VERSION.txt", "version.txt")


@dataclass(frozen=True)
class Packaging:
    """The packaging files of the root, or of the folder that stands in for it."""

    home: str
    pyproject: dict[str, Any]
    setup_cfg: dict[str, Any]
    setup_py: dict[str, object]

    def declared(self, key: str) -> Iterator[str]:
        values = (
            value_at(self.pyproject, "project", key),
            value_at(self.pyproject, "tool", "poetry", key),
            value_at(self.setup_cfg, "metadata", key),
            self.setup_py.get(key),
        )
        return (value.strip() for value in values if isinstance(value, str))


@dataclass(frozen=True)
class Identity:
    # Normalised as on PyPI, the most official first.
    names: tuple[str, ...]
    # The top-level packages and modules that an installed copy has, in lower case.
    packages: frozenset[str]
    # The folder of each of those that the repository has: {"pkg": "src/pkg/"}.
    folders: Mapping[str, str]
    # The version in its files, which may be that of a release to come.
    version: str | None


def read_packaging(snapshot: Snapshot) -> Packaging:
    files = snapshot.files
    for home in HOMES:
        found = Packaging(
            home,
            read_toml(files.get(f"{home}pyproject.toml", "")),
            read_ini(files.get(f"{home}setup.cfg", "")),
            read_setup_call(files.get(f"{home}setup.py", "")),
        )
        if found.setup_py or "project" in found.pyproject or "options" in found.setup_cfg:
            return found
        if any(found.declared("name")) or value_at(found.pyproject, "tool", "poetry"):
            return found
    return Packaging("", {}, {}, {})


def read_identity(snapshot: Snapshot) -> Identity:
    packaging = read_packaging(snapshot)
    declared = [name for name in packaging.declared("name") if _NAME.fullmatch(name)]
    repository = snapshot.name.rpartition("/")[2]
    titles = [*declared, *([repository] if _NAME.fullmatch(repository) else [])]
    titled = {canonicalize_name(title).replace("-", "_") for title in titles} - GENERIC
    folders = _package_folders(snapshot)
    own = {name for name in folders if name in titled or name not in GENERIC | LIBRARIES}
    # Beside the package that bears the project's name, another may well be a copy of a dependency.
    named = sorted(own & titled) or (sorted(own) if len(own) == 1 else [])
    shipped = own if declared or packaging.setup_py else set(named)
    names = dict.fromkeys(
        str(canonicalize_name(name)) for name in [*titles, *named] if name.lower() not in GENERIC
    )
    return Identity(
        names=tuple(names),
        packages=frozenset(titled | shipped),
        folders={name: folders[name] for name in shipped},
        version=_version(snapshot, packaging, [folders[name] for name in named]),
    )


def _package_folders(snapshot: Snapshot) -> dict[str, str]:
    folders: dict[str, str] = {}
    for path in snapshot.files:
        if path.endswith("/__init__.py") and path.count("/") <= 2:
            folder = path.removesuffix("__init__.py")
            name = folder[:-1].rpartition("/")[2]
            home = folder[: -len(name) - 1]
            is_top = not home or (home in HOMES and f"{home}__init__.py" not in snapshot.files)
            if is_top and _NAME.fullmatch(name):
                folders.setdefault(name.lower(), folder)
    return folders


def _version(snapshot: Snapshot, packaging: Packaging, folders: list[str]) -> str | None:
    files = snapshot.files
    stated = list(packaging.declared("version"))
    modules = [folder + name for folder in folders for name in _VERSION_MODULES]
    for path in [*modules, *(packaging.home + name for name in _VERSION_MODULES)]:
        stated += _ASSIGNED.findall(files.get(path, ""))[:1]
    for folder in [packaging.home, "", *folders]:
        stated += [files.get(folder + name, "")[:60].strip() for name in _VERSION_FILES]
    stated += re.findall(r"^Version: (\S+)", files.get("PKG-INFO", "")[:1000], re.MULTILINE)
    # Build tools put the real number in place of "0.0.0".
    return next((each for each in stated if _NUMBER.fullmatch(each) and re.search("[1-9]", each)), None)
