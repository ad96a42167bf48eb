"""The stand-in as a running server, and the webhooks that it sends."""

import hashlib
import hmac
import json
import secrets
import threading
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlencode
from wsgiref.types import StartResponse, WSGIEnvironment

import requests
from flask import Flask, Response, request
from werkzeug.http import http_date
from werkzeug.serving import WSGIRequestHandler, make_server

from bot.demo.fake_github.api import Api
from bot.demo.fake_github.faults import Faults
from bot.demo.fake_github.installations import Installations
from bot.demo.fake_github.manifests import Manifests
from bot.demo.fake_github.rate_limit import RateLimit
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


def _conditional(response: Response) -> Response:
    """Answer 304 to a read whose reply the caller has already."""
    response.headers.setdefault("Date", http_date())
    if request.method == "GET" and response.status_code == 200 and response.is_json:
        response.add_etag(weak=True)
        response.make_conditional(request)
    return response


class FakeGitHub:
    """Serves on a free loopback port inside a `with` block. Enterprise Server has the prefix "/api/v3"."""

    def __init__(self, prefix: str = "") -> None:
        app = Flask(__name__, static_folder=None)

        def serve(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
            return app(environ | {"PATH_INFO": self.api.by_name(environ["PATH_INFO"])}, start)

        self._server = make_server("127.0.0.1", 0, serve, threaded=True, request_handler=_QuietHandler)
        origin = f"http://127.0.0.1:{self._server.port}"
        self.shapes = Shapes(origin, origin + prefix, app_id=7, app_slug="trainmedic", installation_id=42)
        self.faults = Faults()
        self.api = Api(self.shapes, self.faults, app_user=User("trainmedic[bot]", "Bot"))
        self.webhook_secret = secrets.token_hex(16)
        self.token = secrets.token_hex(16)
        self.token_user = self.api.tokens[self.token] = User("trainmedic")
        # Every request so far, such as "GET /user".
        self.requests: list[str] = []
        app.before_request(lambda: self.requests.append(f"{request.method} {request.path}"))
        self.faults.install(app)
        self.rate_limit = RateLimit()
        self.rate_limit.install(app)
        app.after_request(_conditional)
        app.register_blueprint(self.api.routes(), url_prefix=prefix)
        self.installations = Installations(self.api)
        app.register_blueprint(self.installations.routes(), url_prefix=prefix)
        self.manifests = Manifests(self.api, self.webhook_secret)
        app.register_blueprint(self.manifests.routes(prefix))

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self.faults.release()
        self._server.shutdown()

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

    def commented(self, issue: Issue, comment: Comment, action: str = "created") -> Webhook:
        return self.webhook("issue_comment", self.shapes.comment_event(issue, comment, action))

    def webhook(self, event: str, payload: Json | bytes, *, form: bool = False) -> Webhook:
        body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        if form:
            body = urlencode({"payload": body}).encode()
        signature = hmac.new(self.webhook_secret.encode(), body, hashlib.sha256).hexdigest()
        headers = {
            "Content-Type": "application/x-www-form-urlencoded" if form else "application/json",
            "X-GitHub-Event": event,
            "X-GitHub-Delivery": str(uuid.uuid4()),
            "X-Hub-Signature-256": f"sha256={signature}",
        }
        return Webhook(body, headers)
