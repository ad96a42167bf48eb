"""Asking GitHub whether a past thread may still be quoted. The archive can be behind, as after downtime."""

from dataclasses import dataclass, field, replace
from functools import partial

import sqlalchemy as sa

from bot.attachments import secrets_in_attachments
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.extras import Extras
from bot.github.objects import Issue, Repository
from bot.repository.sync.mirror import Mirror
from bot.storage.quotes import writable_archive
from bot.storage.trackers import tracker_named
from knowledge.archive.archive import Archive
from knowledge.archive.stored import safe_texts, without_secrets
from knowledge.archive.withdrawals import takes_back
from knowledge.code_spans import CODE, without_marks
from knowledge.search.search import Hit
from knowledge.threads import Resolution, Thread


@dataclass
class Confirmer:
    """For one attempt. What GitHub does not confirm is not quoted, and what is gone is erased."""

    engine: sa.Engine
    github: GitHub
    here: Repository
    extras: Extras
    # By the name that the archive has. None for one that is not public.
    _others: dict[str, Repository | None] = field(default_factory=dict)

    def confirmed(self, hit: Hit) -> Hit | None:
        """The hit under the title that it has now."""
        thread, is_pointer = hit.thread, hit.resolved_in not in (None, hit.thread.number)
        if not (issue := self.present(thread, None if is_pointer else hit.resolution)):
            return None
        if is_pointer:
            source = Archive(self.engine).get(thread.repo, hit.resolved_in or 0)
            if not source or not self.present(source.thread, source.resolution):
                return None
        title, _ = safe_texts([issue.title, issue.body or ""], [thread.title])
        return replace(hit, thread=replace(thread, title=title))

    def present(self, thread: Thread, fix: Resolution | None) -> Issue | None:
        """The thread's issue, if all who read here can read it too, and it still holds the fix's words."""
        return self.extras.try_for(f"{thread.repo}#{thread.number}", partial(self._read, thread, fix), None)

    def _read(self, thread: Thread, fix: Resolution | None) -> Issue | None:
        if not thread.is_issue or not (repository := self._readable(thread.repo)):
            return None
        mirror = Mirror(writable_archive(self.engine), repository.id, thread.repo)
        if not (
            issue := mirror.present_issue(self.github, thread.number, has_been_here=thread.is_from_github)
        ):
            return None
        if fix and not self._still_says(repository, thread, fix):
            with mirror.locked():
                if thread.is_from_github and (tracker := mirror.tracker()):
                    mirror.refresh(self.github, tracker, thread.number)
            return None
        if not thread.is_from_github and _masks_attached(mirror.archive, thread):
            return None
        return issue

    def _still_says(self, repository: Repository, thread: Thread, fix: Resolution) -> bool:
        stored = thread.comments[fix.comment]
        listed = self.github.comments(repository.full_name, thread.number)
        bodies = safe_texts([c.body or "" for c in listed if stored.id in (None, c.id)], [stored.body])
        code = [
            line.strip() for piece in CODE.finditer(fix.text) for line in without_marks(piece[0]).split("\n")
        ]
        return any(
            body == stored.body or (not takes_back(fix.text, body) and all(line in body for line in code))
            for body in bodies
        )

    def _readable(self, name: str) -> Repository | None:
        if name.lower() == self.here.full_name.lower():
            return self.here
        if name not in self._others:
            self._others[name] = public_repository(self.engine, self.github, name)
        return self._others[name]


def _masks_attached(archive: Archive, thread: Thread) -> bool:
    """Whether an imported thread held a secret that its attachments name. An import reads none of them."""
    secrets = secrets_in_attachments(thread.texts)
    if held := without_secrets(thread, secrets) != thread:
        archive.mask(thread.repo, thread.number, secrets)
    return held


def public_repository(engine: sa.Engine, github: GitHub, name: str) -> Repository | None:
    """None for one that is private, gone or replaced by another. Its threads are then hidden."""
    known_id, found = tracker_named(engine, name), None
    try:
        found = github.request("GET", f"/repos/{name}", Repository)
    except Refused as error:
        if error.status not in (404, 451):
            raise
    if found and not found.private and known_id in (None, found.id):
        return found
    if known_id:
        with (mirror := Mirror(Archive(engine), known_id, name)).locked():
            mirror.hide()
    else:
        Archive(engine).set_visibility(name, private=True)
    return None
