"""Telling whether two reports show the same error.

Folders, systems, numbers and line numbers may differ. Names, keys, shapes and the failing function may not.
"""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from classifier.lazy_regex import lazy_regex
from classifier.logs.types import Frame, LoggedError
from classifier.report import Report

_CHARACTERS = 300
_TELLING_WORDS = 7

# A logger's stamp, and the module of an exception's class, which differs between versions.
_LEAD = lazy_regex(
    r"^(?:[^\]]{0,120}\.\w{1,4}:\d{1,6}\] ?|.{0,24}?\d\d:\d\d:\d\d[.,\d]{0,10}\]? ?|\[rank\d+\]: ?)?"
    r"(?:[a-z_][\w.]{0,80}\.(?=[A-Z]\w*(?:Error|Exception)))?"
)
# What only some systems and versions of Python add.
_ASIDE = lazy_regex(r" \((?:[A-Za-z]:)?[/\\][^()]{0,300}\.pyc?\)|\.? Did you mean:? .*")
_NOT_FOUND = lazy_regex(r"\[WinError [23]\] [^:]{1,80}:")
_SENTENCE = lazy_regex(r"(?<=\w{2})[.!] (?=[A-Z])")
_PARTS = lazy_regex(
    # The first number of a product's first shape is the batch. Other shapes are kept, and so are names.
    r"(?P<batch>(?<=multiplied \()\d+)"
    r"|(?P<kept>[\[(](?:-?\d+|None|\?)(?:(?:, ?| x | )(?:-?\d+|None|\?)){1,8},?[\])]|Size\(\[\d*\]|\(\d+,\)"
    r"|(?:\b[1-9]\d*|(?<=\d))(?:x\d+){1,8}|dimension \d|\[(?:Errno|WinError) \d+|'[A-Za-z_][\w.-]{0,100}')"
    r"|(?P<sizes>tensor [ab] \(\d+|Got \d+ and \d+|Expected size \d+ but got size \d+)"
    r"|(?P<path>(?<=['\"])(?:[A-Za-z]:)?[/\\][^'\"]{0,300}(?=['\"])"
    r"|(?<![^\s'\"(=`])(?:[A-Za-z]:|\.{1,2}|~)?[/\\][^\s'\"),]{1,300}"
    r"|(?<![^\s'\"(=`])[\w.~-]{1,100}+[/\\][^\s'\"),]{0,300}\.[A-Za-z]\w{0,10}\b)"
    r"|(?P<number>\b0x[0-9a-f]+|(?<![A-Za-z_\d])-?\d+(?:\.\d+)*(?: ?(?:[KMGT]i?B|bytes)\b)?)"
)
# 'layer 1', "blocks/2/kernel" and encoder.3.bias, but not 'cuda:0' or a sentence in quotes.
_KEY = lazy_regex(
    r"(?<!\w)(['\"])(?![a-z]+:(?:\d+\1|//))[A-Za-z_][\w./:-]{0,100}(?: [\w./:-]{1,40}){0,2}\1"
    r"|(?<![\w./\\-])(?:[A-Za-z_]\w{0,40}\.){1,8}\d+(?:\.\w{1,40}){0,8}\.(?:weight|bias)\w{0,20}"
)
_MOST_KEYS = 3
_FILE = lazy_regex(r"[^/\\]+\.[A-Za-z]\w{0,10}$")
_ANY = "…"
_WORD = lazy_regex(r"[A-Za-z_]\w+|[\u4e00-\u9fff]")
# The same wherever it is raised.
_OF_A_MODULE = lazy_regex(r"No module named|cannot import name|module '[\w.]+' has no attribute")
# Code that every project calls, and whose functions differ from one version to the next.
_GENERAL = lazy_regex(
    r"(?:^|-packages/)(?:torch|torchvision|tensorflow\w*|keras|tf_keras|jax|paddle|mxnet|numpy|scipy|pandas|PIL|cv2"
    r"|pyarrow|h5py|yaml|six)[/.]|/lib(?:64)?/python[\d.]*/(?!(?:site|dist)-packages)"
    r"|/(?:envs/[^/]+|\w*conda\d?|python\d*)/lib/(?!site-packages|python)|^<(?!ipython)|\.(?:pyx|pxi)$",
    re.IGNORECASE,
)
_CELL = lazy_regex(r"^(?:<?ipython|Cell In|Input In|\d+\.py).* in ")
# A script's top level does many things.
_TOP_LEVEL = ("<module>", "main")


@dataclass(frozen=True)
class Fingerprint:
    """It holds no text, so it can outlast the report. Comments keep it: its digests must not change."""

    message: str
    # The file and function. Empty without a traceback, and where they do not matter.
    place: str = ""
    # The failing line, where the message and the function say too little.
    code: str = ""
    # The message is enough for a report without a traceback.
    is_telling: bool = False
    # The keys that hold a number, which `message` leaves out.
    keys: str = ""

    def matches(self, other: "Fingerprint") -> bool:
        if self.message != other.message or _differ(self.keys, other.keys):
            return False
        if not (self.place and other.place):
            return self.is_telling
        return self.place == other.place and not _differ(self.code, other.code)


@dataclass(frozen=True)
class Failure:
    """A report's root cause, without what differs between two runs."""

    error: LoggedError
    # With … for each folder and number.
    message: str
    frame: Frame | None

    @cached_property
    def keys(self) -> dict[str, str]:
        """The first few whose numbers `message` leaves out, each with what stands for it there."""
        found = (key[0] for key in _KEY.finditer(self.error.message[:1000]))
        blanked = ((key, _PARTS.sub(_constant, key)) for key in found)
        # What begins with … has lost a folder, so it is a file.
        numbered = (k for k in blanked if k[0] != k[1] and k[1][1] != _ANY and k[1] in self.message)
        return dict(islice(numbered, _MOST_KEYS))

    @property
    def wording(self) -> str:
        """The message, with … for just what may differ."""
        message = self.message
        for key, blanked in self.keys.items():
            message = message.replace(blanked, key, 1)
        return message

    @property
    def function(self) -> str:
        # Only some tracebacks name the class too, and Colab calls a top level `<cell line: 2>`.
        name = self.frame.function.rpartition(".")[2] if self.frame else ""
        return name if name and not name.startswith("<cell") else "<module>"

    @property
    def place(self) -> str:
        """As in `train.py in load`."""
        return f"{self.frame.path.rpartition('/')[2]} in {self.function}" if self.frame else ""

    @property
    def is_telling(self) -> bool:
        is_long = len(_WORD.findall(self.message)) >= _TELLING_WORDS
        names_something = _OF_A_MODULE.search(self.message) or re.search(r"'\w[\w.-]*'", self.message)
        return bool(is_long or names_something) and "NoneType" not in self.message

    @property
    def fingerprint(self) -> Fingerprint:
        frame, code = self.frame, ""
        if frame and (self.function in _TOP_LEVEL or not self.is_telling):
            code = _digest(frame.code)
        place = _CELL.sub("a cell in ", self.place)
        keys = _digest(" ".join(self.keys))
        return Fingerprint(_digest(self.message), _digest(place), code, self.is_telling, keys)

    def is_same(self, other: "Failure | None") -> bool:
        return other is not None and self.fingerprint.matches(other.fingerprint)

    @property
    def pattern(self) -> str:
        """For a cause's signature. Unlike `re.escape` it leaves spaces alone, for the sake of the reader."""
        return r"\S*".join(map(escaped, self.wording.strip(f"{_ANY} ").split(_ANY)))


def failure_of(report: Report) -> Failure | None:
    """None where the report shows too little to know its error again, as with a bare "Killed"."""
    error = report.root
    if not error or not report.shows_error or error.is_messenger:
        return None
    message = _constant_part(error.message)
    own = [frame for frame in error.frames if not _GENERAL.search(frame.path)] or error.frames
    failure = Failure(error, message, own[-1] if own and not _OF_A_MODULE.search(message) else None)
    return failure if failure.frame or failure.is_telling else None


def escaped(text: str) -> str:
    return re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)


def _constant_part(message: str) -> str:
    message = _ASIDE.sub("", _LEAD.sub("", message[:1000]))
    message = _NOT_FOUND.sub("[Errno 2] No such file or directory:", message)
    message = _PARTS.sub(_constant, message)
    if "out of memory" in message:
        # The account of the memory that follows is worded anew in each release.
        message = _SENTENCE.split(message)[0]
    return message if len(message) <= _CHARACTERS else message[:_CHARACTERS].rpartition(" ")[0]


def _constant(part: re.Match[str]) -> str:
    if part["kept"] or part["sizes"]:
        return part[0]
    if part["number"]:
        # With its unit.
        return " ".join(_ANY for _ in part[0].split())
    return _ANY + (
        re.sub(r"\d+(?=.*\.)", _ANY, file[0]) if (file := _FILE.search(part["path"] or "")) else ""
    )


def _differ(one: str, other: str) -> bool:
    """What only one of the two shows does not count."""
    return bool(one and other and one != other)


def _digest(text: str) -> str:
    """Markdown eats underscores and stars, and people add backticks."""
    plain = re.sub(r"[\W_]+", " ", text.replace("_", "")).strip()
    return hashlib.sha256(plain.encode(errors="replace")).hexdigest()[:12] if plain else ""
