"""Frames of Python tracebacks, in the forms that interpreters and notebooks print."""

import re
from collections.abc import Sequence

from classifier.lazy_regex import lazy_regex
from classifier.logs.types import Frame

_FORMS = (
    # The interpreter and faulthandler. Markdown may have eaten "<module>".
    lazy_regex(
        r"File [\"“](?P<path>[^\"”]{0,400})[\"”], line (?P<line>\d{1,9}),?(?: in ?(?P<function>[\w<>.*]*))?"
    ),
    # IPython 8, rich and Keras: "File ~/a/b.py:12, in f(x)", "/a/b.py:12 in f", "/a/b.py:12 f  *"
    lazy_regex(
        r"(?:File )?(?P<path>\S{1,400}\.py):(?P<line>\d{1,9}),? (?:in (?P<function>[\w<>.]+)|\w+ {2}\*|\w+$)"
    ),
    # IPython 8 at a module's top level: "File ~/a/b.py:12"
    lazy_regex(r"File (?P<path>\S{1,400}\.py):(?P<line>\d{1,9})(?P<function>)$"),
    # A notebook in VS Code: "File [~/a/b.py:12](https://...), in f(x)"
    lazy_regex(
        r"File \[(?P<path>[^\]]{1,400}\.py):(?P<line>\d{1,9})\]\(\S{0,1000}\)"
        r"(?:, in (?P<function>[\w<>.]+)|$)"
    ),
    # Older IPython: "/a/b.py in f(x)", "<ipython-input-3-1f> in <module>"
    lazy_regex(r"(?P<path>\S{1,400}\.pyx?c?|<ipython-input[^>]{0,40}>)(?P<line>) in (?P<function>[\w<>.]+)"),
    lazy_regex(
        r"(?P<path>(?:Cell|Input) In ?\[\d+\]),(?: line (?P<line>\d{1,9}))?(?: in (?P<function>[\w<>.]+))?"
    ),
)
_LIBRARY = lazy_regex(
    r"(?:site|dist)-packages/|/lib(?:64)?/python[\d.]*/|/(?:envs/[^/]+|\w*conda\d?|python\d*)/lib/|/bin/[\w-]+$|-script\.py$|^<(?!ipython)|\.pyx$|^$",
    re.IGNORECASE,
)


def read_frame(text: str) -> tuple[Frame, int] | None:
    """The frame that `text` begins with, and where it ends."""
    if not (text.startswith(("File ", "Cell In", "Input In", "<ipython")) or ".py" in text):
        return None
    for form in _FORMS:
        if found := form.match(text):
            line = int(found["line"]) if found["line"] else None
            function = (found["function"] or "").replace("**", "__")
            return Frame(found["path"].replace("\\", "/"), line, function), found.end()
    return None


def project_frame(frames: Sequence[Frame]) -> Frame | None:
    """The innermost frame that is not in an installed library."""
    return next((frame for frame in reversed(frames) if not _LIBRARY.search(frame.path)), None)
