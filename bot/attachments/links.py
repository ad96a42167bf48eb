"""Finding the links to attachments in a report."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from bot.attachments.hosts import Hosts
from classifier.credentials import mask_credentials

_URL = re.compile(r"""https?://[^\s<>()\[\]"'`]{1,2000}""")
# Templates keep their examples in HTML comments.
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"}
_NEITHER_LOG_NOR_PICTURE = {
    *(".mp4", ".mov", ".webm", ".mp3", ".wav", ".svg"),
    *(".pdf", ".doc", ".docx", ".xls", ".xlsx", ".pptx", ".odt", ".ods", ".odp", ".csv"),
}


@dataclass(frozen=True)
class Link:
    """The address of an attachment."""

    url: str
    name: str
    is_picture: bool


def find_links(texts: Iterable[str], hosts: Hosts) -> list[Link]:
    """The distinct links to allowed hosts that may hold a log, a config or a screenshot, in order."""
    links: dict[str, Link] = {}
    for text in texts:
        for written in _URL.findall(_HTML_COMMENT.sub(" ", text)):
            url = html.unescape(written) if "&amp;" in written else written
            url = url.rstrip(".,;:!?*")
            if url in links or not hosts.allows(url):
                continue
            path = PurePosixPath(unquote(urlsplit(url).path))
            suffix = path.suffix.lower()
            if suffix not in _NEITHER_LOG_NOR_PICTURE:
                # A pasted picture has no name: /user-attachments/assets/UUID
                is_picture = suffix in _PICTURES or (not suffix and "assets" in path.parts)
                links[url] = Link(url, plain_name(path.name), is_picture)
    return list(links.values())


def plain_name(name: str) -> str:
    """A file name that is safe to log and to show."""
    return re.sub(r"[^\w.-]+", "_", mask_credentials(name))[-80:] or "attachment"
