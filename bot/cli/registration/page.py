"""The loopback page that sends the manifest to GitHub, and that GitHub sends the browser back to."""

import hmac
import json
import re
import secrets
import threading
from pathlib import Path
from typing import Self

from flask import Flask, Response, make_response, render_template_string, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import WSGIRequestHandler, make_server

from bot.cli.registration.conversion import Registered, Stored, convert, store
from bot.cli.registration.manifest import PERMISSIONS, NewApp
from bot.errors import InputError
from bot.github.errors import GitHubError

# With any port, since a tunnel's near end may have another.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "strict-origin",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
}
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>trainmedic setup</title>
<style>body { font: 17px/1.5 system-ui; max-width: 36em; margin: 4em auto } button { font: inherit }</style>
<h1>trainmedic setup</h1>
<p>{{ text }}</p>
{% if manifest %}
<ul>{% for name, level in permissions.items() %}
<li>{{ name | replace("_", " ") | capitalize }}: {{ level }}</li>{% endfor %}
</ul>
<form method="post" action="{{ action }}">
<input type="hidden" name="manifest" value="{{ manifest }}">
<button>Continue to GitHub</button>
</form>
{% endif %}
{% if install_url %}<p><a href="{{ install_url }}">Install it on your repositories</a></p>{% endif %}
"""


class _QuietHandler(WSGIRequestHandler):
    def log(self, *_arguments: object) -> None:
        """The addresses hold the state and the code."""


class SetupPage:
    """Serves inside a `with` block, and registers at most one App."""

    def __init__(self, new_app: NewApp, home: Path, port: int, *, replace: bool) -> None:
        self._new_app, self._home, self._replace = new_app, home, replace
        # Other users of the machine can reach the port. The ticket keeps them from learning the state.
        self._ticket, self._state = secrets.token_urlsafe(16), secrets.token_urlsafe(32)
        self._lock, self._is_over = threading.Lock(), False
        self.answered = threading.Event()
        self.result: tuple[Registered, Stored] | None = None
        app = Flask(__name__, static_folder=None)
        app.before_request(_refuse_other_hosts)
        app.get("/start/<ticket>")(self._start)
        app.get("/created")(self._created)
        app.register_error_handler(404, _not_found)
        try:
            self._server = make_server("127.0.0.1", port, app, threaded=True, request_handler=_QuietHandler)
        except SystemExit:  # how werkzeug reports a port that it cannot have
            raise InputError(f"cannot listen on 127.0.0.1:{port}: choose another --port") from None
        self.port = self._server.port
        self.url = f"http://127.0.0.1:{self.port}/start/{self._ticket}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_exception: object) -> None:
        # A key that is on its way is stored first, also after Ctrl-C.
        with self._lock:
            self._is_over = True
        self._server.shutdown()

    def _start(self, ticket: str) -> Response:
        if self._is_over or not _same(ticket, self._ticket):
            return _not_found()
        new_app = self._new_app
        return _show(
            f"GitHub will ask you to confirm a new App for {new_app.organisation or 'your account'}, "
            "with these permissions. You can change its name there.",
            permissions=PERMISSIONS,
            action=f"{new_app.form_url}?state={self._state}",
            manifest=json.dumps(new_app.manifest(f"http://{request.host}/created")),
        )

    def _created(self) -> Response:
        code = request.args.get("code", "")
        if not _same(request.args.get("state", ""), self._state):
            return _show("This is not the answer to this setup. Open the address in the terminal.", 403)
        if not re.fullmatch(r"[\w-]{1,200}", code, re.ASCII):
            return _show("GitHub's answer holds no code. Open the address in the terminal again.", 400)
        with self._lock:
            if self._is_over:
                return _show("This setup is over. See the terminal.", 410)
            try:
                app = convert(self._new_app, code)
            except GitHubError as error:
                return _show(
                    f"GitHub did not hand over the key ({error}). Reload this page to try again.", 502
                )
            stored = store(app, self._home, replace=self._replace)
            self.result, self._is_over = (app, stored), True
        if stored.is_in_place:
            response = _show(f"{app.name} is registered, and its key is stored.", install_url=app.install_url)
        else:
            response = _show(f"{app.name} is registered, but its key is not in place. See the terminal.", 500)
        response.call_on_close(self.answered.set)
        return response


def _refuse_other_hosts() -> Response | None:
    return None if _LOOPBACK.fullmatch(request.host) else _show("Open this page as 127.0.0.1.", 400)


def _not_found(_error: HTTPException | None = None) -> Response:
    return _show("Open the whole address that `trainmedic setup` has printed.", 404)


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


def _show(text: str, status: int = 200, **parts: object) -> Response:
    return make_response(render_template_string(_PAGE, text=text, **parts), status, _HEADERS)
