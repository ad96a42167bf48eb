"""What a delivery means for the archive. A task holds no text: it says where to look."""

from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from bot.github.objects import Comment, Id, Installation, Repository

_REPOSITORY_EVENTS = ("repository", "public", "installation", "installation_repositories")
_PROJECT_EVENTS = ("push", "release", "pull_request")
_STARTS_A_SYNC = ("ping", "installation.created", "installation.unsuspend", "installation_repositories.added")
# These change nothing that the archive keeps.
_IDLE_ACTIONS = ("assigned", "milestoned", "demilestoned", "pinned", "locked", "typed")


class SyncTask(BaseModel, frozen=True):
    """Queued as JSON, so a field that is added needs a default."""

    task: Literal["thread", "repository", "begin", "continue", "project"]
    repository: Repository
    installation: Installation | None = None
    number: Id | None = None
    # Whether the thread was deleted or moved away, or the repository deleted.
    deleted: bool = False
    deleted_comment: Id | None = None
    # How many tries in a row have failed.
    failures: int = 0

    @property
    def erases(self) -> bool:
        return self.deleted or self.deleted_comment is not None


class _Issue(BaseModel):
    number: Id
    pull_request: object = None


class _Branches(BaseModel):
    default_branch: str | None = None


class _Pull(BaseModel):
    merged_at: str | None = None


class _ProjectNews(BaseModel):
    ref: str | None = None
    repository: _Branches = _Branches()
    pull_request: _Pull = _Pull()

    def changes_the_project(self, event: str, action: str) -> bool:
        if event == "push":
            return self.ref == f"refs/heads/{self.repository.default_branch}" or (self.ref or "").startswith(
                "refs/tags/"
            )
        return event == "release" or (action == "closed" and self.pull_request.merged_at is not None)


class _Payload(BaseModel):
    repository: Repository | None = None
    repositories: list[Repository] = []
    repositories_added: list[Repository] = []
    repositories_removed: list[Repository] = []
    installation: Installation | None = None
    issue: _Issue | None = None
    comment: Comment | None = None


def read_sync_tasks(name: str, payload: dict[str, Any]) -> list[SyncTask]:
    """`name` is the event with its action, such as "issues.edited"."""
    event, _, action = name.partition(".")
    try:
        told = _Payload.model_validate(payload)
        if event in _PROJECT_EVENTS and told.repository:
            is_news = _ProjectNews.model_validate(payload).changes_the_project(event, action)
            return [
                SyncTask(task="project", repository=told.repository, installation=told.installation)
            ] * is_news
    except ValidationError:
        return []
    if event in ("issues", "issue_comment"):
        if not told.repository or not told.issue or told.issue.pull_request is not None:
            return []
        if action.removeprefix("un") in _IDLE_ACTIONS:
            return []
        task = SyncTask(
            task="thread",
            repository=told.repository,
            installation=told.installation,
            number=told.issue.number,
            deleted=name in ("issues.deleted", "issues.transferred"),
            deleted_comment=told.comment.id if told.comment and name == "issue_comment.deleted" else None,
        )
        return [task]
    if event not in _REPOSITORY_EVENTS and name not in _STARTS_A_SYNC:
        return []
    concerned = [told.repository, *told.repositories, *told.repositories_added, *told.repositories_removed]
    return [
        SyncTask(
            task="begin" if name in _STARTS_A_SYNC else "repository",
            repository=repository,
            installation=told.installation,
            deleted=name == "repository.deleted",
        )
        for repository in filter(None, concerned)
    ]
