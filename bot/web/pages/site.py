"""Putting the pages together, behind their guards."""

import logging

import sqlalchemy as sa
from flask import Blueprint, Flask, Response, g, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, CSRFProtect
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge, ServiceUnavailable

from bot.settings import Settings
from bot.web.pages import text
from bot.web.pages.access import Cookies, access_pages, admit
from bot.web.pages.causes import cause_pages
from bot.web.pages.choices import address_with
from bot.web.pages.diagnose import diagnose_page
from bot.web.pages.limits import MOST_BYTES, InMemoryRequest, Limits
from bot.web.pages.maintainer.view import maintainer_pages
from bot.web.pages.runs import run_pages
from bot.web.pages.search import search_page
from knowledge.archive.archive import Archive
from knowledge.code_spans import shortened
from knowledge.quantities import counted, size

log = logging.getLogger(__name__)

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_WORDING: dict[type[HTTPException], str] = {
    CSRFError: "This form has expired, or is from another site. Go back, reload it and send it again.",
    RequestEntityTooLarge: f"That is more than {MOST_BYTES >> 20} MiB. Send the end of the log, or use "
    "trainmedic diagnose on the command line.",
}


def add_pages(app: Flask, settings: Settings, engine: sa.Engine) -> None:
    pages = Blueprint("pages", __name__, static_folder="static", template_folder="templates")
    limits, archive, cookies = Limits(), Archive(engine), Cookies(app, engine)
    app.session_interface, app.request_class = cookies, InMemoryRequest
    # Only pages are checked. A proxy may change the host, so the token decides and not the referrer.
    app.config.update(WTF_CSRF_CHECK_DEFAULT=False, WTF_CSRF_SSL_STRICT=False, WTF_CSRF_TIME_LIMIT=None)
    csrf = CSRFProtect(app)

    @pages.before_request
    def guard() -> ResponseReturnValue | None:
        if request.endpoint == "pages.static":
            return None
        request.max_content_length = request.max_form_memory_size = MOST_BYTES
        cookies.load_key(app)
        try:
            request.query_string.decode()
        except UnicodeDecodeError:
            raise BadRequest("The address is not in UTF-8.") from None
        turned_away = admit(settings, engine)
        limits.count_page()
        if turned_away is None:
            csrf.protect()
        return turned_away

    @pages.after_request
    def add_headers(response: Response) -> Response:
        if request.endpoint != "pages.static":
            # Unless the answer to a form may be kept, going back to it gives the browser's error page.
            is_result = request.method == "POST" and response.status_code == 200
            response.headers["Cache-Control"] = "private, max-age=0" if is_result else "no-store"
        return with_page_headers(response)

    for routes in (
        access_pages(settings, engine),
        search_page(archive, limits),
        diagnose_page(settings, archive, limits),
        cause_pages(limits),
        run_pages(engine),
        maintainer_pages(settings, archive),
    ):
        pages.register_blueprint(routes)
    pages.register_error_handler(HTTPException, error_page)
    pages.register_error_handler(sa.exc.SQLAlchemyError, _without_database)
    app.register_blueprint(pages)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals |= {"public_pages": settings.public_pages, "address_with": address_with}
    for function in (
        text.markdown,
        text.inline_markdown,
        text.highlighted,
        text.with_code,
        text.web_address,
        text.moment,
        counted,
        shortened,
        size,
    ):
        app.add_template_filter(function)


def with_page_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def error_page(error: HTTPException) -> Response:
    g.setdefault("is_signed_in", False)
    page = render_template(
        "error.html", name=error.name, message=_WORDING.get(type(error), error.description)
    )
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    return with_page_headers(Response(page, error.code or 500, headers))


def _without_database(error: Exception) -> Response:
    log.error("the database cannot be used: %s", getattr(error, "orig", error))
    return error_page(ServiceUnavailable("The database cannot be used. The server's log says why."))
