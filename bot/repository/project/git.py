"""What git knows of a checkout. Without git, or outside a clone, each answer is empty."""

import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from itertools import islice
from pathlib import Path

from bot.times import timestamp
from classifier.credentials import mask_credentials
from knowledge.project.changes import MOST_TEXT, Change
from knowledge.project.snapshot import Release

_MOST_COMMITS = 2000
_MOST_TAGS = 300
_SECONDS = 10
# git@github.com:owner/repo.git and https://user@github.com/owner/repo
_REMOTE = re.compile(
    r"(?:(https?)://|ssh://)?(?:[^@/]+@)?([\w.-]+)(:\d+(?=/))?[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?", re.ASCII
)
# A clone's own config can name programs to check signatures, to watch files and to fetch missing objects.
_RUN_NOTHING = (
    "-c",
    "log.showSignature=false",
    "-c",
    "core.fsmonitor=false",
    "--no-pager",
    "--literal-pathspecs",
)
_ENVIRONMENT = {"GIT_ALLOW_PROTOCOL": "none", "GIT_NO_LAZY_FETCH": "1", "GIT_OPTIONAL_LOCKS": "0"}
_ENTRY = re.compile(r"100\d+ blob (\w+) +(\d+)\t(.+)")


@dataclass(frozen=True)
class Blob:
    path: str
    hash: str
    size: int


@dataclass(frozen=True)
class Clone:
    folder: Path
    # Where its history ends.
    head: str = "HEAD"

    def origin(self) -> tuple[str, str] | None:
        """OWNER/REPO and its web address."""
        remote = _REMOTE.fullmatch(self._git("config", "--get", "remote.origin.url").strip())
        if not remote or remote[2].startswith("."):
            return None
        port = remote[3] if remote[1] and remote[3] else ""
        return remote[4], f"{remote[1] or 'https'}://{remote[2]}{port}/{remote[4]}"

    def commits(
        self, web_url: str | None, path: str | None = None, most: int = _MOST_COMMITS
    ) -> list[Change]:
        """The newest first."""
        log = self._git(
            "log", "-z", f"-{most}", "--format=%H %ct %B", self.head, "--", *([path] if path else [])
        )
        changes = []
        for entry in filter(None, log.split("\0")):
            commit, seconds, message = entry.split(" ", 2)
            title, _, text = mask_credentials(message[:MOST_TEXT]).partition("\n")
            url = web_url and f"{web_url}/commit/{commit}"
            changes.append(Change("commit", f"commit/{commit}", title, text.strip(), url, _time(seconds)))
        return changes

    def releases(self, web_url: str | None, before: str | None = None) -> tuple[Release, ...]:
        """The newest first. `before` leaves out the tags that were made later."""
        shape = "--format=%(refname:strip=2) %(creatordate:unix) %(objectname) %(committerdate:unix)"
        shape += " %(*objectname) %(*committerdate:unix)"
        tags = self._git("for-each-ref", "--sort=-creatordate", shape, "refs/tags")
        # Only the commit has a committer's date, so it is the last two fields with either sort of tag.
        releases = (
            Release(
                fields[0], _time(fields[-1]), fields[-2], web_url and f"{web_url}/releases/tag/{fields[0]}"
            )
            for fields in map(str.split, tags.splitlines())
            if len(fields) > 3 and fields[-1].isdecimal() and len(fields[-1]) < 12
            if not before or (_time(fields[1]) or before) < before
        )
        return tuple(islice(releases, _MOST_TAGS))

    def before(self, moment: str) -> "Clone | None":
        """At the branch's last commit before `moment`. What was still to be merged does not count."""
        commit = self._git("rev-list", "-1", "--first-parent", f"--before={moment}", self.head, "--").strip()
        return Clone(self.folder, commit) if commit else None

    def tree(self) -> list[Blob]:
        """The commit's files, without links and submodules."""
        entries = map(_ENTRY.fullmatch, self._git("ls-tree", "-r", "-l", "-z", self.head).split("\0"))
        return [Blob(entry[3], entry[1], int(entry[2])) for entry in entries if entry]

    def contents(self, blobs: Sequence[Blob]) -> Iterator[tuple[Blob, bytes]]:
        """As they are stored, so that none of the clone's filters is run. A partial clone lacks some."""
        output = BytesIO(self._run("cat-file", "--batch", given="".join(f"{b.hash}\n" for b in blobs)))
        for blob in blobs:
            if b" blob " in output.readline():
                yield blob, output.read(blob.size + 1)[:-1]

    def _git(self, *arguments: str) -> str:
        return self._run(*arguments).decode(errors="replace")

    def _run(self, *arguments: str, given: str = "") -> bytes:
        if not (self.folder / ".git").exists():
            return b""
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        try:
            done = subprocess.run(
                ["git", "-C", self.folder, *_RUN_NOTHING, *arguments],
                input=given.encode(),
                capture_output=True,
                env=environment | _ENVIRONMENT,
                timeout=_SECONDS,
                check=True,
            )
        except (OSError, subprocess.SubprocessError):
            return b""
        return done.stdout


def _time(seconds: str) -> str | None:
    try:
        return timestamp(datetime.fromtimestamp(int(seconds), UTC))
    except (ValueError, OverflowError, OSError):
        return None
