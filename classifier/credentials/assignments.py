"""Secrets that are tied to a telling name. The less the name and the tie say, the more the value must."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from classifier.credentials.names import Meaning, meaning_of
from classifier.credentials.ties import Tied, tied_values
from classifier.credentials.values import (
    Secret,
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
from classifier.lazy_regex import lazy_regex


class _Name(NamedTuple):
    text: str
    meaning: Meaning
    # What leads up to it, in lower case.
    before: str


# Searched for in lower case.
_TELLING_WORDS = [
    lazy_regex(rf"{word}\d{{0,2}}+(?![a-z])")
    for word in (
        "key(?:s|id)?",
        "token(?:s(?:(?<=api_tokens)|(?<=auth_tokens)|(?<=access_tokens)|(?<=hf_tokens)))?",
        "secret",
        r"p(?:ass(?:word|wd|phrase|code)?|wd|at(?<=[_-]pat))",
        r"a(?:uth(?:orization)?|pi(?<=[_-]api)(?![_./-]))",
        "cred(?:ential)?s?",
        "bearer",
    )
]
# Matched backwards: the start of the name or, if it is a word alone, the word before it.
_NAME_START = lazy_regex(r"(?P<start>[\w.-]{1,60}+)|(?: [A-Za-z\d]{1,20}+)?", re.ASCII)
_NAME_END = lazy_regex(r"(?:[_.-]{1,2}+[A-Za-z\d]{1,15}+(?![A-Za-z\d])){0,8}+_{0,2}")
# Names that turn out to hold no secret are costly: past this many, about one in a stride is looked at.
_FREE_MISSES = 500
_STRIDE = 150
_NEXT_IN_LIST = lazy_regex(r"""["'],\s{0,80}+(?=["'])""")
_WANDB_KEY = lazy_regex(r"(?:local-)?[0-9a-f]{40}")

# After these a space is as good as an equals sign: ENV KEY v, aws configure set key v, a .netrc file.
_SETTER = lazy_regex(
    r"(?:\b(?:env|arg|setx|setenv|set -\w+|config(?:ure)? set|remote modify .*)|machine \S+\s+login \S+)\s+\Z"
)
# What makes a bare `key` a credential, as in kaggle.json, and what makes it an entry of a store.
_OF_AN_ACCOUNT = lazy_regex(
    r"""log ?in|user_?name|user["':=]|\bapi\b|auth(?!or\b)|secret|credential|account|wandb|w&b|kaggle|comet"""
    r"|\bmy (?:\w+ )?key|key i\b|invalid key|\b40[13]\b"
)
_OF_A_STORE = lazy_regex(r"(?<![./])cache|bucket|rendezvous|gpg|keyerror|not found|already exists")
# A cloud drive's link is published together with its short "password".
_SHARED_FOLDER = "//pan."
_VARIABLE = lazy_regex(r"(?i)[_.]|pass|pwd|secret")
_LINE_END = lazy_regex(r"""["'`]?[ \t]{0,80}+(?:[\r\n#]|\Z)""")


def find(view: View) -> Iterator[Secret]:
    for pattern in _TELLING_WORDS:
        position = misses = 0
        while word := pattern.search(view.lower, position):
            start, position, words = _name_around(view.text, *word.span())
            if not (meaning := meaning_of(words)):
                continue
            name = _Name(view.text[start:position], meaning, view.lower[max(0, start - 200) : start])
            if secrets := list(_secrets_of(view, name, start, position)):
                yield from secrets
                position = max(position, secrets[-1].end)
            elif (misses := misses + 1) > _FREE_MISSES + position // _STRIDE:
                position = _stride(view, position)


def _stride(view: View, position: int) -> int:
    """Where to go on in a flood of names, such as key=key=key=, short of one whose value may be generated."""
    following = bisect_left(view.odd_words, (position, 0))
    limit = view.odd_words[following][0] if following < len(view.odd_words) else len(view.text)
    return max(position, min(position + _STRIDE, limit - _STRIDE))


def _name_around(text: str, start: int, end: int) -> tuple[int, int, str]:
    """The place of the identifier around a word, and the words that name it, which in `API key` are more."""
    before = _NAME_START.match(text[max(0, start - 60) : start][::-1])
    after = _NAME_END.match(text, end)
    assert before and after
    return start - len(before["start"] or ""), after.end(), text[start - before.end() : after.end()]


def _secrets_of(view: View, name: _Name, start: int, end: int) -> Iterator[Secret]:
    for tied in tied_values(view.text, start, end):
        if not _is_secret(view, name, tied):
            continue
        value = tied.value
        is_wandb = _WANDB_KEY.fullmatch(value.text) and "wandb" in name.before[-80:] + name.text.lower()
        sort = "W&B key" if is_wandb else name.meaning.sort
        yield Secret(value.start, value.end, sort)
        # api_keys = ["v", "w"]
        while (
            tied.tie == "sign"
            and (comma := _NEXT_IN_LIST.match(view.text, value.end))
            and (following := read_value(view.text, comma.end()))
            and is_generated(following.text)
        ):
            value = following
            yield Secret(value.start, value.end, sort)
        if tied.tie != "column":
            return


def _is_secret(view: View, name: _Name, tied: Tied) -> bool:
    value, certainty = tied.value.text, name.meaning.certainty
    if len(value) < (4 if name.meaning.sort == "password" or certainty == "chosen" else 8):
        return False
    is_firm = _is_firm(name, tied)
    if not is_firm and is_id_label(tied.joint):
        return False
    if tied.tie == "near":
        # Hashes are everywhere, so one has to be pointed at: key ('v'), but not "the key fails at v".
        if is_hash(value) and not tied.joint.endswith(tuple("\"'`(")):
            return False
        if certainty in ("chosen", "sure") or tied.joint[:-1] == "(":
            return is_generated(value)
        if tied.joint.strip(" \"'`("):
            return False
    match certainty:
        case "chosen":
            return _is_password(view, name, tied, is_firm)
        case "sure" if is_firm and not tied.value.is_called:
            return is_opaque(value) or _is_short_key(name, tied)
        case "bare":
            return _is_of_an_account(view, name, tied, is_firm)
        case _:
            return is_generated(value, shortest=16 if is_firm else 20)


def _is_firm(name: _Name, tied: Tied) -> bool:
    """Whether what follows is surely the name's value, and not the next word of a sentence or a list."""
    is_flag = name.text.startswith("--")
    match tied.tie:
        case "sign" | "default" | "field":
            return True
        case "argument":
            opening = ("(",) if name.text.isupper() else ("setdefault(", "set(")
            return is_flag or name.before[:-1].rstrip().endswith(opening)
        case "gap" if tied.joint.strip(" \t\"'"):
            return "..." in tied.joint
        case "gap":
            return is_flag or bool(_SETTER.search(name.before[-120:]))
        case _:
            return False


def _is_short_key(name: _Name, tied: Tied) -> bool:
    """API_KEY=q7Lm2Xv9, secret_key="minioadmin" and Authorization: Bearer abcd1234."""
    value = tied.value
    if name.meaning.sort == "authorization header":
        return is_chosen(value.text)
    is_literal = value.is_quoted or name.text.isupper() or name.text.startswith("-")
    if not is_literal or not value.text.isalnum() or is_placeholder(value.text):
        return False
    is_secret_key = "secret" in name.text.lower() and name.meaning.sort == "API key"
    return is_secret_key or (is_chosen(value.text) and is_random(value.text))


def _is_password(view: View, name: _Name, tied: Tied, is_firm: bool) -> bool:
    tie, joint, value = tied
    word = value.text
    if is_placeholder(word) or word.startswith(("-", "/")) or value.is_called:
        return is_generated(word)
    if len(word) < 6 and _SHARED_FOLDER in name.before:
        return False
    ends_line = bool(_LINE_END.match(view.text, value.end))
    if not is_firm:
        if tie == "sentence" or joint.strip() == "|":
            return is_chosen(word) or (value.is_quoted and joint[:-1] == " is ")
        # Not "password sha256 ...", nor the command after a prompt for one.
        return len(word) >= 7 and is_chosen(word) and (tie != "below" or ends_line)
    if value.is_quoted or is_chosen(word) or tie in ("gap", "field") or joint == ">":
        return word != name.text
    # Plain words are the password in a shell or a config, and a variable in Python.
    if name.text.isupper() and joint == "=":
        return not word.isupper()
    if not word.replace(".", "_").isidentifier():
        return word.isascii() and (ends_line or joint == "=")
    if _VARIABLE.search(word):
        return False
    if joint == "=":
        return not view.text.startswith((",", ")"), value.end)
    return ends_line and (":" in joint or name.before[-1:] in "\n")


def _is_of_an_account(view: View, name: _Name, tied: Tied, is_firm: bool) -> bool:
    value = tied.value
    if name.meaning.sort == "password":
        return (
            is_firm
            and is_chosen(value.text)
            and bool(re.search(r"""user(?:name)?["']? ?[:=]""", name.before[-60:]))
        )
    if name.before.endswith(("?", "&")):
        # Roboflow's links have keys of ten characters.
        is_roboflow = "roboflow" in name.before and value.text.isalnum()
        return is_roboflow or is_generated(value.text, shortest=16)
    if not is_generated(value.text, shortest=16 if is_firm else 20):
        return False
    after = view.lower[value.start - len(tied.joint + name.text) : value.start + 250]
    if _OF_A_STORE.search(name.before.rpartition("\n")[2][-80:] + after.partition("\n")[0]):
        return False
    # Not "Hyperparameter Key: v".
    stands_alone = is_firm and not re.search(r"[a-z] \Z", name.before)
    return bool(_OF_AN_ACCOUNT.search(name.before + after)) or (stands_alone and not is_hash(value.text))
