"""Send jumbled deliveries to a real server while GitHub fails and the server is killed again and again.

python benchmarks/chaos.py [--database sqlite|postgresql] [--deliveries 1000] [--kills 20]

Pacing and the hourly caps are on, as by default. Whenever nothing is left but replies that wait for a cap,
the caps' clock is put on by an hour. The repositories have files, and one is in preview.

Only a delivery that was not acknowledged is sent again. Duplicates are drawn beforehand, whatever becomes of
the first copy. The status is 1 if a crash report or a command is unanswered, if a comment ever stood twice or
was posted in preview, if a cap was passed, if an acknowledged delivery is lost, or if the run was gentler
than it claims. With --lag well above --settle, comments do stand twice for a while: the bot cannot tell a
slow write from a lost one.
"""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import click
from flask import has_request_context
from soak.ledger import Ledger
from soak.outages import Outages
from soak.server import Server, conclude, database_option, log_option, serving, wait_for
from soak.traffic import Traffic, listed

from bot.demo.fake_github.github import Webhook
from bot.repository.config.file import RepositoryConfig
from bot.storage.queue import WORKFLOW
from tests.rigs.fake_github.github import FakeGitHub

MIX = {"crash report": 45, "other issue": 12, "follow-up": 14, "same error": 5, "edit": 12, "command": 12}
SENDERS = 4
# Each sender's pause between two deliveries.
PAUSE_SECONDS = 0.15
# How long a kill waits for the moment that it is meant for.
AIM_SECONDS = 20
# So long without a comment ends an hour. The first reply of a line looks for room once a minute.
HOUR_SECONDS = 70


class Senders:
    """Send as many deliveries as they are allowed to, each until it is acknowledged."""

    def __init__(self, server: Server, webhooks: Iterator[Webhook], done: threading.Event) -> None:
        self._server, self._webhooks, self._done = server, webhooks, done
        self._lock = threading.Lock()
        self.allowed = self._taken = self.acknowledged = self.redelivered = 0
        for _ in range(SENDERS):
            threading.Thread(target=self._send, daemon=True).start()

    def _send(self) -> None:
        while not self._done.wait(PAUSE_SECONDS):
            with self._lock:
                if self._taken >= self.allowed:
                    continue
                self._taken += 1
                webhook = next(self._webhooks)
            acknowledged = first_time = self._server.deliver(webhook)
            while not acknowledged:
                if self._done.wait(PAUSE_SECONDS):
                    return
                acknowledged = self._server.deliver(webhook)
            with self._lock:
                self.acknowledged += 1
                self.redelivered += not first_time


class Killer:
    """Kills at the worst moment, between GitHub's taking a comment and its reply, or at a random one."""

    def __init__(self, server: Server, github: FakeGitHub, traffic: Traffic, chance: Random) -> None:
        self._server, self._github, self._chance = server, github, chance
        self._shot, self._fired = threading.Semaphore(0), threading.Event()
        self.kills: Counter[str] = Counter()
        traffic.ledger.listeners.append(self._on_comment)

    def kill_and_restart(self, in_a_write: bool) -> None:
        if in_a_write and self._kill_in_a_write():
            moment = "inside a write"
        else:
            seen = len(self._github.requests)
            wait_for(lambda: len(self._github.requests) > seen, AIM_SECONDS, pause=0.005)
            time.sleep(self._chance.uniform(0, 0.1))
            self._server.kill()
            moment = "with jobs under way" if self._server.backlog(WORKFLOW) else "idle"
        self.kills[moment] += 1
        self._server.stop()
        self._server.start()

    def _kill_in_a_write(self) -> bool:
        self._fired.clear()
        self._shot.release()
        if not self._fired.wait(AIM_SECONDS) and self._shot.acquire(blocking=False):
            return False
        return self._fired.wait()

    def _on_comment(self, *_posted: object) -> None:
        # A late write lands in another thread, with no request waiting for it.
        if has_request_context() and self._shot.acquire(blocking=False):
            try:
                self._server.kill()
            finally:
                self._fired.set()


def keep_failing(github: FakeGitHub, outages: Outages, lag: float, done: threading.Event) -> None:
    landed = time.monotonic()
    while not done.wait(0.05):
        outages.top_up()
        if time.monotonic() > landed + lag:
            github.faults.land()
            landed = time.monotonic()


def drain(server: Server, ledger: Ledger, backlog_seconds: float) -> int:
    """Let hours pass until no job is left, and return the most deliveries that a cap held at once."""
    most_held, deadline = 0, time.monotonic() + backlog_seconds
    while time.monotonic() < deadline:
        posted = ledger.by_hour.total()
        if wait_for(lambda: not server.backlog() and not server.held_only(), HOUR_SECONDS):
            break
        if (held := server.held_only()) and posted == ledger.by_hour.total():
            most_held = max(most_held, held)
            ledger.hour += 1
            server.skip_an_hour()
    return most_held


@click.command(help=__doc__, context_settings={"show_default": True})
@database_option
@click.option("--deliveries", default=1000, type=click.IntRange(1))
@click.option("--kills", default=20, type=click.IntRange(0))
@click.option("--harshness", default=1.0, type=click.FloatRange(0.1, 4), help="Multiplies the faults.")
@click.option("--settle", default=10.0, help="The server's TRAINMEDIC_SETTLE_SECONDS.")
@click.option("--lag", default=3.0, help="The most seconds that a late write takes to show up.")
@click.option("--timeout", default=3, help="The server's TRAINMEDIC_GITHUB_TIMEOUT.")
@click.option("--backlog-seconds", default=3600, help="Seconds to wait for the backlog.")
@click.option("--seed", default=0)
@log_option
def main(
    database: str,
    deliveries: int,
    kills: int,
    harshness: float,
    settle: float,
    lag: float,
    timeout: int,
    backlog_seconds: int,
    seed: int,
    log: Path | None,
) -> None:
    times = {"TRAINMEDIC_SETTLE_SECONDS": str(settle), "TRAINMEDIC_GITHUB_TIMEOUT": str(timeout)}
    defaults = {"TRAINMEDIC_PACE_SECONDS": "", "TRAINMEDIC_HOURLY_CAPS": ""}
    chance, done, started = Random(seed), threading.Event(), time.monotonic()
    with FakeGitHub() as github:
        traffic, outages = Traffic(github, MIX, seed), Outages(github.faults, Random(seed), harshness)
        traffic.add_files()
        threading.Thread(target=keep_failing, args=[github, outages, lag, done], daemon=True).start()
        with serving(database, github.settings() | defaults | times, log) as server:
            senders = Senders(server, traffic.jumbled(deliveries), done)
            killer, share = Killer(server, github, traffic, chance), deliveries / (kills + 1)
            for kill in range(kills):
                # The kill falls among this share's deliveries, and the rest of them meet a starting server.
                senders.allowed = round(share * (kill + 1))
                due = int(share * (kill + chance.uniform(0.2, 0.8)))
                if not wait_for(lambda due=due: senders.acknowledged >= due, backlog_seconds, pause=0.01):
                    break
                killer.kill_and_restart(in_a_write=kill % 2 == 0)
            senders.allowed = deliveries
            wait_for(lambda: senders.acknowledged == deliveries, backlog_seconds)
            most_held = drain(server, traffic.ledger, backlog_seconds)
            done.set()
            github.faults.land()
            print(f"{database}, seed {seed}: {time.monotonic() - started:.0f} s")
            print(f"deliveries: {listed(traffic.made)}")
            print(
                f"acknowledged: {senders.acknowledged} of {deliveries}, {senders.redelivered} on redelivery"
            )
            print(f"kills: {killer.kills.total()} ({listed(killer.kills)})")
            busiest = max(traffic.ledger.by_hour.values(), default=0)
            print(f"caps: {most_held} deliveries held at most, for {traffic.ledger.hour} hours")
            print(f"most comments in one repository and hour: {busiest}")
            print(f"requests to GitHub: {len(github.requests)}")
            misses = outages.report() + traffic.ledger.report(server.declined()) + server.report()
    if busiest > RepositoryConfig().replies_per_hour:
        misses.append("a cap was passed")
    if not most_held:
        misses.append("no cap was reached")
    if senders.acknowledged < deliveries:
        misses.append("deliveries never acknowledged")
    if killer.kills.total() - killer.kills["idle"] < kills:
        misses.append("too few kills met a busy server")
    conclude(misses)


if __name__ == "__main__":
    main()
