"""Taking jobs from a server, one at a time, for as long as the runner lives."""

import hashlib
import logging
import os
import time
from pathlib import Path
from threading import Event, Thread

from bot.runner.client import LeaseLostError, Server, TokenError, UnreachableError, UnreadableJobError
from bot.runner.config import RunnerConfig, first_problem
from bot.runner.control import Control
from bot.runner.errors import CancelledError, RefusedError, RunnerError
from bot.runner.gpus import offered_devices
from bot.runner.protocol import Heartbeat, Lease, Offer, Phase, Result
from bot.runner.running import fetch_and_run
from bot.runner.shortfalls import log_shortfalls
from bot.runner.source import unpack
from bot.runner.workspace import Workspace, cancel_orphans, private_folder

log = logging.getLogger(__name__)
_LONG_POLL_SECONDS = 20
# The least time between two claims, for a server that answers at once.
_CLAIM_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 5
_SOURCE_TRIES = 8


def offer_of(config: RunnerConfig) -> Offer:
    most = config.limits.gpus
    offer = Offer(name=config.name, labels=config.labels, executor=config.executor, knows_packages=True)
    if config.executor == "slurm":
        return offer.model_copy(update={"gpus": most or 0})
    cards = tuple(device.card for device in offered_devices(config))
    gpus = len(cards) if most is None else min(most, len(cards))
    return offer.model_copy(update={"gpus": gpus, "cards": cards})


class Runner:
    def __init__(self, config: RunnerConfig, server: Server) -> None:
        self._config, self._server = config, server
        # A result waits here until the server has it, so that it outlives a restart of either side.
        mine = hashlib.sha256(f"{server.url} {config.name}".encode()).hexdigest()[:16]
        self._outbox = private_folder(config.folder / "results" / mine)

    def serve(self, *, once: bool = False) -> None:
        """Raises TokenError when the server no longer knows this runner."""
        if orphans := cancel_orphans(self._config.folder):
            log.info("cancelled %d jobs that a dead runner had left", orphans)
        log.info("%s takes jobs from %s (%s)", self._config.name, self._server.url, self._config.executor)
        log_shortfalls(self._config)
        failures, has_run = 0, False
        while True:
            asked = time.monotonic()
            try:
                self._send_results()
                if once and has_run:
                    return
                if took_one := self._take_job():
                    has_run = True
            except UnreachableError as error:
                if not failures:
                    log.warning("cannot reach the server (%s); trying again", error)
                failures += 1
                time.sleep(_retry_seconds(failures))
                continue
            failures = 0
            if not took_one:
                time.sleep(max(0, asked + _CLAIM_SECONDS - time.monotonic()))

    def _take_job(self) -> bool:
        try:
            lease = self._server.claim(offer_of(self._config), _LONG_POLL_SECONDS)
        except UnreadableJobError as error:
            reason = (
                f"this runner cannot read the job, and may need an upgrade ({first_problem(error.cause)})"
            )
            self._keep(error.lease_id, RefusedError(reason).result())
            return True
        except LeaseLostError:
            return False
        if lease is None:
            return False
        log.info("job %s: %s at %s", lease.job.id, lease.job.repository, lease.job.commit[:12])
        with _Pulse(lease, self._server) as pulse:
            control = Control(pulse.stop_job, pulse.set_phase)
            result = fetch_and_run(
                lease.job, lambda into: self._fetch(lease, into, control), self._config, control
            )
        if pulse.is_lost:
            log.warning("job %s: the lease was lost, so the job was killed", lease.job.id)
        else:
            log.info(
                "job %s: %s (%s)", lease.job.id, result.status, result.reason or f"exit {result.exit.code}"
            )
            self._keep(lease.id, result)
        return True

    def _fetch(self, lease: Lease, workspace: Workspace, control: Control) -> None:
        archive, limits = workspace.folder / "source.tar.gz", self._config.limits
        for tries in range(1, _SOURCE_TRIES + 1):
            try:
                self._server.download_source(lease.id, archive, limits.source, control)
                break
            except (LeaseLostError, TokenError):
                raise CancelledError from None
            except UnreachableError as error:
                if tries == _SOURCE_TRIES:
                    raise RunnerError(f"the server did not give the source: {error}") from None
                control.pause(_retry_seconds(tries))
        unpack(archive, workspace.source, limits)
        archive.unlink()

    def _keep(self, lease_id: str, result: Result) -> None:
        with (draft := self._outbox / f"{lease_id}.new").open("w", encoding="utf-8") as file:
            file.write(result.model_dump_json())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(draft.with_suffix(".json"))

    def _send_results(self) -> None:
        for path in sorted(self._outbox.glob("*.json")):
            try:
                self._send(path)
            except LeaseLostError:
                log.warning("the result of lease %s came too late", path.stem)
            except (FileNotFoundError, ValueError):
                log.warning("the kept result %s is gone or damaged", path)
            path.unlink(missing_ok=True)

    def _send(self, path: Path) -> None:
        if not self._server.send_result(path.stem, Result.model_validate_json(path.read_bytes())):
            failure = RunnerError(
                "the server, or a proxy before it, rejected the result as too large or invalid"
            )
            log.error("%s", failure)
            self._server.send_result(path.stem, failure.result())


class _Pulse:
    """Renews a lease from a thread, and stops the job when it is cancelled or the lease is lost."""

    def __init__(self, lease: Lease, server: Server) -> None:
        self._lease, self._server = lease, server
        self._phase: Phase = "fetching"
        self._wake, self._is_done = Event(), False
        self.stop_job, self.is_lost = Event(), False

    def __enter__(self) -> "_Pulse":
        Thread(target=self._beat, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_done = True
        self._wake.set()

    def set_phase(self, phase: Phase) -> None:
        if phase != self._phase:
            self._phase = phase
            self._wake.set()

    def _beat(self) -> None:
        lease, renewed = self._lease, time.monotonic()
        while True:
            self._wake.wait(lease.heartbeat_seconds)
            self._wake.clear()
            if self._is_done:
                return
            try:
                orders = self._server.heartbeat(
                    lease.id, Heartbeat(phase=self._phase), lease.lease_seconds / 3
                )
            except UnreachableError:
                if time.monotonic() - renewed < lease.lease_seconds:
                    continue
                break
            except (LeaseLostError, TokenError):
                break
            renewed = time.monotonic()
            if orders.cancel:
                self.stop_job.set()
        self.is_lost = True
        self.stop_job.set()


def _retry_seconds(failures: int) -> float:
    return min(_LONGEST_RETRY_SECONDS, 0.125 * 2.0 ** min(failures, 10))
