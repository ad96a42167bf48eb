"""What else can happen on the fake GitHub: labels, locks, edits, moves, renames and deletions."""

from dataclasses import dataclass, field

from bot.demo.fake_github import tracker
from bot.demo.fake_github.tracker import Post, Reaction, User, next_id, tick


@dataclass(frozen=True)
class LabelEvent:
    # "labeled" or "unlabeled".
    event: str
    label: str
    actor: User
    id: int = field(default_factory=next_id)
    created_at: str = field(default_factory=tick)


@dataclass(eq=False, kw_only=True)
class Repository(tracker.Repository):
    private: bool = False
    has_app: bool = True
    former_names: list[str] = field(default_factory=list)

    def open_issue(
        self, title: str, body: str | None, user: User | None, association: str = "NONE"
    ) -> "Issue":
        self.issues.append(Issue(self, len(self.issues) + 1, title, body, user, association=association))
        return self.issues[-1]

    def rename(self, full_name: str) -> None:
        self.former_names.append(self.full_name)
        self.full_name = full_name


@dataclass(eq=False, kw_only=True)
class Issue(tracker.Issue):
    association: str = "NONE"
    locked: bool = False
    deleted: bool = False
    is_pull_request: bool = False
    moved_to: "Issue | None" = None
    labels: list[str] = field(default_factory=list)
    history: list[LabelEvent] = field(default_factory=list)

    @property
    def is_present(self) -> bool:
        return not self.deleted and not self.moved_to

    def edit(self, body: str) -> None:
        self.body, self.updated_at = body, tick()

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


def take_back(post: Post, reaction: Reaction) -> None:
    post.reacted.remove(reaction)
    post.reactions[reaction.content] -= 1
