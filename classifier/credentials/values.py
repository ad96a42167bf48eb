"""Telling a secret from a name, a path or a placeholder, by its characters alone."""

import re
from typing import NamedTuple

from classifier.lazy_regex import lazy_regex


class Secret(NamedTuple):
    start: int
    end: int
    # What its mask calls it.
    sort: str


class Value(NamedTuple):
    start: int
    end: int
    text: str
    is_quoted: bool
    # As in getpass() or secrets["db"].
    is_called: bool


_VALUE = lazy_regex(
    r"""(?:[bfru]?(?P<quote>["'`])(?:(?P=quote){2})?(?:(?:Bearer|Basic|Token)[ ])?
        (?P<quoted>(?:(?!(?P=quote))[^\r\n])++)(?P=quote)
    | (?:\*\*(?=\w))?["'`]?(?P<bare>(?:
        [\w!#$%*+./?@^~-]++
        | [=:]++
        # Inside a password or a list of keys, but not before the next setting of a URL or the like.
        | [&;](?=\w)(?![\w .-]{1,30}+=) | ,(?=[\w-]{20})(?![\w-]{20,60}+=)){1,15}+))""",
    re.ASCII | re.VERBOSE,
)
_PLACEHOLDER = lazy_regex(
    r"""[<{\[] | \*\* | \.\. | %[(\w]\w*[%)] | %s$     # <HUB_TOKEN>, {token}, ****, %TOKEN%
    | \$(?:[{(]|(?-i:[A-Z_][A-Z\d_]*|[a-z_:]+|\d)$|env:) # $TOKEN, ${TOKEN}, $(cat token)
    | (?:[a-z]{2,10}[_-]){0,2}[x*.?-]+$                # hf_xxxxxxxx
    | (?:none|null|nil|true|false|pass|pwd|secret|token|str|string|optional|required|empty|unset|hidden
        |u?int\d*|float\d*|bool|object|incorrect|invalid|wrong|missing|not[ _-].*)$
    | (?:your|my)[ _-][a-z _-]*$ | your[ _-] | (?:your|my)(?:api|access|secret|key|token)+$
    | (?:your|my|the)?[ _-]?passw(?:or)?d$
    | .{0,40}?(?:redacted|placeholder|changeme|example(?:key)?$|_here$|x{12})
    """,
    re.IGNORECASE | re.VERBOSE,
)
# /run/secrets/a1, runs/a1, C:\keys, https://host, a1.json
_PLACE = lazy_regex(
    r"[~.]*/[a-z_.-]{3,}+/|[~.]+/|(?![\w/]{40}$|.*\+)[a-z_-]{4,}+/|[A-Z]:[\\/]|\w++://|arn:|.*\.[a-z]{2,4}$"
)
# token, args.hub_token, HF_TOKEN_2, path/to/token.txt: words with at most a small number at their end.
_WORDS = lazy_regex(
    r"[~./_-]*+(?:(?:(?:[A-Z]?[a-z]{1,20}+|[A-Z]{1,20}+){1,4}+\d{0,2}+|\d{1,2}+)(?:[./_-]++|$))++"
)
# hf-secret-7d9f8b6c5k, run-20250102-3f9a1c7e, gcsfs.GCSFileSystem
_SLUG = lazy_regex(r"[a-z\d]{1,15}+(?:[_.-]++[a-z\d]{1,15}+){2,}+|[a-z_]{2}[a-z\d_]{0,13}+(?:\.\w{1,15}+)++")
_HASH = lazy_regex(r"(?i)[0-9a-f]{16,}+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_PAIR = lazy_regex(r"(?=[A-Za-z0-9]{2}).")
# Two neighbours that are rare inside a word. Half of those in a random string are, or more.
_ODD_PAIR = lazy_regex(
    r"""(?= [a-z][A-Z] | [A-Z]{2}[a-z] | (?<=[a-z])[A-Z]{2} | [A-Za-z]\d | \d[A-Za-z]
    | (?i: q[a-tv-z] | [a-z][jqz] | [jxz][b-df-hk-nprsvwx] | [iu][hwy] | uu | ii
      | (?![bcfgp][lr]|[cgpstw]h|[dt]r|[cnrs]k|[cflnprs]t|[lnr]d|n[cfgv]|r[cgmnv]|s[cp]|m[bp]|[dglmnrt]s
          |(?P<double>[dflmnprst])(?P=double))[b-df-hk-np-tvw][b-df-hk-np-tvwx])).""",
    re.VERBOSE,
)
_TOKEN_CHARACTERS = lazy_regex(r"[\w+/~.%-]++={0,2}", re.ASCII)
_SYMBOL = lazy_regex(r"\w[!@#$%^&*+?]++\w|[@#$%^&]$")
_ATTRIBUTE = lazy_regex(r"(?:self|args|cfg|conf|config|opts?|settings|os|\w*_\w*)\.[A-Za-z_]")
_LETTER_AND_DIGIT = lazy_regex(r"(?=.*[A-Za-z]).*\d")
_ID_LABEL = lazy_regex(
    r"(?i)(?:(?<![a-z])(?:commit|revision|rev|hash|sha\d*|md5|checksum|digest|etag|id|uuid|job|run|request|version"
    r"|fingerprint|container|pod|node|image|tenant|subscription|username|user|client|project|file|model|branch)"
    r"""|(?<![\w-])-[ut])(?: is| was)?[\s"'`:=,]*+\Z"""
)
# What is judged of a long value.
_SAMPLE = 100
_LONGEST_VALUE = 4096


def read_value(text: str, position: int) -> Value | None:
    """The string or the word at a position, without its quotes or the full stop after it."""
    if not (match := _VALUE.match(text, position, position + _LONGEST_VALUE)):
        return None
    if quoted := match["quoted"]:
        return Value(*match.span("quoted"), quoted, is_quoted=True, is_called=False)
    start, word = match.start("bare"), match["bare"].rstrip(".:*?")
    return Value(start, start + len(word), word, False, text.startswith(("(", "["), match.end()))


def is_id_label(before: str) -> bool:
    """Whether a text ends with a word such as `commit` or `--tenant`, after which a hash is no secret."""
    return bool(_ID_LABEL.search(before[-30:]))


def is_placeholder(value: str) -> bool:
    return bool(_PLACEHOLDER.match(value[:_SAMPLE]))


def is_hash(value: str) -> bool:
    """Whether a value is hexadecimal or a UUID, as many keys are, and far more checksums and ids."""
    return bool(_HASH.fullmatch(value))


def is_random(value: str) -> bool:
    """Whether a string reads as random characters: `q7Lm2Xv9`, but not `Qwen2ForCausalLM`."""
    value = value[:_SAMPLE]
    if any(not found.isdigit() and len(set(found)) > 3 for found in _HASH.findall(value)):
        return True
    share = 0.45 if len(value) < 20 else 0.4
    return len(_ODD_PAIR.findall(value)) > share * max(len(_PAIR.findall(value)), len(value) * 0.75)


def is_generated(value: str, shortest: int = 20) -> bool:
    """Whether a value looks like a key even where its name leaves doubt."""
    if len(value) < shortest or " " in value or (_SLUG.fullmatch(value) and not is_hash(value[-36:])):
        return False
    return _may_be_secret(value) and is_random(value)


def is_opaque(value: str) -> bool:
    """Whether a value is no name from source code, which is enough where it is called a key outright."""
    if not _TOKEN_CHARACTERS.fullmatch(value) or _WORDS.fullmatch(value[:_SAMPLE]):
        return is_generated(value, shortest=12)
    return len(value) >= 12 and not value.isdigit() and _may_be_secret(value)


def is_chosen(value: str) -> bool:
    """Whether a value looks like a password that a person chose: `hunter2`, but not `args.password2`."""
    value = value[:_SAMPLE]
    if len(value) < 4 or not value.isascii() or not _may_be_secret(value):
        return False
    if _SYMBOL.search(value) or is_generated(value, shortest=12):
        return True
    return bool(_LETTER_AND_DIGIT.match(value)) and not _ATTRIBUTE.match(value)


def is_distinctive(value: str) -> bool:
    """Whether a secret is unlikely to turn up in a text by chance."""
    return len(value) >= 8 and (is_chosen(value) or is_opaque(value))


def _may_be_secret(value: str) -> bool:
    return not (is_placeholder(value) or _PLACE.match(value[:_SAMPLE]))
