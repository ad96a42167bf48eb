"""A thread as the archive keeps it: masked, resolved, and with its opening post as first seen."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from classifier.credentials import Secrets, mask_secrets, mask_together, masked_credentials
from knowledge.archive.withdrawals import Withdrawal, takes_back
from knowledge.resolutions import find_resolution
from knowledge.threads import Resolution, Thread

# No database takes these: NUL, and halves of a surrogate pair.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


@dataclass(frozen=True)
class StoredThread:
    thread: Thread
    resolution: Resolution | None = None
    # The title and the body as first seen, where they have been added to since.
    first_seen: tuple[str, str] | None = None
    # The id of the comment that a person has named as the fix.
    named_fix: int | None = None

    @property
    def as_filed(self) -> Thread:
        """The thread with the title and body that it first had, unless an edit has taken some of it back."""
        now = self.thread.title, self.thread.body
        pairs = zip(self.first_seen or now, now, strict=True)
        title, body = (present if takes_back(first, present) else first for first, present in pairs)
        return replace(self.thread, title=title, body=body)

    @property
    def has_masks(self) -> bool:
        """If so, a post that comes alone may repeat a secret whose value only the whole thread shows."""
        return any(map(masked_credentials, self.thread.texts))

    def replacing(self, earlier: "StoredThread | None") -> "StoredThread":
        """This version, with the title and body that the earlier one first had, and the fix named there."""
        before = (earlier or self).as_filed
        first = replace(self, first_seen=(before.title, before.body)).as_filed
        new = replace(self, first_seen=(first.title, first.body) if first != self.thread else None)
        return new.naming(earlier.named_fix) if earlier and earlier.named_fix else new

    def reread(self) -> "StoredThread":
        """With the masks and the fix that this version of trainmedic finds."""
        new = to_stored(self.thread)
        if self.first_seen:
            title, body, *_ = safe_texts([*self.first_seen, *self.thread.texts])
            new = replace(new, first_seen=(title, body))
        return new.naming(self.named_fix) if self.named_fix else new

    def withdrawal_after(self, old: "StoredThread") -> Withdrawal | None:
        """A fix that is now quoted in other words counts as withdrawn in the old ones."""
        found, was, now = Withdrawal.between(old.thread, self.thread), old.resolution, self.resolution
        if was and now and was.link == now.link and was.text != now.text:
            found = found or Withdrawal(old.thread)
            return replace(found, comments=(*found.comments, old.thread.comments[was.comment]))
        return found

    def naming(self, comment_id: int) -> "StoredThread":
        return replace(self, named_fix=comment_id, resolution=find_resolution(self.thread, comment_id))

    def before(self, time: str) -> "StoredThread":
        """What was known before `time`: later and undated comments are left out, and their fix."""
        thread = self.thread
        comments = tuple(c for c in thread.comments if c.created_at and c.created_at < time)
        if thread.closed_at and thread.closed_at >= time:
            thread = replace(thread, state="open", closed_at=None)
        thread = replace(thread, comments=comments)
        if thread == self.thread:
            return self
        return replace(self, thread=thread, resolution=find_resolution(thread, self.named_fix))

    def to_document(self) -> str:
        return _DOCUMENT.dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_document(document: str) -> "StoredThread":
        return _DOCUMENT.validate_json(document)


_DOCUMENT = TypeAdapter(StoredThread)


def to_stored(thread: Thread, earlier: StoredThread | None = None) -> StoredThread:
    """Mask the credentials of a thread and find its fix. What was masked `earlier` stays so."""
    thread = _with_texts(thread, safe_texts(thread.texts, earlier.thread.texts if earlier else ()))
    return StoredThread(thread, find_resolution(thread))


def without_secrets(thread: Thread, secrets: Secrets) -> Thread:
    return _with_texts(thread, [mask_secrets(text, secrets) for text in thread.texts])


def _with_texts(thread: Thread, texts: Sequence[str]) -> Thread:
    title, body, *bodies = texts
    comments = tuple(replace(c, body=text) for c, text in zip(thread.comments, bodies, strict=True))
    return replace(thread, title=title, body=body, comments=comments)


def safe_texts(texts: Sequence[str], earlier: Sequence[str] = ()) -> list[str]:
    return mask_together([_UNSTORABLE.sub("\ufffd", text) for text in texts], earlier=earlier)
