"""The fake GitHub's default branch over time: commits, merged pull requests and releases."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from flask import request
from flask.typing import ResponseReturnValue

from bot.demo.fake_github.replies import page_of
from bot.demo.fake_github.shapes import Json, Shapes
from bot.demo.fake_github.tracker import User, tick
from tests.rigs.fake_github.tracker import Repository


@dataclass
class _Log:
    """Each list has the newest first."""

    # With the paths that each touched.
    commits: list[tuple[Json, frozenset[str]]] = field(default_factory=list)
    pulls: list[Json] = field(default_factory=list)
    releases: list[Json] = field(default_factory=list)
    tags: list[Json] = field(default_factory=list)


@dataclass
class History:
    shapes: Shapes
    # Names the commit that holds a repository's present files.
    head: Callable[[Repository], str]
    _logs: defaultdict[int, _Log] = field(default_factory=lambda: defaultdict(_Log))

    def commit(self, repository: Repository, message: str, changes: Mapping[str, bytes]) -> str:
        repository.files.update(changes)
        sha = self.head(repository)
        commit = {
            "sha": sha,
            "html_url": f"{self._page(repository)}/commit/{sha}",
            "commit": {"message": message, "committer": {"date": tick()}},
        }
        self._logs[repository.id].commits.insert(0, (commit, frozenset(changes)))
        return sha

    def close_pull(
        self, repository: Repository, title: str, body: str = "", changes: Mapping[str, bytes] | None = None
    ) -> int:
        """It is merged if it has changes. Returns its number."""
        issue = repository.open_issue(title, body, User("contributor"))
        issue.is_pull_request, issue.state = True, "closed"
        if changes:
            self.commit(repository, f"Merge pull request #{issue.number}", changes)
        url, now = f"{self._page(repository)}/pull/{issue.number}", tick()
        pull = {"number": issue.number, "title": title, "body": body, "html_url": url, "updated_at": now}
        self._logs[repository.id].pulls.insert(0, pull | {"merged_at": now if changes else None})
        return issue.number

    def release(
        self, repository: Repository, tag: str, notes: str | None = None, prerelease: bool = False
    ) -> None:
        """Without notes it is only a tag."""
        log, url = self._logs[repository.id], f"{self._page(repository)}/releases/tag/{tag}"
        log.tags.insert(0, {"name": tag, "commit": {"sha": self.head(repository)}})
        if notes is not None:
            state = {"draft": False, "prerelease": prerelease, "published_at": tick()}
            log.releases.insert(0, {"tag_name": tag, "html_url": url, "body": notes, **state})

    def commits(self, repository: Repository) -> ResponseReturnValue:
        commits, path = self._logs[repository.id].commits, request.args.get("path")
        if not commits or commits[0][0]["sha"] != self.head(repository):
            # Its files were set directly.
            self.commit(repository, "Update files", dict(repository.files))
        return page_of([commit for commit, paths in commits if path is None or path in paths], dict)

    def listed(self, repository: Repository, what: str) -> ResponseReturnValue:
        """Its "pulls", "releases" or "tags"."""
        return page_of(getattr(self._logs[repository.id], what), dict)

    def _page(self, repository: Repository) -> str:
        return f"{self.shapes.origin}/{repository.full_name}"
