"""Secrets with no name of their own, known by the command, call or header that they are given to."""

import re
from collections.abc import Iterator

from classifier.credentials.values import (
    Secret,
    is_chosen,
    is_generated,
    is_id_label,
    is_placeholder,
    read_value,
)
from classifier.credentials.views import View
from classifier.lazy_regex import lazy_regex

# To the end of the line, of the command, or of the list or call, which may go on over lines.
_ARGUMENTS = r"""(?:\([^()]{0,1000}+|["'],[^\[\]()]{0,1000}+|(?:[^\n;&|\\]|\\\r?\n){0,1000}+)"""
# In what follows these, any generated word is a secret. Searched for in lower case.
_HOLDERS = [
    (sort, lazy_regex(pattern))
    for sort, pattern in (
        # wandb login KEY, hub.login("KEY")
        ("token", rf"""login(?<![^\s._'"]login)(?=[ ('"])(?P<words>{_ARGUMENTS})"""),
        # wandb login, and the key on the next line
        ("token", r"login(?<=\slogin)\s{1,8}+(?P<words>\S{20,200}+)(?=\s|\Z)"),
        # cohere.Client("KEY"), but not Client(RUN_ID)
        ("API key", r"""client\(\s{0,40}+["'](?![0-9a-f-]++["'])(?P<words>[\w-]{20,200}+)["']"""),
        # gcloud auth activate-refresh-token ACCOUNT KEY, mc alias set NAME URL ID KEY, ossutil config -k KEY
        ("token", rf"-refresh-token(?P<words> {_ARGUMENTS})"),
        ("secret", rf"mc (?:alias set|config host add)(?P<words> {_ARGUMENTS})"),
        ("token", rf"kaggle\W{{1,4}}config(?P<words>{_ARGUMENTS})"),
        ("secret", rf"util(?:64)? config(?P<words> {_ARGUMENTS})"),
        # Comet takes its key first: Experiment("KEY")
        ("API key", r"""experiment(?<!_experiment)\(\s{0,40}+["'](?P<words>[a-z0-9]{25})["']"""),
        (
            "cookie",
            r"""cookies?["'\]]{0,2}(?P<words> ?[:=] ?\{[^{}]{1,2000}+|(?: ?[:=]|(?<=--cookie) )"""
            r"""(?=[ "']{0,3}+(?:[\w.-]{1,60}+=|[\w%+/-]{24})).{1,4000}+)""",
        ),
        # A Kubernetes Secret's data, whatever the entries are called.
        (
            "secret",
            r"kind: secret\r?\n(?:(?!---|kind:).{0,200}\n){0,20}?(?:string)?data:(?P<words>(?:\r?\n +.*+)++)",
        ),
    )
]
_WORD = lazy_regex(r"(?<![\w+/~%.@-])[\w+/~%-][\w+/~%.-]{15,}+=*+", re.ASCII)
# "I ran wandb login and then loaded ..."
_PROSE = lazy_regex(r"(?: [a-z]++){3} \Z")

# Between the words of a command, in a shell or in a list.
_SPACE = r"""(?:["'],\s{0,40}+|[ =]\s{0,40}+(?:\\\s{1,40}+)?)"""
_LOG_IN = (
    r"(?:docker|podman|nerdctl|buildah|skopeo|oras|crane|registry|remote|az|acr|oc|cf|anaconda)\W{1,4}login"
)
_MYSQL = r"mysql\w*|mariadb"
# The programs whose flag takes a password, user:password or a cookie.
_PROGRAMS = {
    flag: lazy_regex(rf"""\b(?:{programs})["' ](?:(?!\bssh\b)[^\n;&|]|(?<=[\\,])\n|(?<=[\\,]\r)\n)*+\Z""")
    for flags, programs in (
        ("p", rf"{_LOG_IN}|{_MYSQL}|sshpass|mongo\w*|twine"),
        ("a", "redis-cli"),
        ("u U -user -proxy-user", "curl"),
        ("b", "curl"),
    )
    for flag in flags.split()
}
_SHORT_FLAG = lazy_regex(rf"""-(?<=[\s"']-)(?P<flag>{"|".join(_PROGRAMS)})(?P<space>{_SPACE})?""")
_AFTER_MYSQL = lazy_regex(rf"\b(?:{_MYSQL})\b[^\n]*+\Z")

# The password is the group `secret`. Searched for in lower case.
_LAST_ARGUMENT = r"""["'](?P<secret>[^\n"']{4,200}+)["']\s{0,40}+\)"""
_USER_THEN_PASSWORD = r"""\(\s{0,40}+(?:["'][^\n"']{0,100}+["']|[\w.]{1,40}+),\s{0,40}+""" + _LAST_ARGUMENT
_POSITIONS = [
    (needle, lazy_regex(pattern))
    for needle, pattern in (
        # auth=("me", "PASSWORD"), HTTPBasicAuth("me", "PASSWORD"), smtp.login("me", "PASSWORD")
        ("(", rf"auth(?: ?= ?)?{_USER_THEN_PASSWORD}"),
        ("(", rf"login{_USER_THEN_PASSWORD}"),
        ("password(", r"set_password\((?:[^\n(),]{1,100}+, ?){0,2}" + _LAST_ARGUMENT),
        # poetry config http-basic.NAME me PASSWORD
        ("http-basic", r"""http-basic\.\S{1,60}+ \S{1,60}+ ["']?(?P<secret>[^\s"']{4,200}+)"""),
        # echo PASSWORD | docker login, docker login <<< PASSWORD
        (
            "login",
            r"""(?:echo(?: -n)?|printf) ["']?(?P<secret>[^\s"']{4,2000}+)["']? ?\| ?[\w -]{1,40}? login\b""",
        ),
        ("<<<", r"""login [^\n<]{0,200}+<<< ?["']?(?P<secret>[^\s"']{4,2000}+)"""),
    )
]


def find(view: View) -> Iterator[Secret]:
    yield from _passwords_after_flags(view)
    for needle, pattern in _POSITIONS:
        if needle in view.lower:
            for match in pattern.finditer(view.lower):
                if _is_password(view.text[slice(*match.span("secret"))]):
                    yield Secret(*match.span("secret"), "password")
    if view.odd_words:
        yield from _generated_arguments(view)


def _generated_arguments(view: View) -> Iterator[Secret]:
    text = view.text
    for sort, pattern in _HOLDERS:
        for match in pattern.finditer(view.lower):
            is_wandb = "wandb" in view.lower[max(0, match.start() - 10) : match.start()]
            for word in _WORD.finditer(text, *match.span("words")):
                value, start = word[0].rstrip("."), word.start()
                before = text[max(match.start("words"), start - 60) : start]
                is_other = sort == "token" and (is_id_label(before) or _PROSE.search(before))
                if not is_other and is_generated(value, shortest=20 if sort == "token" else 16):
                    yield Secret(start, start + len(value), "W&B key" if is_wandb else sort)


def _passwords_after_flags(view: View) -> Iterator[Secret]:
    for match in _SHORT_FLAG.finditer(view.text):
        command = view.lower[max(0, match.start() - 200) : match.start()]
        if not _PROGRAMS[match["flag"]].search(command) or not (value := read_value(view.text, match.end())):
            continue
        if match["flag"] == "b":
            if "=" in value.text:
                yield Secret(value.start, value.end, "cookie")
        elif match["flag"] in ("a", "p"):
            # After a space, mysql takes the name of the database.
            is_database = match["space"] and _AFTER_MYSQL.search(command) and not is_chosen(value.text)
            if not is_database and _is_password(value.text):
                yield Secret(value.start, value.end, "password")
        else:
            user, _, password = value.text.partition(":")
            if _is_password(password):
                yield Secret(value.end - len(password), value.end, "password")
            # Some services take the key as the user.
            elif is_generated(user):
                yield Secret(value.start, value.start + len(user), "token")


def _is_password(word: str) -> bool:
    return len(word) >= 4 and not word.startswith("-") and not is_placeholder(word)
