"""POST /webhook. A delivery is acknowledged only once it and its job are committed, together."""

import logging
import time

import sqlalchemy as sa
from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from prometheus_client import CollectorRegistry
from pydantic import ValidationError
from werkzeug.exceptions import BadRequest, HTTPException, ServiceUnavailable

from bot.errors import first_mistake
from bot.jobs.intake import Intake, label
from bot.log import log_fields
from bot.masking import NestedTooDeeply
from bot.settings import Settings
from bot.storage.deliveries import Outcome
from bot.web.deadline import Deadline
from bot.web.payload import decode_payload, read_body, verify_signature
from bot.web.webhook_figures import WebhookFigures

log = logging.getLogger(__name__)

NO_SECRET = "deliveries are refused: TRAINMEDIC_WEBHOOK_SECRET is not set, so none can be verified"


def webhook_routes(settings: Settings, engine: sa.Engine, registry: CollectorRegistry) -> Blueprint:
    routes = Blueprint("webhook", __name__)
    intake, deadline, figures = Intake(settings, engine), Deadline(threads=8), WebhookFigures(registry)

    @routes.post("/webhook")
    def receive() -> ResponseReturnValue:
        began_at, guid = time.monotonic(), label(request.headers.get("X-GitHub-Delivery", "unnamed"))
        with log_fields(delivery=guid):
            try:
                outcome = _accept(settings, intake, deadline, guid)
            except HTTPException as error:
                figures.refusals.labels(error.code).inc()
                with log_fields(status="refused", reason=error.description):
                    log.warning(
                        "refused a delivery with %s: %s (delivery %s)", error.code, error.description, guid
                    )
                raise
        figures.seconds.observe(time.monotonic() - began_at)
        return {"status": outcome.status, "reason": outcome.reason}, 202

    return routes


def _accept(settings: Settings, intake: Intake, deadline: Deadline, guid: str) -> Outcome:
    body = read_body(request.stream)
    if not settings.webhook_secret:
        raise ServiceUnavailable(NO_SECRET)
    verify_signature(settings.webhook_secret, body, request.headers.get("X-Hub-Signature-256"))
    payload = decode_payload(body, request.mimetype)
    name = request.headers.get("X-GitHub-Event")
    if not name:
        raise BadRequest("no X-GitHub-Event header")
    if isinstance(action := payload.get("action"), str):
        name += f".{action}"
    try:
        return deadline.run(lambda: intake.accept(guid, name, payload))
    except NestedTooDeeply as error:
        raise BadRequest(str(error)) from None
    except ValidationError as error:
        raise BadRequest(f"the payload is not an issue event: {first_mistake(error)}") from None
    except sa.exc.SQLAlchemyError as error:
        log.error("a delivery cannot be stored: %s", getattr(error, "orig", error))
        raise ServiceUnavailable("the delivery cannot be stored: redeliver it later") from None
