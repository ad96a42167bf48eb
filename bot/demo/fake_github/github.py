"""The fake GitHub as a running server, and the webhooks that it sends."""

import hashlib
import hmac
import json
import secrets
import threading
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self
from wsgiref.types import StartResponse, WSGIEnvironment

import requests
from flask import Blueprint, Flask
from werkzeug.serving import WSGIRequestHandler, make_server

from bot.demo.fake_github.api import Api
from bot.demo.fake_github.shapes import Json, Shapes
from bot.demo.fake_github.tracker import Comment, Issue, Repository, User


@dataclass(frozen=True)
class Webhook:
    """A signed delivery. Sending it again is a redelivery."""

    body: bytes
    headers: dict[str, str]

    def send(self, url: str) -> requests.Response:
        with requests.Session() as session:
            session.trust_env = False
            return session.post(url, data=self.body, headers=self.headers, timeout=30)


class _QuietHandler(WSGIRequestHandler):
    def log(self, *_arguments: object) -> None:
        pass

    def send_response(self, code: int, message: str | None = None) -> None:
        """Without a Date header, which is the routes' to set."""
        self.send_response_only(code, message)


class FakeGitHub:
    """Serves on a free loopback port inside a `with` block."""

    def __init__(self) -> None:
        self._app = Flask(__name__, static_folder=None)
        self._server = make_server("127.0.0.1", 0, self._serve, threaded=True, request_handler=_QuietHandler)
        self.webhook_secret = secrets.token_hex(16)
        self.api = self._add_api(f"http://127.0.0.1:{self._server.port}")
        self.shapes = self.api.shapes
        self.token = secrets.token_hex(16)
        self.token_user = self.api.tokens[self.token] = User("trainmedic")

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._server.shutdown()

    def add_pages(self, routes: Blueprint) -> None:
        """Before the first request."""
        self._app.register_blueprint(routes)

    def add_repository(self, full_name: str) -> Repository:
        self.api.repositories.append(Repository(full_name))
        return self.api.repositories[-1]

    def settings(self) -> dict[str, str]:
        """The variables that make trainmedic post here, with a token, at full speed, on every repository."""
        return {
            "TRAINMEDIC_GITHUB_URL": self.shapes.api_url,
            "TRAINMEDIC_GITHUB_TOKEN": self.token,
            "TRAINMEDIC_WEBHOOK_SECRET": self.webhook_secret,
            "TRAINMEDIC_REPOS": ",".join(repository.full_name for repository in self.api.repositories),
            "TRAINMEDIC_PACE_SECONDS": "0",
            "TRAINMEDIC_HOURLY_CAPS": "0",
        }

    def opened(self, issue: Issue) -> Webhook:
        return self.webhook("issues", self.shapes.issue_opened(issue))

    def commented(self, issue: Issue, comment: Comment) -> Webhook:
        return self.webhook("issue_comment", self.shapes.comment_created(issue, comment))

    def webhook(self, event: str, payload: Json) -> Webhook:
        return self._signed(event, json.dumps(payload).encode(), "application/json")

    def _signed(self, event: str, body: bytes, content_type: str) -> Webhook:
        signature = hmac.new(self.webhook_secret.encode(), body, hashlib.sha256).hexdigest()
        headers = {
            "Content-Type": content_type,
            "X-GitHub-Event": event,
            "X-GitHub-Delivery": str(uuid.uuid4()),
            "X-Hub-Signature-256": f"sha256={signature}",
        }
        return Webhook(body, headers)

    def _add_api(self, origin: str) -> Api:
        api = Api(Shapes(origin, origin))
        self._app.register_blueprint(api.routes())
        return api

    def _serve(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        return self._app(environ | {"PATH_INFO": self.api.by_name(environ["PATH_INFO"])}, start)
