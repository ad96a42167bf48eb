"""What git knows of a checkout. Without git, or outside a clone, each answer is empty."""

import os
import re
import subprocess
from dataclasses import dataclass
from datetime import UTC, datetime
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


@dataclass(frozen=True)
class Clone:
    folder: Path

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
            "log", "-z", f"-{most}", "--format=%H %ct %B", "HEAD", "--", *([path] if path else [])
        )
        changes = []
        for entry in filter(None, log.split("\0")):
            commit, seconds, message = entry.split(" ", 2)
            title, _, text = mask_credentials(message[:MOST_TEXT]).partition("\n")
            url = web_url and f"{web_url}/commit/{commit}"
            changes.append(Change("commit", f"commit/{commit}", title, text.strip(), url, _time(seconds)))
        return changes

    def releases(self, web_url: str | None) -> tuple[Release, ...]:
        shape = "--format=%(refname:strip=2) %(objectname) %(committerdate:unix)"
        shape += " %(*objectname) %(*committerdate:unix)"
        tags = self._git("for-each-ref", "--sort=-creatordate", f"--count={_MOST_TAGS}", shape, "refs/tags")
        # Only the commit has a committer's date, so it is the last two fields with either sort of tag.
        return tuple(
            Release(
                fields[0], _time(fields[-1]), fields[-2], web_url and f"{web_url}/releases/tag/{fields[0]}"
            )
            for fields in map(str.split, tags.splitlines())
            if len(fields) > 2 and fields[-1].isdecimal() and len(fields[-1]) < 12
        )

    def _git(self, *arguments: str) -> str:
        if not (self.folder / ".git").exists():
            return ""
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        try:
            done = subprocess.run(
                ["git", "-C", self.folder, *_RUN_NOTHING, *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                env=environment | _ENVIRONMENT,
                timeout=_SECONDS,
                check=True,
            )
        except (OSError, subprocess.SubprocessError):
            return ""
        return done.stdout.decode(errors="replace")


def _time(seconds: str) -> str | None:
    try:
        return timestamp(datetime.fromtimestamp(int(seconds), UTC))
    except (ValueError, OverflowError, OSError):
        return None
