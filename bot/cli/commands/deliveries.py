"""trainmedic deliveries"""

import json
import re
import textwrap
from dataclasses import asdict
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import click

from bot.cli.database import open_engine
from bot.errors import InputError
from bot.times import timestamp

if TYPE_CHECKING:
    from bot.storage.deliveries import Delivery

STATUSES = ("queued", "posted", "previewed", "skipped", "failed")


@click.command("deliveries")
@click.option("--status", type=click.Choice(STATUSES), help="Show only these.")
@click.option(
    "--limit", default=20, show_default=True, type=click.IntRange(1, 10**9), help="How many to show."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@click.option(
    "--retry", multiple=True, metavar="ID|all", help="Queue a failed delivery again, or all of them."
)
def command(status: str | None, limit: int, as_json: bool, retry: tuple[str, ...]) -> None:
    """Show what the server did with its latest deliveries, and why.

    In preview, each reply that would have been posted is shown in full. A delivery that has failed is parked
    until you retry it.

    \b
    Examples:
      trainmedic deliveries --status previewed
      trainmedic deliveries --status failed
      trainmedic deliveries --retry 17
    """
    if retry:
        return _retry(retry)

    from bot.storage.deliveries import Status, latest_deliveries

    engine = open_engine()
    with engine.connect() as connection:
        found = latest_deliveries(connection, limit, Status(status) if status else None)
    for delivery in found:
        click.echo(_as_json(delivery) if as_json else _as_text(delivery))
    if not found:
        click.echo(f"No {status + ' ' if status else ''}deliveries in {engine.url.database}.", err=True)
    return None


def _retry(named: tuple[str, ...]) -> None:
    if wrong := [name for name in named if not re.fullmatch(r"all|[0-9]{1,18}", name)]:
        raise InputError(f"--retry takes an id from `--status failed`, or `all`, not {wrong[0][:40]!r}")

    from bot.jobs.parking import retry_deliveries

    ids = None if "all" in named else set(map(int, named))
    retried = retry_deliveries(open_engine(), ids)
    click.echo(f"Queued again: {', '.join(map(str, retried)) or 'none'}.")
    if others := sorted((ids or set()) - set(retried)):
        raise InputError(
            f"no failed delivery has the id {others[0]}: see `trainmedic deliveries --status failed`"
        )


def _as_text(delivery: "Delivery") -> str:
    outcome = delivery.outcome
    detail = outcome.reason or outcome.kind
    lines = [f"{outcome.status}: {detail}" if detail else outcome.status]
    lines += [f"warning: {warning}" for warning in outcome.warnings]
    if outcome.status == "failed":
        lines.append(f"to try again: trainmedic deliveries --retry {delivery.id}")
    if outcome.status == "previewed":
        lines.append(f"\n{outcome.reply}\n")
    return f"{_received(delivery)} {delivery.arrival}\n" + textwrap.indent("\n".join(lines), "    ")


def _as_json(delivery: "Delivery") -> str:
    arrival = {name: value for name, value in vars(delivery.arrival).items() if name != "payload"}
    return json.dumps(
        {
            "id": delivery.id,
            "received": _received(delivery),
            **arrival,
            **asdict(delivery.outcome),
            "failures": delivery.failures,
        }
    )


def _received(delivery: "Delivery") -> str:
    return timestamp(datetime.fromtimestamp(delivery.received_at, UTC))
