"""A project's default branch at one commit, with its releases."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote


@dataclass(frozen=True)
class Release:
    # As the project wrote it: "v1.4.0".
    tag: str
    # ISO 8601 in UTC, like every time here. None where it is not known.
    published_at: str | None = None
    commit: str | None = None
    url: str | None = None
    notes: str = ""


@dataclass(frozen=True)
class Snapshot:
    # The text files that are worth reading, by path from the root, with "/" and with "\n" for line ends.
    files: Mapping[str, str]
    # OWNER/REPO, or the folder's name for a checkout that has no remote.
    name: str = ""
    commit: str | None = None
    # Such as "https://github.com/owner/repo".
    web_url: str | None = None
    # The newest first.
    releases: tuple[Release, ...] = ()
    # The time of each of the branch's latest commits, by its full hash.
    commits: Mapping[str, str] = field(default_factory=dict)

    def permalink(self, path: str, fragment: str = "", *, as_source: bool = False) -> str | None:
        """`fragment` is a line, as "L12", or an anchor. A rendered page has lines only `as_source`."""
        if not self.web_url or not self.commit:
            return None
        page = f"{self.web_url}/blob/{self.commit}/{quote(path)}{'?plain=1' if as_source else ''}"
        return f"{page}#{quote(fragment)}" if fragment else page
