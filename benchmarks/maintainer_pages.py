"""Time the maintainer's pages on a large database.

python benchmarks/maintainer_pages.py [--rows 100000] [--url postgresql://...]

There are so many threads, deliveries and replayed issues, and a tenth as many voted diagnoses. The rows are
made up and written straight to their tables. The database that --url names must be an empty one.
"""

import statistics
import tempfile
import time
from dataclasses import asdict
from random import Random

import click
import sqlalchemy as sa

from bot.settings import read_settings
from bot.storage.ballots import Ballot, ballots
from bot.storage.schema import prepare_database
from bot.storage.sign_ins import new_link
from bot.storage.tables import deliveries
from bot.web.app import create_app
from classifier.kinds import LABELS
from knowledge.archive.index import ANY
from knowledge.archive.tables import search_entries, search_terms, threads
from knowledge.learning.results import Replay, replays

NAME = "example/trainer"
PAGES = [
    *("", "/activity", "/activity?routine=1&page=1000", f"/activity?repo={NAME}&status=skipped"),
    *("/previews", "/warnings", "/parked", "/runners", "/votes", "/replay", "/replay?page=1000"),
    *("/kinds", "/crashes", "/drafts"),
]
# In thousandths. The skipped ones needed no job.
STATUSES = {"skipped": 800, "posted": 150, "previewed": 49, "failed": 1}
REPLY = "**Likely cause: the GPU ran out of memory**\n\n" + "- [ ] Halve `batch_size` (now 16).\n" * 20
BATCH = 1000


def rows_for(number: int, random: Random) -> dict[sa.Table, dict[str, object]]:
    [status] = random.choices(list(STATUSES), list(STATUSES.values()))
    had_job, kind = status != "skipped", random.choice(LABELS)
    created_at = f"{random.randint(2016, 2025)}-{random.randint(1, 12):02}-01T00:00:00Z"
    thread = {"repository": NAME, "created_at": created_at, "private": True}
    replay = Replay(number, "Training fails", "reply", kind, REPLY, (), None, time.time())
    rows: dict[sa.Table, dict[str, object]] = {
        threads: thread | {"id": number, "number": number, "document": "x" * 2000},
        search_entries: thread | {"thread_id": number, "resolved": False, "kind": kind, "weight": 1},
        replays: {"repository": NAME, "number": number, "action": "reply", "made_at": replay.made_at}
        | {"quotes": f" {NAME}#{number} ", "document": asdict(replay)},
        deliveries: {"guid": str(number), "event": "issue_comment.created", "repository": NAME}
        | {"issue_number": number // 3, "received_at": time.time(), "status": status, "failures": 0}
        | {"payload": {"text": "x" * 12_000} if had_job else None, "attempt": 1 if had_job else None}
        | {"reply": REPLY if had_job else None, "warnings": ["a file is broken"] * (number % 500 == 0)},
    }
    if number % 10 == 0:
        rows[ballots] = asdict(Ballot(1, number, NAME, number, kind, kind, 0, None, up=1, down=number % 3))
    return rows


def fill(engine: sa.Engine, count: int) -> None:
    random = Random(0)
    with engine.begin() as connection:
        connection.execute(
            search_terms.insert().values(term=ANY, repository=NAME, private=True, threads=count)
        )
    for start in range(1, count + 1, BATCH):
        batch = [rows_for(number, random) for number in range(start, min(start + BATCH, count + 1))]
        with engine.begin() as connection:
            for table in (threads, search_entries, replays, deliveries, ballots):
                if some := [rows[table] for rows in batch if table in rows]:
                    connection.execute(table.insert(), some)


@click.command(help=__doc__)
@click.option("--rows", default=100_000, type=click.IntRange(1))
@click.option("--url", default="")
def main(rows: int, url: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        settings = read_settings({"TRAINMEDIC_HOME": home, "TRAINMEDIC_DATABASE_URL": url})
        engine = prepare_database(settings)
        fill(engine, rows)
        browser = create_app(settings, engine).test_client()
        browser.get(new_link(engine))
        for page in PAGES:
            seconds = []
            for _ in range(5):
                start = time.perf_counter()
                if (status := browser.get(f"/maintainer{page}").status_code) != 200:
                    raise click.ClickException(f"/maintainer{page} answered {status}")
                seconds.append(time.perf_counter() - start)
            click.echo(f"{statistics.median(seconds) * 1000:5.0f} ms  /maintainer{page}")
        engine.dispose()


if __name__ == "__main__":
    main()
