"""Who may see a page. Each is closed unless it is marked otherwise."""

from datetime import timedelta
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa
from flask import Blueprint, Flask, g, redirect, render_template, request, session, url_for
from flask.sessions import SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from werkzeug.urls import iri_to_uri

from bot.settings import Settings
from bot.storage.sign_ins import LINK_MINUTES, SESSION_DAYS, cookie_key, is_session, redeem, sign_out

# The blueprints that TRAINMEDIC_PUBLIC_PAGES opens.
_OPENABLE = frozenset({"pages.search", "pages.diagnose", "pages.causes"})
# The page that was asked for waits in the cookie, which holds 4 KB.
_LONGEST_ADDRESS = 400


class Cookies(SecureCookieSessionInterface):
    """Reads the key when a page first needs it, so that webhooks and health checks never wait for it."""

    def __init__(self, app: Flask, engine: sa.Engine) -> None:
        self._engine = engine
        app.config.update(
            SESSION_COOKIE_NAME="trainmedic",
            SESSION_COOKIE_SAMESITE="Lax",
            # A page that the browser keeps for its Back button is found only under the same cookie.
            SESSION_REFRESH_EACH_REQUEST=False,
            PERMANENT_SESSION_LIFETIME=timedelta(days=SESSION_DAYS),
        )

    def open_session(self, app: Flask, request: Any) -> Any:
        if request.cookies.get(self.get_cookie_name(app)):
            try:
                self.load_key(app)
            except sa.exc.SQLAlchemyError:
                # The page fails by itself, and says why.
                return self.session_class()
        return super().open_session(app, request) or self.session_class()

    def load_key(self, app: Flask) -> None:
        app.secret_key = app.secret_key or cookie_key(self._engine)[0]

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure or request.headers.get("X-Forwarded-Proto") == "https"


def admit(settings: Settings, engine: sa.Engine) -> ResponseReturnValue | None:
    """Sets `g.is_signed_in`, and turns away whoever may not see the page."""
    token = session.get("token")
    g.is_signed_in = isinstance(token, str) and is_session(engine, token)
    is_open = request.blueprint == "pages.access" or (
        settings.public_pages and request.blueprint in _OPENABLE
    )
    if g.is_signed_in or is_open:
        return None
    address = iri_to_uri(f"{quote(request.script_root + request.path)}?{request.query_string.decode()}")
    if request.method == "GET" and len(address) <= _LONGEST_ADDRESS:
        session["wanted"] = address.removesuffix("?")
    return redirect(url_for("pages.access.sign_in"), 303)


def access_pages(settings: Settings, engine: sa.Engine) -> Blueprint:
    routes = Blueprint("access", __name__)

    @routes.get("/")
    def home() -> ResponseReturnValue:
        is_open = g.is_signed_in or settings.public_pages
        return redirect(url_for("pages.search.search" if is_open else "pages.access.sign_in"))

    def sign_in_page(*, is_spent: bool = False) -> str:
        return render_template(
            "sign_in.html", minutes=LINK_MINUTES, portal=settings.sign_in_url, is_spent=is_spent
        )

    @routes.get("/sign-in")
    def sign_in() -> ResponseReturnValue:
        return redirect(url_for(".home")) if g.is_signed_in else sign_in_page()

    @routes.get("/sign-in/<token>")
    def use_link(token: str) -> ResponseReturnValue:
        wanted = session.get("wanted")
        if request.method == "GET" and (granted := redeem(engine, token)):
            session.clear()
            session["token"], session.permanent = granted, True
        elif not g.is_signed_in:
            return sign_in_page(is_spent=True), 403
        return redirect(wanted or url_for(".home"))

    @routes.post("/sign-out")
    def leave() -> ResponseReturnValue:
        if g.is_signed_in:
            sign_out(engine, session["token"])
        session.clear()
        # The browser keeps what a form gave, for its Back button.
        return redirect(url_for(".sign_in"), 303), {"Clear-Site-Data": '"cache"'}

    return routes
