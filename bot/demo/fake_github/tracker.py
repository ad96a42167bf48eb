"""What the stand-in holds: users, repositories, issues and comments."""

import itertools
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

_ids = itertools.count(1000)
_seconds = itertools.count()


def _next_id() -> int:
    return next(_ids)


def tick() -> str:
    """The stand-in's time, which moves on by a second whenever it is read."""
    return f"{datetime(2025, 1, 1, tzinfo=UTC) + timedelta(seconds=next(_seconds)):%Y-%m-%dT%H:%M:%SZ}"


@dataclass(frozen=True)
class User:
    login: str
    type: str = "User"
    id: int = field(default_factory=_next_id)


@dataclass(frozen=True)
class Reaction:
    user: User
    content: str
    id: int = field(default_factory=_next_id)


@dataclass(frozen=True)
class LabelEvent:
    # "labeled" or "unlabeled".
    event: str
    label: str
    actor: User
    id: int = field(default_factory=_next_id)
    created_at: str = field(default_factory=tick)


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

    def take_back(self, reaction: Reaction) -> None:
        self.reacted.remove(reaction)
        self.reactions[reaction.content] -= 1


@dataclass
class Comment(Post):
    user: User | None
    body: str
    association: str = "NONE"
    id: int = field(default_factory=_next_id)
    created_at: str = field(default_factory=tick)
    updated_at: str = ""

    def __post_init__(self) -> None:
        self.updated_at = self.updated_at or self.created_at


@dataclass(eq=False)
class Repository:
    full_name: str
    private: bool = False
    has_app: bool = True
    issues: list["Issue"] = field(default_factory=list)
    # The default branch, by path.
    files: dict[str, bytes] = field(default_factory=dict)
    # By login: "admin", "write" or "read".
    permissions: dict[str, str] = field(default_factory=dict)
    former_names: list[str] = field(default_factory=list)
    id: int = field(default_factory=_next_id)

    def open_issue(
        self, title: str, body: str | None, user: User | None, association: str = "NONE"
    ) -> "Issue":
        self.issues.append(Issue(self, len(self.issues) + 1, title, body, user, association))
        return self.issues[-1]

    def rename(self, full_name: str) -> None:
        self.former_names.append(self.full_name)
        self.full_name = full_name


@dataclass(eq=False)
class Issue(Post):
    repository: Repository = field(repr=False)
    number: int
    title: str
    body: str | None
    user: User | None
    association: str = "NONE"
    state: str = "open"
    locked: bool = False
    deleted: bool = False
    is_pull_request: bool = False
    moved_to: "Issue | None" = None
    comments: list[Comment] = field(default_factory=list)
    id: int = field(default_factory=_next_id)
    labels: list[str] = field(default_factory=list)
    history: list[LabelEvent] = field(default_factory=list, kw_only=True)
    created_at: str = field(default_factory=tick)
    updated_at: str = field(default_factory=tick)

    @property
    def is_present(self) -> bool:
        return not self.deleted and not self.moved_to

    def add_comment(self, user: User | None, body: str, association: str = "NONE") -> Comment:
        comment = Comment(user, body, association)
        self.comments.append(comment)
        self.updated_at = comment.updated_at
        return comment

    def edit(self, body: str) -> None:
        self.body, self.updated_at = body, tick()

    def edit_comment(self, comment: Comment, body: str) -> None:
        comment.body = body
        comment.updated_at = self.updated_at = tick()

    def close(self) -> None:
        self.state, self.updated_at = "closed", tick()

    def label(self, name: str, actor: User) -> None:
        if name not in self.labels:
            self.labels.append(name)
            self.history.append(LabelEvent("labeled", name, actor))
            self.updated_at = tick()

    def unlabel(self, name: str, actor: User) -> None:
        self.labels.remove(name)
        self.history.append(LabelEvent("unlabeled", name, actor))
        self.updated_at = tick()

    def move(self, repository: Repository) -> "Issue":
        self.moved_to = repository.open_issue(self.title, self.body, self.user)
        self.moved_to.comments = list(self.comments)
        return self.moved_to
