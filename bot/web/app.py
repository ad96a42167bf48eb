"""The app factory."""

import logging

import sqlalchemy as sa
from flask import Flask, request
from flask.typing import ResponseReturnValue
from prometheus_client import CollectorRegistry
from werkzeug.exceptions import HTTPException

from bot.settings import Settings
from bot.web.pages.site import add_pages, error_page
from bot.web.runners import runner_routes
from bot.web.search import search_routes
from bot.web.status import status_routes
from bot.web.webhook import webhook_routes

log = logging.getLogger(__name__)


def create_app(settings: Settings, engine: sa.Engine) -> Flask:
    app = Flask(__name__, static_folder=None)
    registry = CollectorRegistry()
    app.register_blueprint(webhook_routes(settings, engine, registry))
    app.register_blueprint(status_routes(settings, engine, registry))
    app.register_blueprint(runner_routes(settings, engine))
    app.register_blueprint(search_routes(settings, engine))
    add_pages(app, settings, engine)
    app.register_error_handler(HTTPException, _as_json)
    app.register_error_handler(sa.exc.SQLAlchemyError, _without_database)
    return app


def _as_json(error: HTTPException) -> ResponseReturnValue:
    is_from_a_browser = request.accept_mimetypes.best_match(["application/json", "text/html"]) == "text/html"
    if request.endpoint is None and is_from_a_browser:
        return error_page(error)
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    return {"error": error.description}, error.code or 500, headers


def _without_database(error: Exception) -> ResponseReturnValue:
    log.error("the database cannot be used: %s", getattr(error, "orig", error))
    return {"error": "the database cannot be used"}, 503
