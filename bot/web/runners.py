"""The routes for runners. `bot.runner.protocol` describes them."""

import logging
import threading
from typing import Any, TypeVar

import sqlalchemy as sa
from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, ValidationError
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import (
    BadRequest,
    ClientDisconnected,
    FailedDependency,
    Gone,
    ServiceUnavailable,
    Unauthorized,
)

from bot.errors import first_mistake
from bot.github.account import Account
from bot.github.errors import GitHubError, Refused
from bot.github.tarball import chunks_of, open_tarball
from bot.masking import mask_payload
from bot.repro import leases
from bot.repro.records import get_run
from bot.repro.waking import wake
from bot.runner.protocol import (
    MAX_LOG_CHARS,
    MAX_RESULT_BYTES,
    MIB,
    Heartbeat,
    Offer,
    Orders,
    Result,
)
from bot.settings import Settings
from bot.storage.queue import JobQueue
from bot.storage.runners import Runner, note_seen, runner_with
from bot.web.payload import bearer_token

log = logging.getLogger(__name__)

M = TypeVar("M", bound=BaseModel)

# Downloads are slow, and must leave threads for webhooks and heartbeats.
_DOWNLOADS_AT_ONCE = 3
_LEASE = "/leases/<string(length=32):lease_id>"


def runner_routes(settings: Settings, engine: sa.Engine) -> Blueprint:
    routes, views = Blueprint("runners", __name__, url_prefix="/runner"), _RunnerViews(settings, engine)
    routes.post("/claim")(views.claim)
    routes.get(f"{_LEASE}/source")(views.source)
    routes.post(f"{_LEASE}/heartbeat")(views.heartbeat)
    routes.post(f"{_LEASE}/result")(views.result)
    return routes


class _RunnerViews:
    def __init__(self, settings: Settings, engine: sa.Engine) -> None:
        self._settings = settings
        self._engine = engine
        self._queue = JobQueue(engine)
        self._account = Account(settings.github)
        self._downloads = threading.BoundedSemaphore(_DOWNLOADS_AT_ONCE)

    def claim(self) -> ResponseReturnValue:
        """Answers at once. A held request would take a thread, and could lease a job to a dead runner."""
        runner, offer = self._caller(), _read(Offer, MIB)
        offer = offer.model_copy(update={"cards": _masked_lines(offer.cards)})
        note_seen(self._engine, runner, offer)
        served = [] if self._settings.preview_reason else filter(self._settings.serves, runner.repositories)
        with self._engine.begin() as connection:
            claimed = leases.claim(connection, runner, offer, served, self._settings.lease_seconds)
            if claimed is None:
                return "", 204
            lease, run = claimed
            wake(self._queue, connection, run)
        log.info("%s has taken a job of run %d", runner.name, run.id)
        return lease.model_dump(mode="json", exclude=None if lease.job.packages else {"job": {"packages"}})

    def source(self, lease_id: str) -> ResponseReturnValue:
        held = self._held(self._caller(), lease_id)
        with self._engine.connect() as connection:
            run = get_run(connection, held.run_id)
        if not self._downloads.acquire(blocking=False):
            raise ServiceUnavailable("the server is busy with other downloads", retry_after=2)
        try:
            with self._account.connect(run.plan.repository, run.installation) as github:
                download = open_tarball(
                    github, self._settings.github, run.plan.repository, held.variant.pin.commit
                )
        except BaseException as error:
            self._downloads.release()
            if not isinstance(error, GitHubError):
                raise
            raise (FailedDependency if isinstance(error, Refused) else ServiceUnavailable)(
                str(error)
            ) from None
        response = Response(chunks_of(download), mimetype="application/gzip")
        response.call_on_close(self._downloads.release)
        response.call_on_close(download.close)
        return response

    def heartbeat(self, lease_id: str) -> ResponseReturnValue:
        runner = self._caller()
        held, phase = self._held(runner, lease_id), _read(Heartbeat, MIB).phase
        note_seen(self._engine, runner, runner.offer)
        with self._engine.begin() as connection:
            if not leases.renew(connection, held, phase):
                raise Gone("the lease is over")
        # The comment shows the phase at its next tick: an edit for each would use up GitHub's write limit.
        return Orders(cancel=held.is_cancelled).model_dump()

    def result(self, lease_id: str) -> ResponseReturnValue:
        held = self._held(self._caller(), lease_id, may_have_ended=True)
        if held.has_ended:
            return {"status": "duplicate"}
        try:
            result = _masked(_read(Result, MAX_RESULT_BYTES))
        except ClientDisconnected:
            raise  # it will be sent again
        except BadRequest:
            self._finish(held, Result(status="runner_failed", reason="it sent a result that cannot be read"))
            raise
        if not self._finish(held, result):
            raise Gone("the lease is over")
        return {"status": "stored"}

    def _finish(self, held: leases.Held, result: Result) -> bool:
        with self._engine.begin() as connection:
            if finished := leases.finish(connection, held, result):
                wake(self._queue, connection, get_run(connection, held.run_id))
        return finished

    def _caller(self) -> Runner:
        token = bearer_token(request)
        with self._engine.connect() as connection:
            runner = runner_with(connection, token) if token else None
        if runner is None:
            message = "the token is unknown or revoked: make one with `trainmedic tokens add`"
            raise Unauthorized(message, www_authenticate=WWWAuthenticate("bearer"))
        return runner

    def _held(self, runner: Runner, lease_id: str, may_have_ended: bool = False) -> leases.Held:
        with self._engine.connect() as connection:
            held = leases.held_by(connection, runner, lease_id) if lease_id.isalnum() else None
        if held is None or (held.has_ended and not may_have_ended):
            raise Gone("the lease is over")
        return held


def _read(shape: type[M], most_bytes: int) -> M:
    body = bytearray()
    while chunk := request.stream.read(64 * 1024):
        body += chunk
        if len(body) > most_bytes:
            raise BadRequest(f"the body is larger than {most_bytes // MIB} MiB")
    if len(body) < (request.content_length or 0):
        raise ClientDisconnected
    try:
        return shape.model_validate_json(body)
    except ValidationError as error:
        raise BadRequest(f"not a {shape.__name__}: {first_mistake(error)}") from None


def _masked(result: Result) -> Result:
    """A runner masks credentials too, but is not relied on. A mask can be longer than what it hides."""
    stacks = tuple(s.model_copy(update={"text": mask_payload(s.text)[:8000]}) for s in result.stacks)
    # A masked name would be no name, and the stored result could not be read.
    installed = tuple(one for one in result.installed if one == _masked_lines(one))
    texts = {"log": mask_payload(result.log)[-MAX_LOG_CHARS:], "stacks": stacks, "installed": installed}
    rest = {name: _masked_lines(value) for name, value in result if name not in texts and name != "samples"}
    return result.model_copy(update=texts | rest)


def _masked_lines(value: Any) -> Any:
    """The short texts, such as the versions that the job itself has named."""
    if isinstance(value, BaseModel):
        return value.model_copy(update={name: _masked_lines(part) for name, part in value})
    if isinstance(value, tuple):
        return tuple(map(_masked_lines, value))
    return mask_payload(value)[:1000] if isinstance(value, str) else value
