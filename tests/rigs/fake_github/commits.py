"""The fake GitHub's tags, pull requests and history."""

from dataclasses import dataclass

from flask import Blueprint
from flask.typing import ResponseReturnValue

from bot.demo.fake_github import commits
from tests.rigs.fake_github.history import History
from tests.rigs.fake_github.tracker import Repository


@dataclass
class Commits(commits.Commits):
    """A ref may also be "tags/NAME" or "pull/NUMBER"."""

    def __post_init__(self) -> None:
        self.history = History(self.shapes, self.head)

    def routes(self) -> Blueprint:
        routes, repository = super().routes(), "/repos/<owner>/<name>"
        routes.get(f"{repository}/git/tags/<tag>")(self._tag)
        routes.get(f"{repository}/pulls/<int:number>")(self._pull_request)
        return routes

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
