"""What the fake GitHub holds: users, repositories, issues and comments."""

import itertools
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

_ids = itertools.count(1000)
_seconds = itertools.count()


def next_id() -> int:
    return next(_ids)


def tick() -> str:
    """The fake GitHub's time, which moves on by a second whenever it is read."""
    return f"{datetime(2025, 1, 1, tzinfo=UTC) + timedelta(seconds=next(_seconds)):%Y-%m-%dT%H:%M:%SZ}"


@dataclass(frozen=True)
class User:
    login: str
    type: str = "User"
    id: int = field(default_factory=next_id)


@dataclass(frozen=True)
class Reaction:
    user: User
    content: str
    id: int = field(default_factory=next_id)


@dataclass(eq=False, kw_only=True)
class Post:
    """An issue or a comment. A reaction leaves its time of update alone."""

    # How many there are of each.
    reactions: dict[str, int] = field(default_factory=dict)
    reacted: list[Reaction] = field(default_factory=list)

    def react(self, user: User, content: str) -> Reaction:
        """A person has at most one reaction of each content."""
        for reaction in self.reacted:
            if (reaction.user, reaction.content) == (user, content):
                return reaction
        self.reacted.append(Reaction(user, content))
        self.reactions[content] = self.reactions.get(content, 0) + 1
        return self.reacted[-1]


@dataclass
class Comment(Post):
    user: User | None
    body: str
    association: str = "NONE"
    id: int = field(default_factory=next_id)
    created_at: str = field(default_factory=tick)
    updated_at: str = ""

    def __post_init__(self) -> None:
        self.updated_at = self.updated_at or self.created_at


@dataclass(eq=False)
class Repository:
    full_name: str
    issues: list["Issue"] = field(default_factory=list)
    # The default branch, by path.
    files: dict[str, bytes] = field(default_factory=dict)
    # By login: "admin", "write" or "read".
    permissions: dict[str, str] = field(default_factory=dict)
    id: int = field(default_factory=next_id)

    def open_issue(self, title: str, body: str | None, user: User | None) -> "Issue":
        self.issues.append(Issue(self, len(self.issues) + 1, title, body, user))
        return self.issues[-1]


@dataclass(eq=False)
class Issue(Post):
    repository: Repository = field(repr=False)
    number: int
    title: str
    body: str | None
    user: User | None
    state: str = "open"
    comments: list[Comment] = field(default_factory=list)
    id: int = field(default_factory=next_id)
    created_at: str = field(default_factory=tick)
    updated_at: str = field(default_factory=tick)

    def add_comment(self, user: User | None, body: str, association: str = "NONE") -> Comment:
        comment = Comment(user, body, association)
        self.comments.append(comment)
        self.updated_at = comment.updated_at
        return comment

    def edit_comment(self, comment: Comment, body: str) -> None:
        comment.body = body
        comment.updated_at = self.updated_at = tick()
