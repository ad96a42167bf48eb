"""The ways in which code, configs, logs and people tie a value to a name."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from classifier.credentials.values import Value, read_value
from classifier.lazy_regex import lazy_regex

Tie = Literal["sign", "default", "field", "argument", "gap", "below", "sentence", "near", "column", "before"]


class Tied(NamedTuple):
    tie: Tie
    # What stands between the name and the value.
    joint: str
    value: Value


# "key", **key**, environ['key'], Secret Key [None], api_key (str)
_CLOSE = r"""["'`*]{0,3}+(?:[ ]?[\])])?(?:[ ][\[(][^\n\[\]()]{1,30}+[\])])?"""
_BLANK = r"[ \t]{0,200}+"
# With the marks of a Markdown quote or of a list.
_NEXT_LINE = r"\r?\n[> \t]{0,80}+(?:-[ ])?"

# Each begins where the name ends, and ends where the value begins.
_JOINTS: dict[Tie, str] = {
    # KEY=v, "key": "v", key: str = "v", key = SecretStr("v"), ${KEY:-v}, <key>v, Authorization: Bearer v
    "sign": rf"""{_CLOSE}(?::[\w\[\]|. ]{{1,40}}(?=[ ]=)|:[ ]?str(?==))?{_BLANK}
        (?:[:?!+]=|=>|->|==?|:-?|>(?=\w))(?:\*\*(?=[ ]))?{_BLANK}
        (?:(?:bearer|basic|token|api-?key|key|!!str)[ ]++|(?:(?:secret)?str\(|[\[(]\s{{0,80}}+)(?=["']))?""",
    # add_argument("--key", default="v"), key: str = field(default="v"), getenv("KEY") or "v"
    "default": r"""(?:(?:["']|:[ ])[^\n()]{0,100}?(?:\(?default[ ]?=[ ]?|\)[ ]or[ ])
        |["'],\s{1,40}+(?:(?!default)\w{1,20}+=.{1,100}+\s{1,40}+){0,4}default=)(?=["'])""",
    # name: KEY, and then value: v. A log's prefix may come before it, but not the start of another entry.
    "field": rf"""["'`*]{{0,2}}+(?:</\w{{1,20}}+>|[ ]{{1,40}}+\#.{{0,100}}+|:(?:[ ]?\{{)?)?,?{_BLANK}
        (?:\s{{1,80}}+(?:\#(?![ -]{{0,40}}+(?:name|value):)|["']?(?:type|desc|description)["']?:).{{1,100}}+)?
        (?:(?:\r?\n){{1,3}}+(?:(?!name["']?:).){{0,160}}?(?<![\w.{{-])(?<!-[ ])(?<!\{{["']))?
        (?:[<"']|\w{{1,20}}+\[\d\d?\]\.)?(?:value|val|default)["']?{_BLANK}[:=>]{_BLANK}(?:(?:[|>]-?)?{_NEXT_LINE}(?=\S++\r?$))?""",
    # '--key', 'v' and setdefault("KEY", "v")
    "argument": rf"""["'][ ]?,{_BLANK}(?:{_NEXT_LINE})?(?=[bu]?["'])""",
    # --key v, ENV KEY v, key ...... v, | key | v |, <td>key</td><td>v
    "gap": rf"""{_CLOSE}(?:{_BLANK}(?:[|│┃,]|\.{{3,200}}+|-{{1,200}}+(?=[ ])|</t[dh]>\s{{0,40}}+<td>){_BLANK}
        |[ \t]{{1,200}}+)""",
    # The value on a line of its own, as in YAML, after a backslash, or in a code block.
    "below": rf"""{_CLOSE}(?:[ ]is)?{_BLANK}(?:[:=>]{_BLANK}[|>(]?-?)?\\?
        (?:{_NEXT_LINE}(?:```\w{{0,10}}+|[│ ]{{0,80}}+└──[ ])?){{1,4}}+""",
    # my token is v, set the key to v, Paste an API key and hit enter: v
    "sentence": r"""["'`*]{0,3}+(?:[ ][a-z']{1,12}+,?){0,6}?[ ]{1,2}+(?:is|was|to|as|being|like)[ :]{1,3}+
        (?:(?:set[ ]to|now|just)[ ])?
        |(?:[ ,.+]{1,2}+[a-z']{1,12}+|[ ]\[[^\n\]]{1,40}+\]|:(?=[ ]\[)){1,16}+:[ ]{1,4}+""",
    # Whatever else leads to a long word within the line, short of another setting, flag or mask:
    # key = secrets.get("name", "v"), the key I got ('v')
    "near": r"""(?:[ ]?=[ ]?[\w.]{1,60}+(?=\(|[ ]or[ ])|(?!,[ ]["']))
        (?:(?![\w+/-]{20}|[ "']--\w)[^\n=<;]){1,80}+
        (?<![/.@\\])(?<![\w"']:[ ]["'])(?<!\w:[ ])(?=[\w+/][\w+/-]{19})""",
}
_AFTER_THE_NAME = {
    tie: lazy_regex(joint, re.ASCII | re.IGNORECASE | re.MULTILINE | re.VERBOSE)
    for tie, joint in _JOINTS.items()
}

# {"value": "v", "name": "KEY"}, "v is my key", echo v > ~/.cache/huggingface/token
_BEFORE_THE_NAME = lazy_regex(
    r"""(?:(?:- |\{\s{0,40}+["']?)value["']?: ?["']?(?P<field>[^\s"',]++)["']?,?\s*+["']?name["']?: ?["']?"""
    r"""|(?<![\w+/=-])(?P<said>[\w+/=-]{20,}+)["'`]? (?:is|as|for) (?:my|the|our|an?) (?:[\w&]++ ){0,2}"""
    r"""|echo (?:-n )?["']?(?P<echoed>[\w+/=-]{20,}+)["']? ?>>? ?[\w~/.$-]*?)\Z"""
)
_MAY_BE_BEFORE = lazy_regex(r"""name["']?: ?["']?\Z| (?:is|as|for) (?:my|the|our|an?) |> ?[~/.$]""")
# The rest of a Markdown table, from a cell of its heading on.
_TABLE = lazy_regex(
    r"(?P<right>[ *`]{0,40}+\|.{0,300}+)\n[ |:-]{5,400}+\r?\n(?P<rows>(?:\|.{1,400}+\n?){1,10})"
)


def tied_values(text: str, start: int, end: int) -> Iterator[Tied]:
    """Whatever may be the value of the name that stands between two positions, the likeliest first."""
    for tie, pattern in _AFTER_THE_NAME.items():
        if (joint := pattern.match(text, end)) and (value := read_value(text, joint.end())):
            yield Tied(tie, text[end : value.start], value)
    if _MAY_BE_BEFORE.search(text, max(0, start - 40), start):
        match = _BEFORE_THE_NAME.search(text, max(0, start - 200), start)
        if match and match.lastgroup and (value := read_value(text, match.start(match.lastgroup))):
            yield Tied("before", "", value)
    if table := _TABLE.match(text, end):
        cell = re.compile(rf"(?m)\| *+(?=[^|\n]*+(?:\|[^|\n]*+){{{table['right'].count('|')}}}$)")
        for opening in cell.finditer(text, *table.span("rows")):
            if value := read_value(text, opening.end()):
                yield Tied("column", "", value)
