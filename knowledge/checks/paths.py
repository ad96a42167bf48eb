"""What a missing path shows about itself."""

import re
from functools import lru_cache

from classifier.lazy_regex import lazy_regex
from classifier.setup.types import Source
from knowledge.checks.case import Case
from knowledge.checks.check import check
from knowledge.checks.wording import fits, quoted, shown

_KINDS = ("data", "checkpoint", "config", "code", "storage")
_MISSING = (
    lazy_regex(
        r"(?:No such file or directory|\[WinError [23]\][^:']{1,80}|does not exist): [bu]?'([^']{1,300})'"
    ),
    lazy_regex(r"(?:unable to open file: name = |Unable to find |can't open file )'([^']{1,300})'"),
    lazy_regex(r"(?:^|\s)([^\s:;]?:?[^\s:;]{1,300}) ?[:;] No such file or directory(?!:)"),
    lazy_regex(
        r"(?:[Ff]ile not found:|Image Not Found|Cannot load image|Couldn't open file:) \"?([^\s\"]{1,300})"
    ),
)
_PLACEHOLDER = lazy_regex(
    r"(?i:path[/_-]to(?![a-z])|path/here|(?<![a-z])your[_-]?(?:own|path|data|dir|model|folder|file))"
    r"|<(?!(?:input|stdin|string|console|ipython[a-z-]{0,20})>)[A-Za-z_ -]{3,30}>"
    r"|\b[A-Z]{2,20}(?:_[A-Z]{2,20}){0,3}_(?:PATH|DIR|ROOT)\b"
)
_UNEXPANDED = lazy_regex(
    r"^~(?=[/\\])|\$\{[A-Za-z_]\w{0,40}\}"
    # Real names hold a `$` too: `$RECYCLE.BIN`, `c$data`, `~$notes`.
    r"|(?:^\$[A-Za-z_]\w{0,40}|(?<![A-Za-z0-9~])\$[A-Z][A-Z0-9_]{1,40})(?=[/\\]|$)"
)
# As `repr` shows them, so after an even number of backslashes.
_STRAY = lazy_regex(r"(?<!\\)(?:\\\\){0,4}(\\(?:[rnt]|x0[78bc]|ufeff|u202a|xef\\xbb\\xbf))|^( )|( )$")
_DOUBLED = lazy_regex(r"(?:^|/)([^/]{1,60}/.{1,100}/)(?:\./|/)?\1|(\.[a-z]{2,4})\2$")
_HOME = lazy_regex(r"(?:/home|/Users|[A-Z]:/Users)/([^/]{1,40})/")


def _missing(case: Case) -> str:
    """The path that was not found, as the error writes it, or an empty string."""
    return _missing_in(case.message)


@lru_cache(maxsize=1)
def _missing_in(message: str) -> str:
    """Every check here asks in turn."""
    return next((found[1] for form in _MISSING if (found := form.search(message))), "")


def _slashed(path: str) -> str:
    return re.sub(r"\\+", "/", path)


def _on_windows(case: Case) -> bool | None:
    """None when no frame has a full path."""
    starts = {frame.path[1:2] == ":" for frame in case.frames if re.match(r"/|[A-Za-z]:", frame.path)}
    return starts.pop() if len(starts) == 1 else None


@check("path-placeholder", *_KINDS, topics="path")
def path_placeholder(case: Case) -> str | None:
    """Fires when the missing path holds a placeholder such as `path/to`, or an unexpanded `~` or `$NAME`.

    Keeps quiet when it is a console's script name such as `<stdin>`, a name such as `$RECYCLE.BIN`, or a
    folder that the code runs from.
    """
    path = _missing(case)
    if (found := _UNEXPANDED.search(path)) and found[0] in quoted(path):
        call = "os.path.expanduser" if found[0] == "~" else "os.path.expandvars"
        return (
            f"Python does not expand {quoted(found[0])} in {quoted(path)}. "
            f"Write the full path, or use `{call}`."
        )
    if not (found := _PLACEHOLDER.search(path)) or found[0] not in quoted(path):
        return None
    # A folder that the code runs from is real, however it is named.
    if not any(_slashed(path[: found.end()]) in frame.path for frame in case.frames):
        return f"{quoted(path)} still holds a placeholder. Replace it with the real path on your machine."
    return None


@check("path-stray-character", *_KINDS, topics="path")
def path_stray_character(case: Case) -> str | None:
    """Fires when the path holds a line ending, a byte-order mark, an escape such as a tab's, or a space at
    an end.
    """
    path = _missing(case)
    if f"'{path}'" not in case.message or not (found := _STRAY.search(path)):
        return None
    stray = found[1] or " "
    if "u" in stray or "xef" in stray:
        remedy = 'Type the path again, or read the file that lists it with `encoding="utf-8-sig"`'
    elif stray == r"\r" and "\\\\" not in path and ":" not in path:
        remedy = "Convert the script or list that names it to Unix line endings, with `dos2unix`"
    elif stray == " " or found.end() == len(path):
        remedy = "Remove it where the path is set, or call `.strip()` on the line that is read"
    else:
        remedy = "Write the path with forward slashes, since Python takes a backslash for an escape"
    return (
        f"The path holds {'a stray space' if stray == ' ' else f'the character {quoted(stray)}'}. {remedy}."
    )


@check("path-doubled", *_KINDS, topics="path")
def path_doubled(case: Case) -> str | None:
    """Fires when the path repeats several folders, or its extension.

    Keeps quiet when one folder is repeated, as after unpacking an archive.
    """
    if not (found := _DOUBLED.search(_slashed(_missing(case)))):
        return None
    return (
        f"The missing path has {quoted(found[1] or found[2])} twice. If your setting or list holds it, "
        "leave it out there, since the code probably adds it too."
    )


@check("path-cut-at-space", *_KINDS, topics="path")
def path_cut_at_space(case: Case) -> str | None:
    """Fires when the command continues the path after a space."""
    path = _missing(case).replace("\\\\", "\\")
    # An option's value goes on, after a space, to a further folder or an extension.
    rest = r"(?: [^\s/\\.-][^\s/\\]{0,40}){1,6}?(?:[/\\]|\.[a-z]\w{1,3}\b)"
    if (
        not path
        or not fits(path)
        or re.search(r"\.\w{1,5}$", path)
        or not re.search(rf"-\w{{1,30}}[ =]{re.escape(path)}{rest}", case.report.text)
    ):
        return None
    return (
        f"The path ends at a space, after {quoted(path)}. Put the whole path in double quotes in the command."
    )


@check("path-of-another-machine", *_KINDS, topics="path")
def path_of_another_machine(case: Case) -> str | None:
    """Fires when the path is in another home folder than the traceback, or has backslashes outside Windows.

    Keeps quiet when the command names that home folder, or the path holds a placeholder.
    """
    if path_placeholder.find(case):
        return None
    path, on_windows = _missing(case), _on_windows(case)
    home = _HOME.match(_slashed(path))
    users = {found[1] for frame in case.frames if (found := _HOME.match(frame.path))}
    is_foreign = home and ((users and home[1] not in users) or (on_windows and path.startswith("/")))
    if is_foreign and home and home[0] not in (case.setup.command or ""):
        return (
            f"{quoted(home[0])} is not the home folder that this code runs from. If it is somebody else's, "
            "search the code, configs and data lists for it, and put your own path there."
        )
    if on_windows is False and "\\\\" in quoted(path):
        remedy = "Put this machine's path there" if path[1:2] == ":" else "Write it with forward slashes"
        return f"{quoted(path)} is a Windows path, and this run is not on Windows. {remedy}."
    return None


@check("path-is-default", *_KINDS, topics="path data-path")
def path_is_default(case: Case) -> str | None:
    """Fires when the path begins with a printed setting that the command does not pass.

    Keeps quiet when no command is shown.
    """
    path, command = _slashed(_missing(case)).removeprefix("./"), case.setup.command
    if not path or not command:
        return None
    for setting in case.setup.settings:
        value = _slashed(str(setting.value)).removeprefix("./").rstrip("/")
        is_printed = setting.source is Source.ARGUMENTS and len(case.stated(setting.name.lower())) == 1
        if (
            is_printed
            and "/" in value
            and value not in _slashed(command)
            and f"{path}/".startswith(f"{value}/")
        ):
            return (
                f"The missing path comes from {shown(setting)}, which your command does not set. "
                f"If your files are elsewhere, set {quoted(setting.name)} to that place."
            )
    return None
