"""The parts of GitHub's JSON that the bot reads, parsed once at the edge."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AwareDatetime, BaseModel, BeforeValidator, Field

from classifier.report import Addition

# Fits a 64-bit column.
Id = Annotated[int, Field(gt=0, lt=2**63)]
# GitHub gives a label as an object, or as its name alone.
LabelName = Annotated[
    str, BeforeValidator(lambda label: label.get("name") if isinstance(label, dict) else label)
]

_MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")


class User(BaseModel, frozen=True):
    id: Id
    login: str
    type: str = "User"

    @property
    def is_deleted(self) -> bool:
        """All deleted accounts show as one user, so two of their posts need not have one author."""
        return self.login == "ghost"


class Reaction(BaseModel, frozen=True):
    id: Id
    # "+1", "-1", "eyes" and so on.
    content: str
    user: User | None = None


class _Post(BaseModel, frozen=True):
    id: Id
    user: User | None = None
    body: str | None = None
    author_association: str = "NONE"
    html_url: str | None = None
    created_at: AwareDatetime | None = None
    updated_at: AwareDatetime | None = None
    # How many there are of each, beside "url" and "total_count".
    reactions: dict[str, int | str] | None = None

    @property
    def looks_like_maintainers(self) -> bool:
        """A guess, for when the author's permission cannot be asked for."""
        return self.author_association in _MAINTAINERS


class Comment(_Post, frozen=True):
    """A comment on an issue or on a pull request."""


class Issue(_Post, frozen=True):
    number: Id
    title: str
    state: str = "open"
    locked: bool = False
    repository_url: str | None = None
    pull_request: dict[str, object] | None = None
    labels: tuple[LabelName, ...] = ()

    @property
    def text(self) -> str:
        return f"{self.title}\n{self.body or ''}"

    @property
    def repository(self) -> str | None:
        """OWNER/REPO, as it is called now."""
        return "/".join(self.repository_url.split("/")[-2:]) if self.repository_url else None

    def additions(self, comments: Iterable[Comment]) -> list[Addition]:
        """What the reporter, and nobody else, wrote after the opening post."""
        if self.user is None or self.user.is_deleted:
            return []
        own = (c.body for c in comments if c.body and c.user and c.user.id == self.user.id)
        return [Addition(f"comment {number}", body) for number, body in enumerate(own, 1)]


class FullComment(Comment, frozen=True):
    """With all that GitHub's lists give of one, and that a poll or a sync goes by."""

    html_url: str
    issue_url: str = Field(pattern=r"/issues/\d{1,18}$")
    created_at: AwareDatetime
    updated_at: AwareDatetime

    @property
    def issue_number(self) -> int:
        return int(self.issue_url.rpartition("/")[2])


class FullIssue(Issue, frozen=True):
    html_url: str
    created_at: AwareDatetime
    updated_at: AwareDatetime
    closed_at: AwareDatetime | None = None
    # How many there are.
    comments: int


class Repository(BaseModel, frozen=True):
    id: Id
    # It becomes part of request paths.
    full_name: str = Field(pattern=r"^[A-Za-z0-9_-]+/[A-Za-z0-9_.-]+$")
    private: bool = True


class Installation(BaseModel, frozen=True):
    id: Id


class Changes(BaseModel, frozen=True):
    old_issue: dict[str, object] | None = None
    # What an edit has replaced, under "from". A poll does not know.
    title: dict[str, object] | None = None
    body: dict[str, object] | None = None

    @property
    def old_text(self) -> str | None:
        told = [
            text for change in (self.title, self.body) if isinstance(text := (change or {}).get("from"), str)
        ]
        return "\n".join(told) if told else None


class IssueEvent(BaseModel, frozen=True):
    """The payload of an `issues` or `issue_comment` delivery."""

    issue: Issue
    repository: Repository
    installation: Installation | None = None
    changes: Changes | None = None
    # Who caused the event, which for an edit need not be the author.
    sender: User | None = None

    @property
    def text(self) -> str:
        """Of the post that the event is about."""
        return self.issue.text

    @property
    def issue_key(self) -> tuple[int, int]:
        """The repository's id and the issue's number, which outlast a rename."""
        return self.repository.id, self.issue.number

    @property
    def was_transferred(self) -> bool:
        """An issue that is moved into a repository is announced there as opened."""
        return bool(self.changes and self.changes.old_issue)


class CommentEvent(IssueEvent, frozen=True):
    """The payload of an `issue_comment` delivery."""

    comment: Comment

    @property
    def text(self) -> str:
        return self.comment.body or ""


class HistoryEntry(BaseModel, frozen=True):
    """Something that was done to an issue, such as "labeled" or "unlabeled"."""

    event: str | None = None
    actor: User | None = None
    label: LabelName | None = None
    created_at: AwareDatetime | None = None


class FolderEntry(BaseModel, frozen=True):
    type: str
    path: str
    size: int
