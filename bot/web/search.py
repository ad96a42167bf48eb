"""/api/search. Without the operator's token it sees public threads only, and at a limited rate."""

import hmac
from typing import Annotated

import sqlalchemy as sa
from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from pydantic import AfterValidator, BaseModel, Field, ValidationError
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, TooManyRequests, Unauthorized

from bot.errors import first_mistake
from bot.github.names import check_repository_name
from bot.settings import Settings
from bot.times import utc_time
from bot.web.payload import bearer_token
from classifier.decoding import UnreadableError, decode
from classifier.kinds import check_kind
from knowledge.archive.archive import Archive
from knowledge.search.scope import MOST_RESULTS, Scope
from knowledge.search.search import read_query, search

MOST_BYTES = 1024 * 1024
ANONYMOUS_RATE = RateLimitItemPerMinute(60)


class _Parameters(BaseModel, extra="forbid"):
    q: str = ""
    repo: Annotated[str, AfterValidator(check_repository_name)] | None = None
    kind: Annotated[str, AfterValidator(check_kind)] | None = None
    resolved: bool | None = None
    before: Annotated[str, AfterValidator(utc_time)] | None = None
    limit: int = Field(default=10, ge=1, le=MOST_RESULTS)


def search_routes(settings: Settings, engine: sa.Engine) -> Blueprint:
    routes = Blueprint("search", __name__)
    archive, limiter = Archive(engine), FixedWindowRateLimiter(MemoryStorage())

    @routes.route("/api/search", methods=["GET", "POST"])
    def find() -> ResponseReturnValue:
        is_operator = _is_token(bearer_token(request), settings.api_token)
        # Wrong tokens count too, so that guessing is slow.
        if not is_operator and not limiter.hit(ANONYMOUS_RATE, request.remote_addr or ""):
            raise TooManyRequests(f"at most {ANONYMOUS_RATE.amount} searches a minute", retry_after=60)
        if request.headers.get("Authorization") and not is_operator:
            raise Unauthorized(
                "this is not TRAINMEDIC_API_TOKEN; send no token to search public threads",
                www_authenticate=WWWAuthenticate("bearer"),
            )
        try:
            # A form sends its empty fields too.
            asked = _Parameters.model_validate({name: value for name, value in request.args.items() if value})
        except ValidationError as error:
            raise BadRequest(first_mistake(error)) from None
        body = _read_body()
        if not (asked.q + body).strip():
            raise BadRequest("give the query as ?q=, or POST a log as the body")
        scope = Scope(asked.repo, is_operator, kind=asked.kind, resolved=asked.resolved, before=asked.before)
        query = read_query(asked.q, body) if body else read_query("", asked.q)
        hits = search(archive, query, scope, asked.limit)
        return {"results": [hit.to_json() for hit in hits]}, {"Cache-Control": "no-store"}

    return routes


def _is_token(sent: str | None, token: str | None) -> bool:
    return bool(sent and token and hmac.compare_digest(sent.encode(), token.encode()))


def _read_body() -> str:
    request.max_content_length = MOST_BYTES + 1
    if (request.content_length or 0) > MOST_BYTES or len(data := request.get_data()) > MOST_BYTES:
        raise RequestEntityTooLarge(f"a log may have {MOST_BYTES >> 20} MiB: send its end")
    try:
        return decode(data)
    except UnreadableError as error:
        raise BadRequest(f"the body cannot be read: {error}") from None
