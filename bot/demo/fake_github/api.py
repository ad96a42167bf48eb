"""The fake GitHub's REST routes that the demo calls."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import TypeVar

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.http import http_date

from bot.demo.fake_github.commits import Commits
from bot.demo.fake_github.replies import page_of, refuse
from bot.demo.fake_github.shapes import Json, Shapes
from bot.demo.fake_github.tracker import Comment, Issue, Post, Repository, User, tick

P = TypeVar("P", Issue, Comment)

REPOSITORY = "/repos/<owner>/<name>"
ISSUE = f"{REPOSITORY}/issues/<int:number>"
COMMENT = f"{REPOSITORY}/issues/comments/<int:number>"


class Api:
    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self.commits = Commits(shapes, self._repository)
        self.repositories: list[Repository] = []
        self.tokens: dict[str, User] = {}
        # The next comment on each of these is refused.
        self.refusing: set[Issue] = set()

    def routes(self) -> Blueprint:
        routes = Blueprint("api", __name__)
        routes.get("/user")(self.own_user)
        routes.get("/orgs/<owner>/repos")(self.of_organisation)
        routes.get(REPOSITORY)(self.repository)
        routes.get(f"{REPOSITORY}/issues")(self.all_issues)
        routes.get(f"{REPOSITORY}/issues/comments")(self.all_comments)
        routes.get(f"{REPOSITORY}/collaborators")(self.collaborators)
        routes.get(f"{REPOSITORY}/collaborators/<login>/permission")(self.permission)
        routes.get(f"{REPOSITORY}/contents/<path:path>")(self.contents)
        routes.get(ISSUE)(self.issue)
        routes.get(f"{ISSUE}/comments")(self.comments)
        routes.post(f"{ISSUE}/comments")(self.create_comment)
        routes.get(f"{ISSUE}/events")(self.history)
        routes.get(COMMENT)(self.comment)
        routes.patch(COMMENT)(self.edit_comment)
        routes.route(f"{COMMENT}/reactions", methods=["GET", "POST"])(self.comment_reactions)
        routes.register_blueprint(self.commits.routes())
        return routes

    def by_name(self, path: str) -> str:
        """/repositories/ID is another way to write /repos/OWNER/REPO, in every route."""
        names = {str(repository.id): f"/repos/{repository.full_name}" for repository in self.repositories}
        return re.sub(r"/repositories/(\d+)", lambda found: names.get(found[1], "/repos/-/-"), path, count=1)

    def own_user(self) -> ResponseReturnValue:
        return self.shapes.user(self._signed_in())

    def of_organisation(self, owner: str) -> ResponseReturnValue:
        owned = [r for r in self.repositories if r.full_name.startswith(f"{owner}/")]
        return page_of(owned, self.shapes.repository)

    def repository(self, owner: str, name: str) -> ResponseReturnValue:
        return self.shapes.repository(self._repository(owner, name))

    def all_issues(self, owner: str, name: str) -> ResponseReturnValue:
        return _by_last_change(self._repository(owner, name).issues, self.shapes.issue)

    def all_comments(self, owner: str, name: str) -> ResponseReturnValue:
        issues = self._repository(owner, name).issues
        homes = {comment.id: issue for issue in issues for comment in issue.comments}
        comments = (comment for issue in issues for comment in issue.comments)
        return _by_last_change(comments, lambda comment: self.shapes.comment(homes[comment.id], comment))

    def collaborators(self, owner: str, name: str) -> ResponseReturnValue:
        self._signed_in()
        granted = list(self._repository(owner, name).permissions.items())
        return page_of(granted, lambda grant: self.shapes.collaborator(*grant))

    def permission(self, owner: str, name: str, login: str) -> ResponseReturnValue:
        self._signed_in()
        permission = self._repository(owner, name).permissions.get(login, "read")
        return {"permission": permission, "role_name": permission, "user": None}

    def contents(self, owner: str, name: str, path: str) -> ResponseReturnValue:
        repository = self._repository(owner, name)
        if path in repository.files:
            return self.shapes.file(repository, path)
        below = (file.removeprefix(f"{path}/") for file in repository.files if file.startswith(f"{path}/"))
        names = sorted({rest.partition("/")[0] for rest in below})
        entries = [self.shapes.folder_entry(repository, f"{path}/{entry}") for entry in names]
        return entries or refuse(404, "Not Found")

    def issue(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return self.shapes.issue(self._issue(owner, name, number))

    def comments(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        issue = self._issue(owner, name, number)
        return page_of(issue.comments, lambda comment: self.shapes.comment(issue, comment))

    def history(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return []

    def comment(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return self.shapes.comment(*self._comment(owner, name, number))

    def create_comment(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        user, issue = self._signed_in(), self._issue(owner, name, number)
        if issue in self.refusing:
            self.refusing.remove(issue)
            refuse(422, "Validation Failed")
        return self.shapes.comment(issue, issue.add_comment(user, request.get_json()["body"])), 201

    def edit_comment(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        self._signed_in()
        issue, comment = self._comment(owner, name, number)
        issue.edit_comment(comment, request.get_json()["body"])
        return self.shapes.comment(issue, comment)

    def comment_reactions(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return self._reactions(self._comment(owner, name, number)[1])

    def _reactions(self, post: Post) -> ResponseReturnValue:
        if request.method == "GET":
            return page_of(post.reacted, self.shapes.reaction)
        return self.shapes.reaction(post.react(self._signed_in(), request.get_json()["content"])), 201

    def _signed_in(self) -> User:
        token = request.headers.get("Authorization", "").partition(" ")[2]
        return self.tokens.get(token) or refuse(401, "Bad credentials")

    def _repository(self, owner: str, name: str) -> Repository:
        found = (r for r in self.repositories if r.full_name.lower() == f"{owner}/{name}".lower())
        return next(found, None) or refuse(404, "Not Found")

    def _issue(self, owner: str, name: str, number: int) -> Issue:
        issues = self._repository(owner, name).issues
        return issues[number - 1] if 1 <= number <= len(issues) else refuse(404, "Not Found")

    def _comment(self, owner: str, name: str, number: int) -> tuple[Issue, Comment]:
        issues = self._repository(owner, name).issues
        found = ((issue, comment) for issue in issues for comment in issue.comments if comment.id == number)
        return next(found, None) or refuse(404, "Not Found")


def _by_last_change(posts: Iterable[P], shape: Callable[[P], Json]) -> ResponseReturnValue:
    changed = [post for post in posts if post.updated_at >= request.args.get("since", "")]
    changed.sort(key=lambda post: (post.updated_at, post.id), reverse=request.args["direction"] == "desc")
    listed, link = page_of(changed, shape)
    # A poll goes by this time, so it must agree with the times of the posts.
    return listed, link | {"Date": http_date(datetime.fromisoformat(tick()))}
