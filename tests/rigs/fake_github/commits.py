"""The fake GitHub's tags, pull requests and history."""

from dataclasses import dataclass

from flask import Blueprint, make_response
from flask.typing import ResponseReturnValue

from bot.demo.fake_github import commits
from bot.demo.fake_github.replies import page_of, refuse
from tests.rigs.fake_github.history import History
from tests.rigs.fake_github.tracker import Repository


@dataclass
class Commits(commits.Commits):
    """A ref may also be "tags/NAME" or "pull/NUMBER"."""

    def __post_init__(self) -> None:
        self.history = History(self.shapes, self.head)
        self._parents: dict[str, tuple[str, ...]] = {}

    def routes(self) -> Blueprint:
        routes, repository = super().routes(), "/repos/<owner>/<name>"
        routes.get(f"{repository}/git/tags/<tag>")(self._tag)
        routes.get(f"{repository}/pulls/<int:number>")(self._pull_request)
        routes.get(f"{repository}/compare/<base>...<head>")(self._compare)
        return routes

    def add(self, repository: Repository, ref: str, changes: commits.Files, *parents: str) -> str:
        """A commit with a history. On "heads/main" it changes the repository's files."""
        if ref == "heads/main":
            repository.files.update(changes)
        self._parents[commit := self.push(repository, ref, changes)] = parents
        return commit

    def _compare(self, owner: str, name: str, base: str, head: str) -> ResponseReturnValue:
        """Like GitHub, it takes a short hash, and the commits of pull requests."""
        self.find(owner, name)
        base = next((one for one in self._files if one.startswith(base)), None) or refuse(404, "Not Found")
        theirs, ours = self._ancestors(base), self._ancestors(head)
        added = [commit for commit in self._parents if commit in ours - theirs]
        status = [["identical", "ahead"], ["behind", "diverged"]][bool(theirs - ours)][bool(added)]
        page = make_response(
            page_of(added, lambda sha: {"sha": sha, "parents": [{"sha": one} for one in self._parents[sha]]})
        )
        told = {"status": status, "total_commits": len(added), "base_commit": {"sha": base}}
        return told | {"commits": page.json}, {name: text for name, text in page.headers if name == "Link"}

    def _ancestors(self, commit: str) -> set[str]:
        found, waiting = set(), [commit]
        while waiting:
            found.add(one := waiting.pop())
            waiting += set(self._parents.get(one, ())) - found
        return found

    def _log(self, repository: Repository) -> ResponseReturnValue:
        return self.history.commits(repository)

    def _list(self, owner: str, name: str, what: str) -> ResponseReturnValue:
        return self.history.listed(self.find(owner, name), what)

    def _ref(self, owner: str, name: str, ref: str) -> ResponseReturnValue:
        found = super()._ref(owner, name, ref)
        if ref.startswith("tags/"):
            # Every tag is an annotated one, whose own hash is its commit's, backwards.
            found["object"] = {"type": "tag", "sha": found["object"]["sha"][::-1]}
        return found

    def _tag(self, owner: str, name: str, tag: str) -> ResponseReturnValue:
        self.find(owner, name)
        return {"sha": tag, "object": {"type": "commit", "sha": tag[::-1]}}

    def _pull_request(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return {"number": number, "head": {"sha": self._commit(self.find(owner, name), f"pull/{number}")}}
