"""Settings that stand one to a line: YAML, TOML, INI, Darknet cfg, prototxt and assignments."""

import re
from dataclasses import dataclass, field
from itertools import islice

from classifier.lazy_regex import lazy_regex
from classifier.setup.progress import is_metric
from classifier.setup.sheet import Sheet
from classifier.setup.types import Source, Value
from classifier.setup.values import MAX_ITEMS, parse_value

_MAX_LINES = 2500
_MAX_DEPTH = 12

_LINE = lazy_regex(
    r"\n(?!\n)(?:> ?)?(?P<indent>[ \t]{0,60}+)`{0,3}+(?:"
    r"(?P<dash>- )?(?:export |self\.)?(?P<key>[A-Za-z_][\w.-]{0,79}+)[ \t]{0,40}+"
    r"(?:(?P<mark>:|=(?!=)|\.{3,80}+ )[ \t]{0,60}+(?P<text>.{0,300}+)|(?P<brace>\{) *+)"
    r"|\[\[?(?P<header>[A-Za-z_][\w.-]{0,60}+)\]\]? *+"
    r"|(?P<close>[}\]]) *+"
    r"|- (?P<item>\S{1,200}+) *+"
    r")(?=\n)"
)
_SCALAR = lazy_regex(
    r"'[^']*'|\"[^\"]*\"|[\[(][^=:]*[\])]|-?[\d.]++(?:, *+-?[\d.]++)++"
    r"|(?P<bare>[\w./~$\\{}+-][\w./~$\\{}+:,@*-]*)"
)
_NOT_A_KEY = lazy_regex(
    r".*(?:Error|Exception|Warning)|INFO|WARNING|WARN|ERROR|FATAL|Note|NOTE|https?|[A-Z]|.*\.(?:py|cc|cpp|cu|h|c)"
    r"|else|try|except|finally|Traceback|Epoch|Step|Out|In"
)
_LABEL = lazy_regex(r"OS|CUDA|[A-Z]{1,4}+[a-z][A-Za-z-]*+")
_RELEASE = lazy_regex(r"\d+\.\d+\.\d+(?!\.?\d)")
_LAYERS = frozenset(
    {"convolutional", "conv", "yolo", "region", "route", "shortcut", "upsample", "maxpool", "avgpool"}
    | {"connected", "dropout", "softmax", "cost", "reorg", "reorg3d", "detection", "local", "crop", "sam"}
    | {"Gaussian_yolo", "scale_channels", "crnn", "conv_lstm", "local_avgpool"}
)


@dataclass
class _Block:
    """Lines of settings with nothing but blank lines between them."""

    entries: list[tuple[int, int, str, Value, str]] = field(default_factory=list)
    header: str = ""
    # The open sections, as (indentation, name). One opened by a bracket has an indentation of -1.
    parents: list[tuple[int, str]] = field(default_factory=list)
    # The key that has no value yet, and the `- item` lines under it.
    open_key: tuple[int, str, str] | None = None
    items: list[Value] = field(default_factory=list)

    @property
    def section(self) -> str:
        names = [self.header] * bool(self.header) + [name for _, name in self.parents[:_MAX_DEPTH]]
        return ".".join(names)


def read_blocks(sheet: Sheet) -> None:
    """Adds every block of lines that looks like a config file."""
    reader = _Reader(sheet)
    end = 0
    for line in islice(_LINE.finditer(sheet.text), _MAX_LINES):
        if line.start() > end and not sheet.text[end : line.start()].isspace():
            reader.close_block()
        reader.read(line)
        end = line.end()
    reader.close_block()
    sheet.next_reader()


class _Reader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._block = _Block()
        self._layers = 0

    def read(self, line: re.Match[str]) -> None:
        block = self._block
        if line["item"]:
            block.items.append(parse_value(line["item"]))
            return
        self._close_list()
        if header := line["header"]:
            block.parents.clear()
            block.header = self._numbered(header) if header in _LAYERS else header
        elif line["close"]:
            while block.parents and block.parents.pop()[0] >= 0:
                pass
        elif not _NOT_A_KEY.fullmatch(line["key"]):
            self._read_pair(line)

    def close_block(self) -> None:
        self._close_list()
        block, self._block = self._block, _Block()
        entries = block.entries
        # Layers with "..." between them are not neighbours, so their numbers must not be either.
        if block.header.partition(".")[0] in _LAYERS:
            self._layers += 1
        if len(entries) < 12 and any(is_metric(name, value) for _, _, name, value, _ in entries):
            for start, end, *_ in entries:
                self._sheet.take(start, end)
        # A lone `Thanks: Bob` is prose. A lone `batch_size: 8` is left to the reader of mentions.
        elif len(entries) > 1 or (entries and entries[0][4] and not entries[0][2].istitle()):
            for start, end, name, value, section in entries:
                self._sheet.add(start, name, value, section, Source.CONFIG)
                self._sheet.take(start, end)

    def _read_pair(self, line: re.Match[str]) -> None:
        block = self._block
        key, text = line["key"], (line["text"] or "").rstrip(" \t,;`")
        indent = len(line["indent"]) + (2 if line["dash"] else 0)
        while block.parents and block.parents[-1][0] >= indent:
            block.parents.pop()
        if line["brace"] or (text in ("{", "[") and line["mark"] == ":"):
            block.parents.append((-1, self._numbered(key) if key in ("layer", "layers") else key))
        elif not text:
            if line["mark"] == ":":
                block.open_key = line.start() + 1, key, block.section
                block.parents.append((indent, key))
        elif scalar := _SCALAR.fullmatch(text):
            value = parse_value(text)
            if _is_about_the_machine(key, text) and not block.section:
                return
            # `model = net` is code, unless it stands under a [section].
            is_code = (
                line["mark"] == "="
                and not block.header
                and (f"{key}=" not in line[0] or line[0].endswith(","))
            )
            if is_code and ((scalar["bare"] and isinstance(value, str)) or not _is_constant(text)):
                return
            parent, _, name = key.rpartition(".")
            section = f"{block.section}.{parent}".strip(".")
            block.entries.append((line.start() + 1, line.end(), name or key, value, section))

    def _close_list(self) -> None:
        block = self._block
        if block.open_key and block.items:
            start, name, section = block.open_key
            block.entries.append((start, start, name, tuple(block.items[:MAX_ITEMS]), section))
        block.open_key = None
        block.items.clear()

    def _numbered(self, name: str) -> str:
        self._layers += 1
        return f"{name}.{self._layers - 1}"


def _is_about_the_machine(key: str, text: str) -> bool:
    """True for `OS: Ubuntu`, `MaxInUse: 7972913152` and `triton: 3.1.0`."""
    return bool(_LABEL.fullmatch(key) or _RELEASE.match(text))


def _is_constant(text: str) -> bool:
    """False for `[f(x) for x in xs]` and `(a + b)`."""
    return text[0] not in "[(" or "'" in text or '"' in text or not re.search("[a-df-z]", text)
