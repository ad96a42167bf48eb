"""Measure a real server under a burst of deliveries, when idle, and over a long run.

python benchmarks/load.py [--database sqlite|postgresql] [--seconds 60] [--idle 50] [--deliveries 10000]

The burst is open-loop: a delivery is timed from when it was due, however slow the ones before it are. The
long run is held back whenever jobs pile up. A size of 0 leaves its part out. The status is 1 on a miss.
"""

import math
import statistics
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import click
from soak.server import Server, conclude, database_option, log_option, serving, wait_for
from soak.traffic import Traffic, listed

from bot.demo.fake_github.github import Webhook
from bot.storage.queue import WORKFLOW
from tests.rigs.fake_github.github import FakeGitHub

# In per cent: half of the new issues are crashes, and an issue gets two comments and a change or so.
MIX = {
    "crash report": 12,
    "other issue": 12,
    "follow-up": 18,
    "remark": 25,
    "same error": 4,
    "command": 4,
    "edit": 10,
    "label": 15,
}
# GitHub allows ten.
MOST_P99_SECONDS = 1
MOST_IDLE_P95_SECONDS = 2
MOST_MEGABYTES = 500
# "Flat": from the second fifth of the long run to its last. In the first, caches and pools fill.
MOST_GROWTH = 0.05
MOST_BACKLOG = 200
SAMPLES = 100


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def spread(values: Sequence[float], share: float) -> str:
    figures = {"median": 0.5, f"p{share * 100:.0f}": share, "most": 1}
    return ", ".join(f"{name} {percentile(values, at) * 1000:.0f} ms" for name, at in figures.items())


def missed(targets: dict[str, bool]) -> list[str]:
    return [target for target, is_met in targets.items() if not is_met]


def burst(server: Server, traffic: Traffic, rate: int, seconds: int, backlog_seconds: int) -> list[str]:
    def send(webhook: Webhook, due: float) -> tuple[bool, float]:
        return server.deliver(webhook), time.monotonic() - due

    before = server.cpu_seconds()
    sent, cpu, started = [], time.process_time(), time.monotonic()
    # Enough threads for every delivery to wait out its ten seconds; they are made only when needed.
    with ThreadPoolExecutor(rate * 10) as pool:
        for index in range(rate * seconds):
            webhook, due = traffic.next(), started + index / rate
            time.sleep(max(0, due - time.monotonic()))
            sent.append(pool.submit(send, webhook, due))
    ended, cpu = time.monotonic(), time.process_time() - cpu
    acknowledged, waits = zip(*(future.result() for future in sent), strict=True)
    backlog, peak = server.backlog(), server.megabytes()
    wait_for(lambda: not server.backlog(WORKFLOW), backlog_seconds)
    answered = time.monotonic() - ended
    drained = wait_for(lambda: not server.backlog(), backlog_seconds - answered)
    print(f"burst: {sum(acknowledged)} of {len(sent)} acknowledged at {rate} a second; {spread(waits, 0.99)}")
    print(f"  {backlog} jobs were left, in {peak:.0f} MB; the deliveries' took {answered:.0f} s more", end="")
    print(f", and with the archive's {time.monotonic() - ended:.0f} s" if drained else "; not drained")
    spent = {role: (total - before[role]) / len(sent) for role, total in server.cpu_seconds().items()}
    print(
        f"  CPU a delivery: {spent['web'] * 1000:.0f} ms to take it in, {spent['jobs'] * 1000:.0f} ms in jobs"
    )
    print(f"  the sender and the fake GitHub took {cpu / (ended - started):.0%} of a core")
    return missed(
        {
            "every delivery of the burst acknowledged": all(acknowledged),
            f"p99 at most {MOST_P99_SECONDS} s": percentile(waits, 0.99) <= MOST_P99_SECONDS,
            "the backlog drains": drained,
            f"under {MOST_MEGABYTES} MB in the burst": peak < MOST_MEGABYTES,
        }
    )


def idle(server: Server, traffic: Traffic, count: int, backlog_seconds: int) -> list[str]:
    waits, chance, answered_at = [], Random(0), traffic.ledger.answered_at
    for _ in range(count):
        wait_for(lambda: not server.backlog(WORKFLOW), backlog_seconds)
        # Or every issue would meet the queue's polling at the same point.
        time.sleep(chance.uniform(0.2, 1.2))
        opened = time.monotonic()
        server.deliver(traffic.crash_report())
        issue = traffic.ledger.crashes[-1]
        wait_for(lambda issue=issue: issue in answered_at, 30, pause=0.05)
        waits.append(answered_at.get(issue, math.inf) - opened)
    print(f"idle: {count} crash reports, from issue to comment: {spread(waits, 0.95)}")
    in_time = percentile(waits, 0.95) <= MOST_IDLE_P95_SECONDS
    return missed({f"issue to comment at most {MOST_IDLE_P95_SECONDS} s at p95": in_time})


def long_run(server: Server, traffic: Traffic, count: int, backlog_seconds: int) -> list[str]:
    samples, acknowledged, started = [], 0, time.monotonic()
    for sample in range(SAMPLES):
        for _ in range(count * sample // SAMPLES, count * (sample + 1) // SAMPLES):
            acknowledged += server.deliver(traffic.next())
        if not wait_for(lambda: server.backlog() <= MOST_BACKLOG, backlog_seconds):
            return ["the long run's backlog drains"]
        samples.append(server.megabytes())
    fifths = [statistics.median(samples[at : at + SAMPLES // 5]) for at in range(0, SAMPLES, SAMPLES // 5)]
    growth = fifths[-1] / fifths[1] - 1
    print(f"long run: {acknowledged} of {count} acknowledged in {time.monotonic() - started:.0f} s")
    print(f"  summed PSS by fifth: {', '.join(f'{size:.0f}' for size in fifths)} MB", end="; ")
    print(f"most {max(samples):.0f} MB; {growth:+.1%} from the second fifth to the last")
    return missed(
        {
            "every delivery of the long run acknowledged": acknowledged == count,
            f"under {MOST_MEGABYTES} MB": max(samples) < MOST_MEGABYTES,
            f"memory grows by at most {MOST_GROWTH:.0%}": growth <= MOST_GROWTH,
        }
    )


@click.command(help=__doc__, context_settings={"show_default": True})
@database_option
@click.option("--rate", default=50, type=click.IntRange(1), help="Deliveries a second in the burst.")
@click.option("--seconds", default=60, type=click.IntRange(0), help="The length of the burst.")
@click.option("--idle", "reports", default=50, type=click.IntRange(0), help="Crash reports sent one by one.")
@click.option("--deliveries", default=10_000, type=click.IntRange(0), help="The length of the long run.")
@click.option("--backlog-seconds", default=600, help="Seconds to wait for a backlog.")
@click.option("--seed", default=0)
@log_option
def main(
    database: str,
    rate: int,
    seconds: int,
    reports: int,
    deliveries: int,
    backlog_seconds: int,
    seed: int,
    log: Path | None,
) -> None:
    # The fake GitHub's threads share this process, and a sender's wait for them counts against the server.
    sys.setswitchinterval(0.001)
    misses = []
    with FakeGitHub() as github:
        traffic = Traffic(github, MIX, seed)
        with serving(database, github.settings(), log) as server:
            print(f"{database}, seed {seed}: {server.megabytes():.0f} MB at the start")
            if seconds:
                misses += burst(server, traffic, rate, seconds, backlog_seconds)
            if reports:
                misses += idle(server, traffic, reports, backlog_seconds)
            if deliveries:
                misses += long_run(server, traffic, deliveries, backlog_seconds)
            wait_for(lambda: not server.backlog(), backlog_seconds)
            print(f"deliveries, the idle ones aside: {listed(traffic.made)}")
            print(f"requests to GitHub: {len(github.requests)}")
            misses += traffic.ledger.report(server.declined()) + server.report()
    conclude(misses)


if __name__ == "__main__":
    main()
