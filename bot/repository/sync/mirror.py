"""One repository's copy in the archive.

Whoever changes it reads GitHub and writes the archive under the repository's lock, so an older reading never
overwrites a newer one, in whatever order deliveries come and whoever else is syncing.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import TypeVar

from pydantic import BaseModel

from bot.attachments import Hosts, secrets_in_attachments
from bot.attachments.links import find_links
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.objects import FullComment, FullIssue, Issue, Repository
from bot.repository.sync.threads import as_thread
from bot.storage.changes import forget_changes
from bot.storage.erasing import erase_deleted
from bot.storage.locks import named_lock
from bot.storage.trackers import (
    Tracker,
    drop_tracker,
    get_tracker,
    note_missed_files,
    save_tracker,
    tracker_named,
    with_missed_files,
)
from classifier.credentials import NO_SECRETS, Secrets
from knowledge.archive.archive import Archive
from knowledge.archive.exclusions import move_exclusions
from knowledge.archive.stored import safe_texts, without_secrets
from knowledge.threads import ThreadComment

T = TypeVar("T")

# Whoever comments in so many recent threads of others may be a maintainer. Each costs a request a round.
_FREQUENT, _RECENT, _MOST_ASKED = 3, 500, 20


class _Collaborator(BaseModel):
    login: str
    permissions: dict[str, bool] = {}


@dataclass(frozen=True)
class Mirror:
    """Call the methods that store something inside `with mirror.locked()`."""

    archive: Archive
    repository_id: int
    # As last heard. The tracker has the name that the threads are stored under.
    name: str
    # Told of each comment that a reading finds deleted, before the archive loses its text.
    on_deleted_comment: Callable[[FullIssue, ThreadComment], None] | None = None
    # Whether attached files are fetched for a thread that has not changed too.
    rereads_files: bool = False

    def locked(self) -> AbstractContextManager[None]:
        return named_lock(self.archive.engine, f"sync-{self.repository_id}")

    def tracker(self) -> Tracker | None:
        return get_tracker(self.archive.engine, self.repository_id)

    def save(self, tracker: Tracker) -> Tracker:
        save_tracker(self.archive.engine, tracker)
        return tracker

    def read(self, github: GitHub, fetch: Callable[[str], T]) -> T:
        """Give `fetch` the repository's path: by id, since the name may have passed to another repository.

        GitHub does not document that form. Where it is not found, the name serves if it still has this id.
        """
        by_name = f"/repos/{self.name}"
        try:
            return fetch(f"/repositories/{self.repository_id}")
        except Refused as error:
            if error.status != 404 or github.request("GET", by_name, Repository).id != self.repository_id:
                raise
        return fetch(by_name)

    def follow(self, github: GitHub) -> Tracker:
        """Bring the name and the visibility up to date. A repository out of sight counts as private."""
        try:
            now = self.read(github, lambda path: github.request("GET", path, Repository))
        except Refused as error:
            if error.status == 404:
                self.hide()
            raise
        if tracker_named(self.archive.engine, now.full_name) not in (None, now.id):
            # The name has passed to this repository from another, whose threads must not pass with it.
            self._forget(now.full_name)
        known = self.tracker() or Tracker(now.id, now.full_name, now.private)
        if known.name != now.full_name:
            self.archive.rename(known.name, now.full_name)
        self.archive.set_visibility(now.full_name, private=now.private)
        return self.save(replace(known, name=now.full_name, private=now.private))

    def hide(self) -> None:
        """Take the repository for private, until GitHub says otherwise."""
        if known := self.tracker():
            self.archive.set_visibility(known.name, private=True)
            self.save(replace(known, private=True))

    def list_maintainers(self, github: GitHub, tracker: Tracker) -> Tracker:
        """Associations hide an organisation's private members."""
        try:
            listed = self.read(github, lambda path: github.pages(f"{path}/collaborators", _Collaborator))
        except Refused:
            return tracker
        logins = {one.login for one in listed if one.permissions.get("push")}
        unlisted = sorted(set(tracker.maintainers).difference(one.login for one in listed))
        return self._with_maintainers(tracker, logins.union(_writers(github, tracker, unlisted)))

    def ask_about_commenters(self, github: GitHub, tracker: Tracker) -> Tracker:
        """Without `members: read` the list of collaborators can be refused, or lack the private members."""
        threads = (stored.thread for stored in self.archive.latest(tracker.name, _RECENT))
        logins = set(tracker.maintainers)
        counts = Counter(
            login for t in threads for login in {c.author for c in t.comments} - logins - {t.author} if login
        )
        frequent = [login for login, count in counts.most_common(_MOST_ASKED) if count >= _FREQUENT]
        return self._with_maintainers(tracker, logins.union(_writers(github, tracker, frequent)))

    def forget(self, number: int | None = None) -> None:
        """GitHub no longer has this issue here, or with no number, the repository."""
        known = self.tracker()
        erase_deleted(self.archive.engine, known.name if known else self.name, self.repository_id, number)
        if known and not number:
            self._forget(known.name)

    def refresh(
        self, github: GitHub, tracker: Tracker, number: int, deleted_comment: int | None = None
    ) -> None:
        """Read one thread afresh. One that was deleted or moved away is removed."""
        issue = self._read_issue(github, number)
        if issue is None or not _is_in(issue, tracker):
            # The repository may be what is gone or renamed, and then its threads stay.
            tracker = self.follow(github)
        if issue is None or not _is_in(issue, tracker) or issue.pull_request is not None:
            # A new issue may only be late to show, and then its reply is still due.
            if issue or self.archive.get(tracker.name, number):
                self.forget(number)
            return
        listed: list[FullComment] = []
        if issue.comments:
            listed = self.read(
                github, lambda path: github.pages(f"{path}/issues/{number}/comments", FullComment)
            )
        if self.on_deleted_comment and (stored := self.archive.get(tracker.name, number)):
            present = {comment.id for comment in listed}
            for comment in stored.thread.comments:
                if comment.id and comment.body and comment.id not in present:
                    self.on_deleted_comment(issue, comment)
        thread = as_thread(issue, tracker, (c for c in listed if c.id != deleted_comment))
        secrets = self.mask_attached(tracker, number, thread.texts, is_thorough=True)
        self.archive.save([without_secrets(thread, secrets)])

    def mask_attached(
        self, tracker: Tracker, number: int, posts: Sequence[str], *, is_thorough: bool = False
    ) -> Secrets:
        """Mask in a stored thread the secrets that its attachments name, and return them for its new `posts`.

        Nothing keeps their values, so they are fetched whenever there is new text, or one was missed.
        """
        stored = self.archive.get(tracker.name, number)
        kept = stored.thread.texts if stored else ()
        if number not in with_missed_files(self.archive.engine, tracker.id):
            if not find_links([*kept, *posts], Hosts.from_environment()):
                return NO_SECRETS
            was_read = stored and stored.thread.is_from_github and not self.rereads_files
            if was_read and set(safe_texts(posts, kept)) <= set(kept):
                return NO_SECRETS
        missed: list[str] = []
        if secrets := secrets_in_attachments([*kept, *posts], missed, is_thorough=is_thorough):
            self.archive.mask(tracker.name, number, secrets)
        note_missed_files(self.archive.engine, tracker.id, number, are_missed=bool(missed))
        return secrets

    def present_issue(self, github: GitHub, number: int, *, has_been_here: bool) -> Issue | None:
        """None for one that is not here. It is erased if it was deleted or moved away.

        GitHub answers 404 both for an issue that has moved out of sight and for one that never was, so that
        erases only what `has_been_here`.
        """
        issue: Issue | None = None
        is_gone = True
        try:
            issue = self.read(github, lambda path: github.request("GET", f"{path}/issues/{number}", Issue))
        except Refused as error:
            if error.status != 404 and not _says_deleted(error):
                raise
            is_gone = has_been_here or error.status == 410
        if issue and (issue.repository or self.name).lower() == self.name.lower():
            return issue
        # The repository may be what is renamed or out of sight, and then its threads stay.
        name = self.read(github, lambda path: github.request("GET", path, Repository)).full_name
        if issue and issue.repository == name:
            return issue
        if is_gone:
            self.forget(number)
        return None

    def _with_maintainers(self, tracker: Tracker, logins: set[str]) -> Tracker:
        if new := logins.difference(tracker.maintainers):
            self.archive.mark_maintainers(tracker.name, new)
        return replace(tracker, maintainers=sorted(logins))

    def _forget(self, name: str) -> None:
        self.archive.forget(name)
        forget_changes(self.archive.engine, name)
        drop_tracker(self.archive.engine, name)
        with self.archive.engine.begin() as connection:
            move_exclusions(connection, name, None)

    def _read_issue(self, github: GitHub, number: int) -> FullIssue | None:
        try:
            return self.read(github, lambda path: github.request("GET", f"{path}/issues/{number}", FullIssue))
        except Refused as error:
            if error.status == 404 or _says_deleted(error):
                return None
            raise


def _writers(github: GitHub, tracker: Tracker, logins: Iterable[str]) -> Iterator[str]:
    for login in logins:
        try:
            if github.can_write(tracker.name, login):
                yield login
        except Refused as error:
            # 404 is an account that is gone. Any other refusal would be given for everyone.
            if error.status != 404:
                return


def _says_deleted(error: Refused) -> bool:
    """A retired version of the API answers 410 too, and so does a repository without issues."""
    return error.status == 410 and "deleted" in error.said


def _is_in(issue: FullIssue, tracker: Tracker) -> bool:
    return (issue.repository or tracker.name) == tracker.name
