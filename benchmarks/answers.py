"""Which reports would get an earlier thread's answer, if each thread's fix had been taught when it was given?

    python benchmarks/answers.py [--repo OWNER/REPO ...] THREADS.jsonl[.gz] ...

A thread teaches its label `fix`, from the time of its first `fix_comments`. Later files add to the rows of
earlier ones. Prints each answer that is given again as a line of JSON, and counts them by tracker.
"""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import click

from bot.cli.thread_json import Defaults, parse_thread
from bot.issues.archived_teaching import report_of
from classifier.reading import read_report
from knowledge.answers.ruling import Ruling
from knowledge.answers.tried import has_tried
from knowledge.causes.base import load_knowledge
from knowledge.same_error import failure_of

Row = dict[str, Any]


def read_trackers(paths: Iterable[str]) -> dict[str, list[Row]]:
    """The threads that have a date, the oldest first."""
    rows = defaultdict[tuple[str, int], Row](dict)
    for path in paths:
        with (gzip.open if path.endswith(".gz") else open)(path, "rt") as file:
            for row in map(json.loads, file):
                rows[row["repo"], row["number"]] |= row
    trackers = defaultdict[str, list[Row]](list)
    for row in sorted((row for row in rows.values() if row.get("created_at")), key=lambda r: r["created_at"]):
        trackers[row["repo"]].append(row)
    return trackers


def replay(rows: Iterable[Row]) -> str:
    """Returns the counts."""
    knowledge, taught = load_knowledge(), list[Ruling]()
    crashes = given = held = 0
    for row in rows:
        thread = parse_thread(row, Defaults("github.com")).versions[-1]
        report = read_report(thread.title, thread.body)
        crashes += knowledge.assess(report).diagnosis.is_crash
        failure = failure_of(report)
        earlier = (r for r in taught if r.given_at < row["created_at"] and r.covers(failure, None))
        if answer := max(earlier, key=lambda ruling: ruling.order, default=None):
            if has_tried(report, answer):
                held += 1
            else:
                given += 1
                pair = {"repo": row["repo"], "number": thread.number, "taught_in": answer.number}
                click.echo(json.dumps(pair | {"answer": answer.text}))
        if row.get("fix") and row.get("fix_comments") and (its := failure_of(report_of(thread))):
            given_at = thread.comments[row["fix_comments"][0]].created_at or row["created_at"]
            name = thread.repo.lower()
            taught.append(Ruling(name, thread.number, "answer", its.fingerprint, given_at, text=row["fix"]))
    return f"{crashes} crash reports, {len(taught)} answers taught, {given} given again, {held} held as tried"


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, required=True)
@click.option("--repo", "repositories", multiple=True, help="By default, all that have a labelled fix.")
def main(paths: tuple[str, ...], repositories: tuple[str, ...]) -> None:
    for name, rows in sorted(read_trackers(paths).items()):
        if name in repositories if repositories else any(row.get("fix") for row in rows):
            click.echo(f"{name}: {replay(rows)}", err=True)


if __name__ == "__main__":
    main()
