"""Versions of Python and of packages, from forms, package lists, sentences and paths."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from classifier.lazy_regex import lazy_regex
from classifier.setup.page import Page

MAX_PACKAGES = 1000
# The rank of a version that is only part of a path, such as the name of an environment.
IN_PATH = 3

# What stands between a name and its version: "** version**: v", "==", " is ", " -> ".
LINK = (
    r"(?P<link>(?:\(use command below\)|\(gpu\?\)|\.?_{0,2}versions?(?: of)?|ver\b\.?|is\b|was\b"
    r"|->|detected|版本号?|[vr](?=[. ]?\d)\.?|[ \t:=：*`'\"|│@_(\[为是-]){0,60}+"
    r"(?:(?:(?<=[:：*])|(?<=: )|(?<=version))\s{1,8}+[`*v]{0,3}+)?)"
)
# A form's answer may start with other words: "version (use command below): unknown 2.3.0", "b'v1.12.0".
_ANSWER = r"(?P<link> version(?: \([a-z ?]{1,30}\))?\*{0,2}[:：][ *]{0,4}+(?:\n(?![-*#]))?[^\n\d:<>]{0,24}+)"
_VERSION = (
    r"(?P<version>\d{1,4}\.\d{1,3}(?:\.\d{1,4})?(?:\.?(?:a|b|rc|dev|post)\d{1,10})?"
    r"(?:\+[a-z\d.]{0,20}[a-z\d])?)(?!\d)"
)
# [pip3] torch==2.0.1     - pytorch=1.2.0=py3.7     numpy      1.19.3     triton: 3.1.0
ROW = lazy_regex(
    r"\n(?!\n)[ \t>|-]{0,12}+(?:\[(?:pip3?|conda)\] )?(?P<name>[a-z][\w.-]{0,50}+)(?:==?|: | {2,80}+|\t++)"
    r"(?P<version>\d{1,4}\.\d[\w.+]{0,30}+)(?P<rest>[ =\t].{0,120}+)?(?=\n|$)"
)
# Every spelling of the packages that are looked for in sentences too.
_SPELLINGS = {
    "torch": ("pytorch", "torch", "pytroch"),
    "tensorflow": ("tensorflow(?:[-_ ](?:gpu|cpu|macos|rocm))?", "tf(?:[-_]nightly)?(?:[-_ ][cg]pu)?"),
    "pytorch-lightning": ("lightning",),
    "paddlepaddle": ("paddlepaddle(?:[-_]gpu)?", "paddle"),
    "flash-attn": ("flash[-_ ]att(?:n|ention)",),
    "mmcv": ("mmcv(?:-full)?",),
    "opencv-python": ("opencv(?:-python)?",),
}
_ONE_SPELLING = """torchvision torchaudio numpy keras jax jaxlib mxnet transformers accelerate peft trl
    datasets diffusers bitsandbytes deepspeed triton xformers vllm sglang ray ultralytics mmdet mmengine
    horovod cudnn nccl protobuf tokenizers scipy pandas pillow"""
_PATTERNS = {
    name: tuple(spelling + LINK + _VERSION for spelling in spellings)
    for name, spellings in (_SPELLINGS | {name: (name,) for name in _ONE_SPELLING.split()}).items()
}
_PATTERNS["torch"] += ("pytorch" + _ANSWER + _VERSION, r"name: torch(?P<link>\nversion: )" + _VERSION)
_PATTERNS["tensorflow"] += ("tensorflow" + _ANSWER + _VERSION, "tensorflow backend" + LINK + _VERSION)
_ALIASES = {
    "pytorch": "torch",
    "tensorflow-gpu": "tensorflow",
    "tensorflow-cpu": "tensorflow",
    "tf-nightly": "tensorflow",
    "tf-nightly-gpu": "tensorflow",
    "paddlepaddle-gpu": "paddlepaddle",
    "mmcv-full": "mmcv",
}
_PYTHON_RELEASE = r"(?P<version>(?:2\.[67]|3\.(?:1\d|\d))(?:\.\d{1,2})?)(?!\d)"
_PYTHON = tuple(
    start + _PYTHON_RELEASE for start in ("python(?<!lib/python)" + LINK, "python" + _ANSWER, "py(?P<link> )")
)
# lib/python3.7/site-packages   C:\Python36\lib   -cp27-none   envs/py38
_PYTHON_PATHS = (
    r"python[/-]?([23])\.(\d{1,2})(?:[/\\]|\.\d{1,2}[/\\.])",
    r"python([23])(1\d|\d)(?:-32|_64)?[\\/]",
    r"cpython-([23])(1\d|\d)",
    r"cp([23])(1\d|\d)-",
    r"py([23])\.?(1\d|\d)(?!\d|\.\d)",
)
# A requirement or a library's own notice names a version that is not the reporter's.
_NOT_INSTALLED = lazy_regex(
    r"(?:requires?|required|requirement|removed? in|deprecated (?:in|as of)|since|starting (?:from|in|with)"
    r"|as of|at least|prior to|before|older than|newer than|supports?|included in|will be \w+ in|until"
    r"|compatible with|introduced in|changed in|added in|against|default in)\W{1,3}$"
    r"|(?:model from a|deprecated.{0,40}|instructions for updating.*) $|https?://\S*$"
)
_OR_LATER = lazy_regex(
    r"\+(?!\w)| ?(?:or|and) (?:later|newer|higher|above|greater|up)| (?:will|it will|checkpoint)\b"
)
_ELSEWHERE = lazy_regex(
    r"(?:works?|worked|working|fine|ok|downgrad\w+|went back|readme|recommend\w*)\b[^.,;]{0,25}$"
)
_PART_OF_NAME = lazy_regex(r"[a-z\d](?<!intel)[_-]$")


def read_packages(page: Page) -> dict[str, str]:
    """Versions by package. A form's answer beats a package list, which beats a sentence."""
    listed: dict[str, str] = {}
    for row in islice(ROW.finditer(page.lower), MAX_PACKAGES):
        # `momentum=0.9` is a setting, and `python=3.7.4=h265db76_1` a row of conda's.
        if "==" in row[0] or (row["version"].count(".") > 1) or row["name"] in _PATTERNS:
            name = row["name"].replace("_", "-")
            listed.setdefault(_ALIASES.get(name, name), row["version"].rstrip("."))
    packages = dict(listed)
    for name, patterns in _PATTERNS.items():
        if not page.may_match(patterns):
            continue
        found = [
            mention
            for pattern in patterns
            for mention in mentions(page, pattern)
            if _is_release(name, mention[2])
        ]
        if found and (min(found)[0] == 0 or name not in listed):
            version = min(found)[2]
            # "torch 2.0" in a form and "2.0.1+cu117" in a list are one version.
            spellings = [listed.get(name, ""), *(mention[2] for mention in found)]
            fuller = (each for each in spellings if each.startswith((f"{version}.", f"{version}+")))
            packages[name] = max(fuller, key=len, default=version)
    return packages


def read_python(page: Page) -> str | None:
    """The version of Python: as stated, or else as the paths of the traceback show it."""
    stated = min((m for each in _PYTHON for m in mentions(page, each) if m[0] < IN_PATH), default=None)
    shown = None
    for pattern in _PYTHON_PATHS:
        if versions := Counter(f"{match[1]}.{match[2]}" for match in page.find(pattern)):
            shown = versions.most_common(1)[0][0]
            break
    if stated and (stated[0] == 0 or not shown or f"{stated[2]}.".startswith(f"{shown}.")):
        return stated[2]
    return shown or (stated[2] if stated else None)


def mentions(page: Page, pattern: str) -> Iterator[tuple[int, int, str]]:
    """(rank, position, version) of each statement of a version. The lowest rank is the most trusted."""
    for match in page.find(pattern):
        before, after = page.before(match.start(), 70), page.after(match.end(), 16)
        link = match["link"]
        if _OR_LATER.match(after) or (
            _NOT_INSTALLED.search(before) and ".whl" not in page.after(match.end(), 60)
        ):
            continue
        if (after.startswith(("/", "\\")) and not link.strip("-_")) or before.endswith(("/", "\\")):
            rank = IN_PATH
        elif _PART_OF_NAME.search(before):
            continue
        elif ":" in link or "：" in link or "\n" in link:
            rank = 0
        else:
            rank = 2 if _ELSEWHERE.search(before) else 1
        yield rank, match.start(), match["version"]


def _is_release(name: str, version: str) -> bool:
    return name not in ("torch", "tensorflow") or version[:2] in ("0.", "1.", "2.")
