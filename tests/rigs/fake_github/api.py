"""The fake GitHub's other REST routes, and the checks that GitHub makes of a request."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import NoReturn

import jwt
from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from bot.demo.fake_github import api
from bot.demo.fake_github.api import COMMENT, ISSUE, REPOSITORY
from bot.demo.fake_github.replies import page_of, refuse
from bot.demo.fake_github.tracker import Post, User
from tests.rigs.fake_github.commits import Commits
from tests.rigs.fake_github.faults import Faults
from tests.rigs.fake_github.installations import Installations
from tests.rigs.fake_github.listing import Listing
from tests.rigs.fake_github.shapes import Shapes
from tests.rigs.fake_github.tracker import Issue, Repository

_CONTENTS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")


class Api(api.Api):
    def __init__(self, shapes: Shapes, faults: Faults) -> None:
        super().__init__(shapes)
        self.faults = faults
        self.commits = Commits(shapes, self._repository)
        self.listing = Listing(shapes)
        self.installations = Installations(self)
        self.app_user = User("trainmedic[bot]", "Bot")
        self.app_public_key: str | None = None
        self.token_lifetime = timedelta(hours=1)

    def routes(self) -> Blueprint:
        routes = super().routes()
        routes.get("/users/<login>")(self.user)
        routes.get("/app")(self.app)
        routes.post("/app/installations/<int:number>/access_tokens")(self.create_token)
        routes.get(f"{REPOSITORY}/installation")(self.installation)
        routes.delete(COMMENT)(self.delete_comment)
        routes.route(f"{ISSUE}/reactions", methods=["GET", "POST"])(self.issue_reactions)
        routes.post(f"{ISSUE}/labels")(self.add_labels)
        routes.delete(f"{ISSUE}/labels/<path:label>")(self.remove_label)
        routes.register_blueprint(self.installations.routes())
        return routes

    def own_user(self) -> ResponseReturnValue:
        user = self._signed_in()
        if user.type == "Bot":
            refuse(403, "Resource not accessible by integration")
        return self.shapes.profile(user)

    def user(self, login: str) -> ResponseReturnValue:
        self._caller()
        bots = {user.login: user for user in (self.app_user, *self.tokens.values()) if user.type == "Bot"}
        return self.shapes.profile(bots.get(login) or refuse(404, "Not Found"))

    def app(self) -> ResponseReturnValue:
        self._require_app()
        return self.shapes.app()

    def create_token(self, number: int) -> ResponseReturnValue:
        self._require_app()
        if number != self.shapes.installation_id:
            refuse(404, "Not Found")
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

    def of_organisation(self, owner: str) -> ResponseReturnValue:
        return self.installations.of_organisation(owner)

    def installation(self, owner: str, name: str) -> ResponseReturnValue:
        self._require_app()
        repository = self._find(owner, name)
        return self.shapes.installation(repository) if repository.has_app else refuse(404, "Not Found")

    def create_comment(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        user, issue = self._signed_in(), self._issue(owner, name, number)
        if issue.locked:
            refuse(403, "Unable to create comment because issue is locked.")
        body = _checked_body()
        if self.faults.put_off(lambda: issue.add_comment(user, body)):
            return ""
        return super().create_comment(owner, name, number)

    def edit_comment(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        self._signed_in()
        _checked_body()
        return super().edit_comment(owner, name, number)

    def delete_comment(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        self._signed_in()
        issue, comment = self._comment(owner, name, number)
        issue.comments.remove(comment)
        return "", 204

    def issue_reactions(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return self._reactions(self._issue(owner, name, number))

    def history(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return page_of(self._issue(owner, name, number).history, self.shapes.label_event)

    def add_labels(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        user, issue = self._signed_in(), self._issue(owner, name, number)
        labels = request.get_json().get("labels")
        if not labels or not all(0 < len(label) <= 50 for label in labels):
            refuse(422, "Validation Failed")
        for label in labels:
            issue.label(label, user)
        return [self.shapes.label(label) for label in issue.labels]

    def remove_label(self, owner: str, name: str, number: int, label: str) -> ResponseReturnValue:
        user, issue = self._signed_in(), self._issue(owner, name, number)
        if label not in issue.labels:
            refuse(404, "Label does not exist")
        issue.unlabel(label, user)
        return [self.shapes.label(label) for label in issue.labels]

    def credential(self) -> str:
        return request.headers.get("Authorization", "").partition(" ")[2]

    def _reactions(self, post: Post) -> ResponseReturnValue:
        if request.method == "GET":
            wanted = request.args.get("content")
            return page_of([r for r in post.reacted if wanted in (None, r.content)], self.shapes.reaction)
        self._signed_in()
        if request.get_json().get("content") not in _CONTENTS:
            refuse(422, "Validation Failed")
        before = len(post.reacted)
        reaction, status = super()._reactions(post)
        return reaction, status if len(post.reacted) > before else 200

    def _caller(self) -> User | None:
        return super()._signed_in() if "Authorization" in request.headers else None

    def _signed_in(self) -> User:
        return self._caller() or refuse(401, "Requires authentication")

    def _require_app(self) -> None:
        try:
            jwt.decode(
                self.credential(), self.app_public_key or "", ["RS256"], issuer=str(self.shapes.app_id)
            )
        except jwt.PyJWTError:
            refuse(401, "A JSON web token could not be decoded")

    def _find(self, owner: str, name: str) -> Repository:
        asked = f"{owner}/{name}"
        if all(asked.lower() != repository.full_name.lower() for repository in self.repositories):
            for repository in self.repositories:
                if asked in repository.former_names:
                    _redirect(request.url.replace(f"/repos/{asked}", f"/repos/{repository.full_name}", 1))
        return super()._repository(owner, name)

    def _repository(self, owner: str, name: str) -> Repository:
        caller, repository = self._caller(), self._find(owner, name)
        return refuse(404, "Not Found") if repository.private and caller is None else repository

    def _issue(self, owner: str, name: str, number: int) -> Issue:
        issue = super()._issue(owner, name, number)
        if issue.deleted:
            refuse(410, "This issue was deleted")
        if issue.moved_to:
            _redirect(self.shapes.issue_url(issue.moved_to) + request.path.partition(f"/issues/{number}")[2])
        return issue


def _checked_body() -> str:
    body = request.get_json().get("body")
    return body if body and len(body) <= 65536 else refuse(422, "Validation Failed")


def _redirect(url: str) -> NoReturn:
    refuse(301 if request.method == "GET" else 307, "Moved Permanently", {"Location": url})
