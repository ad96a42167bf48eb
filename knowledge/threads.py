"""A past thread of a tracker, and how it was resolved. Times are ISO 8601 in UTC: 2021-07-08T07:14:53Z."""

from collections.abc import Set
from dataclasses import dataclass, replace

# The archive keeps this of a run's comment, and then the fix that the run has proved.
VERIFIED = "Verified by a run:"

_MAINTAINERS = frozenset({"OWNER", "MEMBER", "COLLABORATOR"})


@dataclass(frozen=True)
class ThreadComment:
    body: str
    author: str | None = None
    association: str = "NONE"
    created_at: str | None = None
    id: int | None = None
    url: str | None = None
    # Counts under GitHub's names, such as (("+1", 3), ("heart", 1)).
    reactions: tuple[tuple[str, int], ...] = ()

    @property
    def by_maintainer(self) -> bool:
        return self.association in _MAINTAINERS

    @property
    def is_verified(self) -> bool:
        """Anyone can type the words, but only a repository's own apps comment there as bots."""
        return self.body.startswith(VERIFIED) and (
            self.by_maintainer or (self.author or "").endswith("[bot]")
        )

    def with_maintainers(self, logins: Set[str]) -> "ThreadComment":
        """GitHub shows the private members of an organisation as contributors, or as nobody."""
        is_hidden = self.author in logins and not self.by_maintainer
        return replace(self, association="COLLABORATOR") if is_hidden else self


@dataclass(frozen=True)
class Thread:
    url: str
    repo: str
    number: int
    title: str
    body: str
    comments: tuple[ThreadComment, ...] = ()
    state: str | None = None
    author: str | None = None
    created_at: str | None = None
    closed_at: str | None = None
    labels: tuple[str, ...] = ()
    id: int | None = None
    # The reporter's association with the repository.
    association: str | None = None
    private: bool = True

    @property
    def by_maintainer(self) -> bool:
        return self.association in _MAINTAINERS

    @property
    def texts(self) -> tuple[str, ...]:
        return self.title, self.body, *(comment.body for comment in self.comments)

    @property
    def is_issue(self) -> bool:
        """An import can also bring discussions, pull requests and the threads of other trackers."""
        return self.url.rstrip("/").endswith(f"/issues/{self.number}")

    @property
    def is_from_github(self) -> bool:
        """Whether it has all that GitHub's API gives an issue, so that it surely was one."""
        return self.is_issue and bool(self.id and self.association)

    def with_maintainers(self, logins: Set[str]) -> "Thread":
        is_hidden = self.author in logins and not self.by_maintainer
        return replace(
            self,
            association="COLLABORATOR" if is_hidden else self.association,
            comments=tuple(comment.with_maintainers(logins) for comment in self.comments),
        )

    def is_reporters(self, comment: ThreadComment) -> bool:
        """Unknown authors never match each other."""
        return self.author is not None and comment.author == self.author


@dataclass(frozen=True)
class Resolution:
    # Counts the thread's comments from 0.
    comment: int
    # The part of the comment that states the fix.
    text: str
    confirmed: bool
    # The comment's address, or the thread's where that is not known.
    link: str
    # The number of the thread of the same repository that the comment points to for the fix.
    points_to: int | None = None
