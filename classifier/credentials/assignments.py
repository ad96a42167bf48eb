"""Secrets that are tied to a telling name, in any of the ways in which code, configs, logs and people do it."""

import re
from collections.abc import Iterator
from typing import Literal

from classifier.credentials.names import Meaning, meaning_of
from classifier.credentials.values import (
    Secret,
    Value,
    is_chosen,
    is_generated,
    is_hash,
    is_id_label,
    is_opaque,
    is_placeholder,
    is_random,
    read_value,
)
from classifier.credentials.views import View

# Searched for in lower case.
_TELLING_WORDS = [
    re.compile(rf"{word}\d{{0,2}}+(?![a-z])")
    for word in (
        "keys?",
        "tokens?",
        "secret",
        r"p(?:ass(?:word|wd|phrase|code)?|wd|at(?<=[_-]pat))",
        r"a(?:uth(?:orization)?|pi(?<=[_-]api)(?![_./-]))",
        "cred(?:ential)?s?",
        "bearer",
    )
]
# Matched backwards: the start of the name and, if it is a word alone, the word before it.
_NAME_START = re.compile(r"(?P<start>[\w.-]{1,60}+)|(?: [A-Za-z\d]{1,20}+)?", re.ASCII)
_NAME_END = re.compile(r"(?:[_.-]{1,2}+[A-Za-z\d]{1,15}+(?![A-Za-z\d])){0,8}+_{0,2}")

# "key", **key**, environ['key'], Secret Key [None], api_key (str)
_CLOSE = r"""["'`*]{0,3}+(?: ?[\])])?(?: [\[(][^\n\[\]()]{1,30}+[\])])?"""
_BLANK = r"[ \t]{0,200}+"
# With the marks of a Markdown quote or of a list.
_NEXT_LINE = r"\r?\n[> \t]{0,80}+(?:- )?"
_VALUE_FIELD = rf"""["']?(?:value|val|default)["']?{_BLANK}[:=>]{_BLANK}"""

_Tie = Literal["sign", "call", "field", "argument", "gap", "below", "sentence"]
_TIES: dict[_Tie, re.Pattern[str]] = {
    tie: re.compile(pattern, re.IGNORECASE)
    for tie, pattern in (
        # KEY=v, "key": "v", key: str = "v", ${KEY:-v}, <key>v, Authorization: Bearer v
        (
            "sign",
            rf"{_CLOSE}(?:: ?[\w\[\]|. ]{{1,40}}(?= =)|: ?str(?==))?{_BLANK}(?::=|=>|->|==?|:-?|>(?=\w))(?:\*\*(?= ))?"
            rf"{_BLANK}(?:(?:bearer|basic|token|api-?key|key) ++)?",
        ),
        # key = SecretStr("v"), keys = ["v"], add_argument("--key", default="v"), getenv("KEY") or "v"
        (
            "call",
            rf"""{_CLOSE}{_BLANK}(?:[:=]{_BLANK}(?:(?:secret)?str\(|\[\s{{0,80}}+)|\()(?=["'])"""
            rf"""|(?:["']|: )[^\n()]{{0,100}}?(?:\(?default ?= ?|\) or )(?=["'])"""
            rf"""|["'],\s{{1,40}}+(?:(?!default)\w++=[^\n]{{1,100}}+\s{{1,40}}+){{0,4}}default=(?=["'])""",
        ),
        # name: KEY, and then value: v. On the next line, it may follow a log's prefix.
        (
            "field",
            rf"""["']?(?:</\w++>)?,?{_BLANK}(?:\r?\n(?:(?![-{{] |name\b)[^\n]){{0,160}}?(?<![\w.-]))?<?{_VALUE_FIELD}"""
            rf"(?:[|>]-?{_NEXT_LINE})?",
        ),
        # '--key', 'v' and setdefault("KEY", "v")
        ("argument", rf"""["'] ?,{_BLANK}(?:{_NEXT_LINE})?(?=[bu]?["'])"""),
        # --key v, ENV KEY v, key ...... v, | key | v |
        ("gap", rf"{_CLOSE}(?:{_BLANK}(?:[|│┃,]|\.{{3,200}}+|-(?= )){_BLANK}|[ \t]{{1,200}}+)"),
        # The value on a line of its own, as in YAML, after a backslash, or in a code block.
        (
            "below",
            rf"{_CLOSE}(?: is)?{_BLANK}(?:[:=]{_BLANK}[|>(]?-?)?\\?(?:{_NEXT_LINE}(?:```\w{{0,10}}+)?){{1,4}}+",
        ),
        # my token is v, set the key to v, Paste an API key and hit enter: v
        (
            "sentence",
            r"""["'`*]{0,3}+(?: [a-z'’]{1,12}+,?){0,6}? (?:is|was|to|as|being|like)[ :]{1,3}+(?:(?:set to|now|just) )?"""
            r"|(?:[ ,.+]{1,2}+[a-z']{1,12}+| \[[^\n\]]{1,40}+\]|:(?= \[)){1,16}+: {1,4}+",
        ),
    )
}
_NEXT_IN_LIST = re.compile(r"""["'],\s{0,80}+(?=["'])""")
# The value first: {"value": "v", "name": "KEY"}, "v is my key", echo v > ~/.cache/huggingface/token
_VALUE_BEFORE = re.compile(
    r"""(?:(?:- |\{\s{0,40}+["']?)value["']?: ["']?(?P<field>[^\s"',]++)["']?,?\s++["']?name["']?: ["']?"""
    r"""|(?<![\w+/-])(?P<said>[\w+/=-]{20,}+)["'`]? (?:is|as|for) (?:my|the|our|an?) (?:[\w&]++ ){0,2}"""
    r"""|echo (?:-n )?["']?(?P<echoed>[\w+/=-]{20,}+)["']? ?>>? ?[\w~/.$-]*?)\Z"""
)
_VALUE_BEFORE_HINT = re.compile(r"""name["']?: ["']?\Z| (?:my|the|our|an?) |>""")

# What makes a bare `key` a credential, as in kaggle.json, and what makes it an entry of a store.
_OF_AN_ACCOUNT = re.compile(
    r"""log ?in|user_?name|user["':=]|\bapi\b|auth(?!or\b)|secret|credential|account|wandb|w&b|kaggle|comet"""
    r"|\bmy (?:\w+ )?key|invalid key|\b40[13]\b"
)
_OF_A_STORE = re.compile(r"(?<![./])cache|bucket|rendezvous|gpg|keyerror|not found|already exists")
_ENDS_WITH_A_WORD = re.compile("[a-z] ")
# A cloud drive's link is published together with its "password".
_SHARED_FOLDER = "//pan."
_SETS_A_VARIABLE = re.compile(r"(?:\b(?:env|arg|setx|setenv|set(?: -\w+)?)|machine \S+\s+login \S+)\s+\Z")
_LINE_END = re.compile(r"[ \t]*+(?:[\r\n#]|\Z)")
_WANDB_KEY = re.compile(r"(?:local-)?[0-9a-f]{40}")


def find(view: View) -> Iterator[Secret]:
    text = view.text
    for pattern in _TELLING_WORDS:
        position = 0
        while word := pattern.search(view.lower, position):
            start, end, name = _name_around(text, *word.span())
            position = end
            if meaning := meaning_of(name):
                for secret in _tied_to(view, start, end, meaning):
                    position = max(position, secret.end)
                    yield secret


def _name_around(text: str, start: int, end: int) -> tuple[int, int, str]:
    """The place of the identifier around a word, and the name, which in `API key` is more."""
    before = _NAME_START.match(text[max(0, start - 60) : start][::-1])
    after = _NAME_END.match(text, end)
    assert before and after
    return start - len(before["start"] or ""), after.end(), text[start - before.end() : after.end()]


def _tied_to(view: View, start: int, end: int, meaning: Meaning) -> Iterator[Secret]:
    text = view.text
    for tie, pattern in _TIES.items():
        joint = pattern.match(text, end)
        value = joint and read_value(text, joint.end())
        if value and _is_secret(view, start, end, meaning, tie, value):
            around = view.lower[max(0, start - 80) : end]
            is_wandb = _WANDB_KEY.fullmatch(value.text) and "wandb" in around
            sort = "W&B key" if is_wandb else meaning.sort
            yield Secret(value.start, value.end, sort)
            while comma := _NEXT_IN_LIST.match(text, value.end):
                if not (value := read_value(text, comma.end())) or not is_generated(value.text):
                    break
                yield Secret(value.start, value.end, sort)
            return
    if _VALUE_BEFORE_HINT.search(text, max(0, start - 40), start):
        match = _VALUE_BEFORE.search(text, max(0, start - 200), start)
        if match and match.lastgroup and meaning.certainty != "bare" and is_generated(match[match.lastgroup]):
            yield Secret(*match.span(match.lastgroup), meaning.sort)


def _is_secret(view: View, start: int, end: int, meaning: Meaning, tie: _Tie, value: Value) -> bool:
    if len(value.text) < (4 if meaning.certainty == "chosen" else 8):
        return False
    name, joint = view.text[start:end], view.text[end : value.start]
    is_firm = _is_firm(view, start, name, tie, joint)
    if not is_firm and is_id_label(joint):
        return False
    match meaning.certainty:
        case "chosen" if len(value.text) < 6 and _SHARED_FOLDER in view.lower[max(0, start - 120) : start]:
            return False
        case "chosen":
            return _is_password(view.text, start, name, tie, joint, value, is_firm)
        case "sure" if is_firm:
            is_literal = value.is_quoted or name.isupper() or name.startswith("-")
            is_short_key = is_literal and value.text.isalnum() and is_chosen(value.text)
            return is_opaque(value.text) or (is_short_key and is_random(value.text))
        case "bare":
            return _is_account_key(view, start, value, is_firm)
        case _:
            return is_generated(value.text, shortest=16 if is_firm else 20)


def _is_firm(view: View, start: int, name: str, tie: _Tie, joint: str) -> bool:
    """Whether what follows is surely the name's value, and not the next word of a sentence or a list."""
    is_flag = name.startswith("--")
    match tie:
        case "sign" | "field":
            return True
        case "call":
            return not joint.startswith("(")
        case "argument":
            return is_flag or (name.isupper() and view.text[max(0, start - 2) : start - 1] == "(")
        case "gap":
            if "..." in joint or (is_flag and not joint.strip(" \"'")):
                return True
            return bool(_SETS_A_VARIABLE.search(view.lower, max(0, start - 120), start))
        case _:
            return False


def _is_password(
    text: str, start: int, name: str, tie: _Tie, joint: str, value: Value, is_firm: bool
) -> bool:
    if is_placeholder(value.text) or value.text.startswith(("-", "/")) or value.is_called:
        return is_generated(value.text)
    if not is_firm:
        # Not "password sha256 ...", nor the next of ['password', 'address1'].
        if tie in ("argument", "below", "call") or (tie == "gap" and joint == " "):
            return is_generated(value.text, shortest=12) or (
                is_chosen(value.text) and not value.text.isalnum() and not value.text.isidentifier()
            )
        return is_chosen(value.text) or (tie == "sentence" and value.is_quoted and joint[:-1] == " is ")
    if value.is_quoted or is_chosen(value.text) or tie in ("gap", "field"):
        return value.text != name
    if not value.text.isalnum() or "pass" in value.text.lower() and not name.isupper():
        return name.isupper() and joint == "=" and not value.text.isupper()
    # A bare word: in a shell or a config it is the password, and in Python it is a variable.
    if joint == "=":
        return text[value.end : value.end + 1] not in (",", ")")
    return bool(_LINE_END.match(text, value.end)) and (":" in joint or text[start - 1 : start] in "\n")


def _is_account_key(view: View, start: int, value: Value, is_firm: bool) -> bool:
    if view.text[start - 1 : start] in ("?", "&"):
        # Roboflow's links have keys of ten characters.
        is_roboflow = "roboflow" in view.lower[max(0, start - 80) : start] and value.text.isalnum()
        return is_roboflow or is_generated(value.text, shortest=16)
    if not is_generated(value.text, shortest=16 if is_firm else 20):
        return False
    before, after = view.lower[max(0, start - 200) : start], view.lower[start : value.end + 200]
    if _OF_A_STORE.search(before.rpartition("\n")[2][-80:] + after.partition("\n")[0]):
        return False
    return bool(_OF_AN_ACCOUNT.search(before + after)) or (
        is_firm and not is_hash(value.text) and not _ENDS_WITH_A_WORD.search(before[-2:])
    )
