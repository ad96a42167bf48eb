"""A sync at the command line, with its progress bar and its waits."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import UTC, datetime

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from bot.errors import InputError
from bot.github.account import Account
from bot.github.client import GitHub
from bot.github.errors import GitHubError, NoAnswer, Refused, TryLater
from bot.github.objects import Repository
from bot.github.retries import retry_wait
from bot.repository.project.history import RemoteHistory
from bot.repository.sync.mirror import Mirror
from bot.repository.sync.rounds import RESERVE, Round
from bot.settings import GitHubSettings
from bot.storage.trackers import Tracker, tracker_named
from knowledge.archive.archive import Archive
from knowledge.quantities import counted

# The waits between them come to half a minute.
_MOST_FAILURES = 6
_PULL_PAGES = 30


class TerminalSync:
    def __init__(self, settings: GitHubSettings, archive: Archive, name: str, *, full: bool) -> None:
        self._settings, self._archive, self._name, self._full = settings, archive, name, full
        self._account = Account(settings)
        self._round: Round | None = None
        self._failures = 0
        # For each phase, the time at which its bar starts.
        self._starts: dict[str, int] = {}
        columns = (TextColumn("{task.description:8}"), BarColumn(), TextColumn("{task.fields[detail]}"))
        self._bars = Progress(*columns, TimeElapsedColumn(), console=Console(stderr=True), transient=True)
        self._bar = self._bars.add_task("starting", total=None, detail="")

    def run(self) -> str:
        """Sync to the end, and say what came of it."""
        with self._bars:
            while True:
                try:
                    with self._connect() as github:
                        return self._sync(github)
                except GitHubError as error:
                    self._wait(self._wait_after(error), str(error))

    def _sync(self, github: GitHub) -> str:
        if self._round is None:
            repository = github.request("GET", f"/repos/{self._name}", Repository)
            mirror = Mirror(self._archive, repository.id, repository.full_name, rereads_files=self._full)
            sync = Round(mirror, github)
            sync.begin(full=self._full)
            self._round = sync
        sync = self._round
        sync.github = github
        while tracker := sync.step():
            self._failures = 0
            self._show(sync, tracker)
            wait = github.seconds_until_spare(RESERVE if self._settings.has_credentials else 0)
            if wait and tracker.phase != "done":
                raise TryLater("The rest of GitHub's rate limit is left for answers", wait)
        if (tracker := sync.mirror.tracker()) is None:
            raise InputError(f"{self._name} was removed from the archive during the sync")
        return (
            f"Read {counted(len(sync.issues), 'issue')} and {counted(len(sync.comments), 'comment')}. "
            f"The archive holds {counted(len(self._archive.numbers(tracker.name)), 'thread')} "
            f"of {tracker.name}, which is {'private' if tracker.private else 'public'}."
            f"{self._archive_changes(github, tracker)}"
        )

    def _archive_changes(self, github: GitHub, tracker: Tracker) -> str:
        self._bars.update(self._bar, description="changes", total=None, detail="")
        history = RemoteHistory(github, self._archive.engine, tracker.id, tracker.name)
        try:
            releases = [release for release in history.archive_releases() if release.notes]
            pulls = history.archive_pulls(
                _PULL_PAGES if self._settings.has_credentials else 3, again=self._full
            )
        except Refused as error:
            return f" Releases or pull requests could not be read: {error}."
        if not releases and not pulls:
            return ""
        merged, noted = counted(pulls, "merged pull request"), counted(len(releases), "release")
        return f" It also got {merged} and the notes of {noted}."

    @contextmanager
    def _connect(self) -> Iterator[GitHub]:
        with ExitStack() as stack:
            try:
                github = stack.enter_context(self._account.connect(self._name))
            except Refused as error:
                if error.status != 404:
                    raise
                # The App is not installed there, but the repository may be public.
                self._settings = replace(self._settings, app=None)
                self._account = Account(self._settings)
                github = stack.enter_context(self._account.connect(self._name))
            yield github

    def _show(self, sync: Round, tracker: Tracker) -> None:
        """GitHub tells no total, so the bar runs through time, from the first post that was read to now."""
        read_to, count = {
            "issues": (tracker.issues_read_to, len(sync.issues)),
            "comments": (tracker.comments_read_to, len(sync.comments)),
        }.get(tracker.phase, (0, 0))
        if not count:
            self._bars.update(self._bar, description=tracker.phase, completed=0, detail="")
            return
        start = self._starts.setdefault(tracker.phase, read_to)
        self._bars.update(
            self._bar,
            description=tracker.phase,
            total=max(1, time.time() - start),
            completed=read_to - start,
            detail=f"{count:,} read, up to {datetime.fromtimestamp(read_to, UTC):%Y-%m-%d}",
        )

    def _wait_after(self, error: GitHubError) -> float:
        self._failures += 1
        wait = retry_wait(error, self._failures)
        if wait is not None and not (isinstance(error, NoAnswer) and self._failures >= _MOST_FAILURES):
            return wait
        status = error.status if isinstance(error, Refused) else None
        if status == 404:
            if known := tracker_named(self._archive.engine, self._name):
                with (mirror := Mirror(self._archive, known, self._name)).locked():
                    mirror.hide()
            cause = "there is no such repository, or it is private and needs credentials that can see it"
        elif status == 401:
            cause = "GitHub rejected the credentials; renew them, or unset them to read a public repository"
        else:
            cause = f"{error}. What was read is kept, and the same command carries on from there"
        raise InputError(f"cannot sync {self._name}: {cause}") from None

    def _wait(self, seconds: float, why: str) -> None:
        until = datetime.fromtimestamp(time.time() + seconds)
        hint = " A TRAINMEDIC_GITHUB_TOKEN raises the limit." * (
            seconds > 60 and not self._settings.has_credentials
        )
        message = f"{why}. Waiting until {until:%H:%M:%S}; Ctrl-C loses nothing.{hint}"
        self._bars.console.print(message, markup=False, highlight=False, soft_wrap=True)
        time.sleep(seconds)
