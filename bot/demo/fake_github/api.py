"""The stand-in's REST routes."""

import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import NoReturn, TypeVar
from urllib.parse import urlencode

import jwt
from flask import Blueprint, abort, make_response, request
from flask.typing import ResponseReturnValue

from bot.demo.fake_github.commits import Commits
from bot.demo.fake_github.faults import Faults
from bot.demo.fake_github.listing import Listing
from bot.demo.fake_github.shapes import Json, Shapes
from bot.demo.fake_github.tracker import Comment, Issue, Post, Repository, User

T = TypeVar("T")

_REPOSITORY = "/repos/<owner>/<name>"
_CONTENTS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")


@dataclass
class Api:
    shapes: Shapes
    faults: Faults
    app_user: User
    repositories: list[Repository] = field(default_factory=list)
    tokens: dict[str, User] = field(default_factory=dict)
    app_public_key: str | None = None
    token_lifetime: timedelta = timedelta(hours=1)

    def __post_init__(self) -> None:
        self.commits = Commits(self.shapes, self._repository)
        self.listing = Listing(self.shapes)

    def routes(self) -> Blueprint:
        routes = Blueprint("api", __name__)
        routes.get("/user")(self.own_user)
        routes.get("/users/<login>")(self.user)
        routes.get("/app")(self.app)
        routes.post("/app/installations/<int:number>/access_tokens")(self.create_token)
        routes.get(_REPOSITORY)(self.repository)
        routes.get(f"{_REPOSITORY}/issues")(self.all_issues)
        routes.get(f"{_REPOSITORY}/issues/comments")(self.all_comments)
        routes.get(f"{_REPOSITORY}/installation")(self.installation)
        routes.get(f"{_REPOSITORY}/collaborators")(self.collaborators)
        routes.get(f"{_REPOSITORY}/collaborators/<login>/permission")(self.permission)
        routes.get(f"{_REPOSITORY}/contents/<path:path>")(self.contents)
        routes.get(f"{_REPOSITORY}/issues/<int:number>")(self.issue)
        routes.get(f"{_REPOSITORY}/issues/<int:number>/comments")(self.comments)
        routes.post(f"{_REPOSITORY}/issues/<int:number>/comments")(self.create_comment)
        routes.patch(f"{_REPOSITORY}/issues/comments/<int:number>")(self.edit_comment)
        routes.delete(f"{_REPOSITORY}/issues/comments/<int:number>")(self.delete_comment)
        issue, comment = f"{_REPOSITORY}/issues/<int:number>", f"{_REPOSITORY}/issues/comments/<int:number>"
        routes.get(comment)(self.comment)
        routes.route(f"{comment}/reactions", methods=["GET", "POST"])(self.comment_reactions)
        routes.route(f"{issue}/reactions", methods=["GET", "POST"])(self.issue_reactions)
        routes.get(f"{issue}/events")(self.history)
        routes.post(f"{issue}/labels")(self.add_labels)
        routes.delete(f"{issue}/labels/<path:label>")(self.remove_label)
        routes.register_blueprint(self.commits.routes())
        return routes

    def own_user(self) -> ResponseReturnValue:
        user = self._signed_in()
        if user.type == "Bot":
            _refuse(403, "Resource not accessible by integration")
        return self.shapes.profile(user)

    def user(self, login: str) -> ResponseReturnValue:
        self._caller()
        bots = {user.login: user for user in (self.app_user, *self.tokens.values()) if user.type == "Bot"}
        return self.shapes.profile(bots.get(login) or _refuse(404, "Not Found"))

    def app(self) -> ResponseReturnValue:
        self._require_app()
        return self.shapes.app()

    def create_token(self, number: int) -> ResponseReturnValue:
        self._require_app()
        if number != self.shapes.installation_id:
            _refuse(404, "Not Found")
        token = f"ghs_{secrets.token_hex(18)}"
        self.tokens[token] = self.app_user
        expiry = datetime.now(UTC) + self.token_lifetime
        return {"token": token, "expires_at": f"{expiry:%Y-%m-%dT%H:%M:%SZ}"}, 201

    def repository(self, owner: str, name: str) -> ResponseReturnValue:
        return self.shapes.full_repository(self._repository(owner, name))

    def all_issues(self, owner: str, name: str) -> ResponseReturnValue:
        return self.listing.issues(self._repository(owner, name))

    def all_comments(self, owner: str, name: str) -> ResponseReturnValue:
        return self.listing.comments(self._repository(owner, name))

    def by_name(self, path: str) -> str:
        """/repositories/ID is another way to write /repos/OWNER/REPO, in every route."""
        names = {str(repository.id): f"/repos/{repository.full_name}" for repository in self.repositories}
        return re.sub(r"/repositories/(\d+)", lambda found: names.get(found[1], "/repos/-/-"), path, count=1)

    def installation(self, owner: str, name: str) -> ResponseReturnValue:
        self._require_app()
        repository = self._find(owner, name)
        return self.shapes.installation(repository) if repository.has_app else _refuse(404, "Not Found")

    def collaborators(self, owner: str, name: str) -> ResponseReturnValue:
        self._signed_in()
        granted = list(self._repository(owner, name).permissions.items())
        return _page(granted, lambda grant: self.shapes.collaborator(*grant))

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
        return entries or _refuse(404, "Not Found")

    def issue(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return self.shapes.issue(self._issue(owner, name, number))

    def comments(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        issue = self._issue(owner, name, number)
        return _page(issue.comments, lambda comment: self.shapes.comment(issue, comment))

    def comment(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return self.shapes.comment(*self._comment(owner, name, number))

    def create_comment(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        user, issue = self._signed_in(), self._issue(owner, name, number)
        body = request.get_json().get("body")
        if issue.locked:
            _refuse(403, "Unable to create comment because issue is locked.")
        if not body or len(body) > 65536:
            _refuse(422, "Validation Failed")
        if self.faults.put_off(lambda: issue.add_comment(user, body)):
            return ""
        return self.shapes.comment(issue, issue.add_comment(user, body)), 201

    def edit_comment(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        self._signed_in()
        body = request.get_json().get("body")
        if not body or len(body) > 65536:
            _refuse(422, "Validation Failed")
        issue, comment = self._comment(owner, name, number)
        issue.edit_comment(comment, body)
        return self.shapes.comment(issue, comment)

    def delete_comment(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        self._signed_in()
        issue, comment = self._comment(owner, name, number)
        issue.comments.remove(comment)
        return "", 204

    def issue_reactions(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return self._reactions(self._issue(owner, name, number))

    def comment_reactions(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return self._reactions(self._comment(owner, name, number)[1])

    def history(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return _page(self._issue(owner, name, number).history, self.shapes.label_event)

    def add_labels(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        user, issue = self._signed_in(), self._issue(owner, name, number)
        labels = request.get_json().get("labels")
        if not labels or not all(0 < len(label) <= 50 for label in labels):
            _refuse(422, "Validation Failed")
        for label in labels:
            issue.label(label, user)
        return [self.shapes.label(label) for label in issue.labels]

    def remove_label(self, owner: str, name: str, number: int, label: str) -> ResponseReturnValue:
        user, issue = self._signed_in(), self._issue(owner, name, number)
        if label not in issue.labels:
            _refuse(404, "Label does not exist")
        issue.unlabel(label, user)
        return [self.shapes.label(label) for label in issue.labels]

    def _reactions(self, post: Post) -> ResponseReturnValue:
        if request.method == "GET":
            wanted = request.args.get("content")
            return _page([r for r in post.reacted if wanted in (None, r.content)], self.shapes.reaction)
        user, content, before = self._signed_in(), request.get_json().get("content"), len(post.reacted)
        if content not in _CONTENTS:
            _refuse(422, "Validation Failed")
        return self.shapes.reaction(post.react(user, content)), 201 if len(post.reacted) > before else 200

    def _comment(self, owner: str, name: str, number: int) -> tuple[Issue, Comment]:
        issues = self._repository(owner, name).issues
        found = ((issue, comment) for issue in issues for comment in issue.comments if comment.id == number)
        return next(found, None) or _refuse(404, "Not Found")

    def _caller(self) -> User | None:
        if "Authorization" not in request.headers:
            return None
        return self.tokens.get(_credential()) or _refuse(401, "Bad credentials")

    def _signed_in(self) -> User:
        return self._caller() or _refuse(401, "Requires authentication")

    def _require_app(self) -> None:
        try:
            jwt.decode(_credential(), self.app_public_key or "", ["RS256"], issuer=str(self.shapes.app_id))
        except jwt.PyJWTError:
            _refuse(401, "A JSON web token could not be decoded")

    def _find(self, owner: str, name: str) -> Repository:
        asked = f"{owner}/{name}"
        for repository in self.repositories:
            if asked.lower() == repository.full_name.lower():
                return repository
        for repository in self.repositories:
            if asked in repository.former_names:
                _redirect(request.url.replace(f"/repos/{asked}", f"/repos/{repository.full_name}", 1))
        return _refuse(404, "Not Found")

    def _repository(self, owner: str, name: str) -> Repository:
        caller, repository = self._caller(), self._find(owner, name)
        return _refuse(404, "Not Found") if repository.private and caller is None else repository

    def _issue(self, owner: str, name: str, number: int) -> Issue:
        issues = self._repository(owner, name).issues
        if not 1 <= number <= len(issues):
            _refuse(404, "Not Found")
        issue = issues[number - 1]
        if issue.deleted:
            _refuse(410, "This issue was deleted")
        if issue.moved_to:
            _redirect(self.shapes.issue_url(issue.moved_to) + request.path.partition(f"/issues/{number}")[2])
        return issue


def _page(items: Sequence[T], shape: Callable[[T], Json]) -> ResponseReturnValue:
    size = min(request.args.get("per_page", 30, type=int), 100)
    page = request.args.get("page", 1, type=int)
    query = urlencode(request.args.to_dict() | {"per_page": size, "page": page + 1})
    link = {"Link": f'<{request.base_url}?{query}>; rel="next"'} if len(items) > page * size else {}
    return [shape(item) for item in items[(page - 1) * size :][:size]], link


def _credential() -> str:
    return request.headers.get("Authorization", "").partition(" ")[2]


def _redirect(url: str) -> NoReturn:
    _refuse(301 if request.method == "GET" else 307, "Moved Permanently", {"Location": url})


def _refuse(status: int, message: str, headers: Mapping[str, str] | None = None) -> NoReturn:
    abort(make_response({"message": message}, status, headers or {}))
