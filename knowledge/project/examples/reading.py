"""Which files are example configs, and the settings in them."""

import json
import posixpath
import re
import tomllib
from collections.abc import Hashable, Mapping
from dataclasses import replace

import yaml

from classifier.cleaning import clean
from classifier.setup.blocks import read_blocks
from classifier.setup.literals import read_literals
from classifier.setup.progress import is_metric
from classifier.setup.sheet import Sheet
from classifier.setup.types import Setting, Value
from classifier.setup.values import parse_value

MAX_FILE = 64_000
_MAX_DEPTH = 30
_MAX_BASES = 8
_MAX_PASTE = 20_000

# A setting's section and name, in lower case.
Key = tuple[str, str]

_FORMAT = re.compile(r".*\.(?:ya?ml|json|toml|ini|cfg|conf|gin|prototxt)")
_PYTHON_CONFIG = re.compile(
    r"(?:^|/)(?:configs?|cfgs?|confs?|hparams|recipes)/|(?:^|[/_])(?:config|cfg|hparams|hyperparams|defaults|settings)\.py$"
    r"|(?:^|/)(?:config|cfg|hparams)_\w+\.py$"
)
_TOOL = re.compile(
    r"(?:^|/)(?:\.[^/]*|node_modules|site-packages|third[_-]?party|3rdparty|vendor|tests?|ci|conda[._-]?recipe|helm|k8s|locales?|i18n)/"
    r"|(?:^|/)(?:\.[^/]*|(?:pyproject|setup|tox|pytest|mypy|ruff|uv|poetry|pixi|cargo|package|[tj]sconfig|mkdocs|codecov"
    r"|environment|conda|meta|(?:docker-)?compose|azure-pipelines|appveyor|readthedocs|renovate|netlify|vercel|pyrightconfig"
    r"|_toctree|_toc|_config|_quarto|action|chart|citation|model-index|metafile|openapi|swagger|cloudbuild|buildspec|alembic"
    r"|tokenizer|vocab|__init__)(?:[.-][^/]*)?\.\w+|(?:environment|test)_[^/]*\.(?:py|yml)|[^/]*[.-](?:lock|schema)\.\w+)$"
)
_BASES = re.compile(r"^_(?:base|BASE)_ *[=:]\s{0,40}+(\[[^\]]{0,1500}+|.{1,300}+)", re.MULTILINE)
# `lr: float = 0.1`, of a dataclass.
_ANNOTATED = re.compile(r"^([ \t]{0,60}+\w{1,80}+): [\w.\[\], |]{1,60}? = ", re.MULTILINE)
# `train: {lr: 0.1, epochs: 3}`.
_FLOW = re.compile(r"^( {0,60}+)(\w{1,80}+): ++\{ *+(\w++: [^{}\n]{1,300}+)\}", re.MULTILINE)
_FLOW_COMMA = re.compile(r", *+(?=\w++: )")
_PAIR = re.compile(r"^( {0,60}+([a-z_]\w{0,79}+): ++)([\w./~][^#'\"`=\n]{0,120}+)(?=#|$)", re.MULTILINE)
_BESIDE = re.compile(r" *+[a-z_]\w*+:(?: |$)")
_BASE = re.compile(r"(?<![\w./-])[\w./-]+\.(?:py|ya?ml)\b")


def is_config(path: str) -> bool:
    """Whether the file may hold the settings of a run. Those of CI, packaging and other tools do not."""
    path = path.lower()
    fits = _PYTHON_CONFIG.search(path) if path.endswith(".py") else _FORMAT.fullmatch(path)
    return bool(fits) and not _TOOL.search(path)


def read_example(text: str) -> dict[Key, Value]:
    """Read as a report is, so that a pasted copy gives the same settings. No alias is expanded."""
    return {key_of(s): s.value for s in _settings_in(_simplified(clean(text.removeprefix("\ufeff"))))}


def overlooked_settings(text: str) -> tuple[Setting, ...]:
    """The settings of a report that holds forms which its own reader takes for prose, code or a log."""
    text = text[:_MAX_PASTE]
    simple = _simplified(text)
    return _settings_in(simple) if simple != text else ()


def _settings_in(text: str) -> tuple[Setting, ...]:
    sheet = Sheet(f"\n{text}\n")
    read_literals(sheet)
    read_blocks(sheet)
    return tuple(map(_unquoted, sheet.settings()))


def _unquoted(setting: Setting) -> Setting:
    value = parse_value(setting.value) if isinstance(setting.value, str) else None
    return replace(setting, value=value) if is_metric(setting.name, value) else setting


def _simplified(text: str) -> str:
    """Without annotations and one-line mappings, and with `loss: focal loss` and `grad_norm: 1.0` quoted."""

    def unfolded(flow: re.Match[str]) -> str:
        return f"\n{flow[1]}  ".join([f"{flow[1]}{flow[2]}:", *_FLOW_COMMA.split(flow[3])])

    def quoted(pair: re.Match[str]) -> str:
        value = pair[3].strip()
        is_spaced = " " in value and "," not in value
        if not is_spaced and not (value[0].isdigit() and is_metric(pair[2], parse_value(value))):
            return pair[0]
        before = pair.string[max(0, pair.start() - 200) : pair.start()].removesuffix("\n").rpartition("\n")[2]
        after = pair.string[pair.end() : pair.end() + 400].partition("\n")[2]
        return f'{pair[1]}"{value}" ' if _BESIDE.match(before) or _BESIDE.match(after) else pair[0]

    return _PAIR.sub(quoted, _FLOW.sub(unfolded, _ANNOTATED.sub(r"\1 = ", text)))


def key_of(setting: Setting) -> Key:
    return setting.section.lower(), setting.name.lstrip("-").lower().replace("-", "_")


def bases_of(path: str, files: Mapping[str, str]) -> list[str]:
    """The files that this one inherits from by `_base_`, as in OpenMMLab, Detectron2 and Paddle."""
    listed = _BASES.search(files[path])
    names = _BASE.findall(listed[1])[:_MAX_BASES] if listed else []
    paths = (posixpath.normpath(posixpath.join(posixpath.dirname(path), name)) for name in names)
    return [base for base in paths if base in files]


def is_well_formed(path: str, text: str) -> bool:
    """False for JSON, TOML and YAML that does not parse, or is nested beyond reason."""
    suffix = path.lower().rpartition(".")[2]
    text = text.removeprefix("\ufeff")
    try:
        if suffix == "json":
            json.loads(text)
        elif suffix == "toml":
            tomllib.loads(text)
        elif suffix in ("yaml", "yml"):
            depth = 0
            for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(
                    event, yaml.CollectionEndEvent
                )
                if depth > _MAX_DEPTH:
                    return False
    except (ValueError, RecursionError, yaml.YAMLError):
        return False
    return True


def meaning_of(value: Value) -> Hashable:
    """Equal for values that differ only in how they are written: `1e-4` and `"0.0001"`, `yes` and `True`."""
    if isinstance(value, str):
        value = parse_value(value)
    if isinstance(value, tuple):
        return tuple(map(meaning_of, value))
    if isinstance(value, str):
        if "," in value and len(items := value.split(",")) > 1:
            return tuple(meaning_of(item.strip("[]() ")) for item in items if item.strip("[]() "))
        words = {"yes": True, "on": True, "no": False, "off": False, "~": None, "": None}
        return words.get(value.lower(), value.removeprefix("./").rstrip("/"))
    return value
