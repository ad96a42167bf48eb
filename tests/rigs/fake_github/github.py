"""The demo's fake GitHub, with all that tests and benchmarks need besides."""

import json
from urllib.parse import urlencode

from flask import Response, request
from werkzeug.http import http_date

from bot.demo.fake_github import github
from bot.demo.fake_github.github import Webhook
from bot.demo.fake_github.shapes import Json
from bot.demo.fake_github.tracker import Comment
from tests.rigs.fake_github.api import Api
from tests.rigs.fake_github.faults import Faults
from tests.rigs.fake_github.manifests import Manifests
from tests.rigs.fake_github.rate_limit import RateLimit
from tests.rigs.fake_github.shapes import Shapes
from tests.rigs.fake_github.tracker import Issue, Repository


class FakeGitHub(github.FakeGitHub):
    """Enterprise Server has the prefix "/api/v3"."""

    def __init__(self, prefix: str = "") -> None:
        self._prefix = prefix
        self.faults = Faults()
        self.rate_limit = RateLimit()
        # Every request so far, such as "GET /user".
        self.requests: list[str] = []
        super().__init__()
        self.installations = self.api.installations
        self.manifests = Manifests(self.api, self.webhook_secret)
        self._app.register_blueprint(self.manifests.routes(prefix))

    def __exit__(self, *exception: object) -> None:
        self.faults.release()
        super().__exit__(*exception)

    def add_repository(self, full_name: str) -> Repository:
        self.api.repositories.append(Repository(full_name))
        return self.api.repositories[-1]

    def commented(self, issue: Issue, comment: Comment, action: str = "created") -> Webhook:
        return self.webhook("issue_comment", self.shapes.comment_event(issue, comment, action))

    def webhook(self, event: str, payload: Json | bytes, *, form: bool = False) -> Webhook:
        body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        if form:
            return self._signed(
                event, urlencode({"payload": body}).encode(), "application/x-www-form-urlencoded"
            )
        return self._signed(event, body, "application/json")

    def _add_api(self, origin: str) -> Api:
        shapes = Shapes(origin, origin + self._prefix, app_id=7, app_slug="trainmedic", installation_id=42)
        api = Api(shapes, self.faults)
        self._app.before_request(lambda: self.requests.append(f"{request.method} {request.path}"))
        self.faults.install(self._app)
        self.rate_limit.install(self._app)
        self._app.after_request(_conditional)
        self._app.register_blueprint(api.routes(), url_prefix=self._prefix)
        return api


def _conditional(response: Response) -> Response:
    """Answer 304 to a read whose reply the caller has already."""
    response.headers.setdefault("Date", http_date())
    if request.method == "GET" and response.status_code == 200 and response.is_json:
        response.add_etag(weak=True)
        response.make_conditional(request)
    return response
