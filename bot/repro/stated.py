"""What a report says that its author ran: the script, the command, the data, the model and the libraries."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from packaging.utils import canonicalize_name
from pydantic import BaseModel

from classifier.logs.frames import project_frame
from classifier.report import Report
from knowledge.releases.environment import Environment, module_of
from knowledge.stated_versions import listed_versions, page_of

_MOST_LIBRARIES = 30
_CHAINED = 4
_LONGEST = 200
_DATA = re.compile(
    r"(?:train(?:ing)?_?)?(?:data(?:set)?s?(?:_?(?:name|path|dir|root|files?|folder|id))?|manifest)"
    r"|train_?(?:files?|dir|path)|instance_data_dir"
)
_MODEL = re.compile(
    r"(?:pretrained_|base_)?model(?:_?(?:name|path|id|dir|name_or_path))?|weights|arch|backbone|checkpoint|ckpt"
)
_STRING = r"""["']([^"'\n]{1,200})["']"""
_FIRST = r"\(\s{0,40}(?:\w{1,40} ?= ?)?"
# In load_dataset("json", data_files="train.jsonl"), the first is only the format.
_LOADS_DATA = re.compile(
    rf"\b(?:(?:load_dataset|load_from_disk|ImageFolder|read_csv){_FIRST}(?!.(?:json|csv|text|parquet)\W,)"
    rf"""|data_files ?= ?(?:\[|\{{["']\w{{1,20}}["']: ?)?){_STRING}"""
)
_LOADS_MODEL = re.compile(
    rf"\b(?:(?:from_pretrained|create_model|YOLO|SentenceTransformer){_FIRST}"
    rf"|\w{{0,20}}Trainer\(\s{{0,40}}(?:model ?= ?)?){_STRING}"
)
# In a traceback that is cut off before its error, and in `cannot import name 'a' from 'b' (/…/b/c.py)`.
_INSTALLED_FILE = re.compile(
    r'-packages[/\\](\w{1,60})[/\\.](\w{0,60})[^\s")]{0,300}(?:", line \d|(?<=\.py)\))'
)
_PINNED = re.compile(r"(?<![\w.-])([A-Za-z][\w.-]{0,60})==\d")
_FILE = re.compile(r"(?<![\w.-])(?!runpy\.py)[\w.-]+\.(?:py|sh)\b")


class Stated(BaseModel, frozen=True):
    # How many scripts stand in the report, and the file that it says was run.
    scripts: int = 0
    file: str | None = None
    command: str | None = None
    data: str | None = None
    model: str | None = None
    # Those in the traceback: the package's name, by the name that it is imported as.
    libraries: dict[str, str] = {}
    versions: dict[str, str] = {}


def read_stated(environment: Environment, scripts: Sequence[str], packages: Iterable[str]) -> Stated:
    """The versions of `packages` are looked for too."""
    report, owners = environment.report, environment.index.packages
    paths = [module_of(frame).split(".") for error in report.errors[:_CHAINED] for frame in error.frames]
    paths += map(list, _INSTALLED_FILE.findall(report.text))
    libraries: dict[str, str] = {
        top: owners.get(top) or owners.get(".".join([top, *rest[:1]])) or canonicalize_name(top)
        for top, *rest in paths
        if top.isidentifier()
    }
    libraries = dict(islice(libraries.items(), _MOST_LIBRARIES))
    # Only a runner knows that `yaml` is pyyaml, so other packages' versions are kept too.
    pinned = [canonicalize_name(name) for name in _PINNED.findall(report.text)[:_MOST_LIBRARIES]]
    found = {name: environment.version(name) for name in (*libraries.values(), *packages, *pinned)}
    listed = {name: rows[0].text for name, rows in listed_versions(page_of(report)).items()}
    versions = {name: version for name, version in (listed | found).items() if version}
    return Stated(
        scripts=len(scripts),
        file=_file(report),
        command=report.setup.command and report.setup.command[: 10 * _LONGEST],
        data=_input(report, _DATA, _LOADS_DATA),
        model=_input(report, _MODEL, _LOADS_MODEL),
        libraries=libraries,
        versions=versions,
    )


def _file(report: Report) -> str | None:
    outermost = project_frame(report.root.frames[::-1]) if report.root else None
    named = _FILE.search((report.setup.command or "")[: 10 * _LONGEST])
    named = named or _FILE.search(outermost.path if outermost else "")
    return named and named[0][:_LONGEST]


def _input(report: Report, name: re.Pattern[str], call: re.Pattern[str]) -> str | None:
    if loaded := call.search(report.text):
        return loaded[1]
    for setting in sorted(report.setup.settings, key=lambda setting: setting.source):
        plain = setting.name.lstrip("-").replace("-", "_").lower()
        if name.fullmatch(plain) and isinstance(setting.value, str) and setting.value not in ("", plain):
            return setting.value[:_LONGEST]
    return None
