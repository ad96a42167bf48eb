"""The only addresses from which attachments are fetched."""

import os
import re
from collections.abc import Iterable
from urllib.parse import unquote

from bot.errors import InputError

SETTING = "TRAINMEDIC_ATTACHMENT_HOSTS"
GITHUB_HOSTS = (
    "github.com",
    "user-images.githubusercontent.com",
    "private-user-images.githubusercontent.com",
    "objects.githubusercontent.com",
    "github-production-repository-file-5c1aeb.s3.amazonaws.com",
    "github-production-user-asset-6210df.s3.amazonaws.com",
)

# Stricter than any URL parser, so that none can see another host in it: no user name, backslash or space.
_URL = re.compile(
    r"(?P<origin>https?://[A-Za-z0-9.-]+(?::\d+)?)(?P<path>/[^\s\\?#]*)(?:\?[^\s#]*)?(?:#\S*)?", re.ASCII
)
_ENTRY = re.compile(
    r"(?:(?:https://)?(?P<host>[a-z0-9.-]+(?::\d+)?)|(?P<loopback>http://(?:127\.0\.0\.1|localhost):\d+))"
    r"(?P<folder>/[\w./-]*)?"
)
_GITHUB_PATH = re.compile(
    r"/user-attachments/(?:files/\d+/[^/]+|assets/[0-9a-f-]{36})"
    r"|/[\w.-]+/[\w.-]+/(?:files/\d+/[^/]+|assets/\d+/[0-9a-f-]{36})"
)


class Hosts:
    """An exact list of hosts.

    An entry is a host, with an optional port and folder: `git.example.com/user-attachments/`. It is reached
    over HTTPS. Only a loopback entry, written as `http://127.0.0.1:PORT`, is reached without.
    """

    def __init__(self, entries: Iterable[str] = GITHUB_HOSTS) -> None:
        self._places = [_place(entry) for entry in entries]

    @classmethod
    def from_environment(cls) -> "Hosts":
        """The hosts that the setting lists, or GitHub's where it is not set. An empty setting allows none."""
        setting = os.environ.get(SETTING)
        return cls() if setting is None else cls(setting.replace(",", " ").split())

    def allows(self, url: str) -> bool:
        """Whether `url` may be requested."""
        match = _URL.fullmatch(url)
        if not match:
            return False
        origin, path = match["origin"].lower(), unquote(match["path"])
        if "\\" in path or {".", ".."} & set(path.split("/")):
            return False
        if origin == "https://github.com" and not _GITHUB_PATH.fullmatch(path):
            return False
        return any(origin == allowed and path.startswith(folder) for allowed, folder in self._places)


def _place(entry: str) -> tuple[str, str]:
    match = _ENTRY.fullmatch(entry.lower())
    if not match:
        raise InputError(f"{entry!r} in {SETTING} is not an HTTPS host. Write it as files.example.com.")
    return match["loopback"] or f"https://{match['host']}", (match["folder"] or "").rstrip("/") + "/"
