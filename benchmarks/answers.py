"""Which reports would get an earlier thread's answer, if each thread's fix had been taught when it was given?

    python benchmarks/answers.py --repo OWNER/REPO [--repo ...] [--found] THREADS.jsonl[.gz] ...

A thread's fix is its first `fix_comments`. With --found, a thread without that label teaches the
confirmed fix that the bot finds in it. Prints each pair, for judging, and counts them by tracker.
"""

import gzip
import json
from collections.abc import Iterator
from typing import Any

import click

from bot.cli.thread_json import Defaults, parse_thread
from bot.issues.archived_teaching import report_of
from classifier.reading import read_report
from knowledge.causes.base import load_knowledge
from knowledge.markdown import one_line
from knowledge.resolutions import find_resolution
from knowledge.same_error import failure_of
from knowledge.threads import Thread, ThreadComment


def read_threads(
    paths: tuple[str, ...], repository: str, found: bool
) -> Iterator[tuple[Thread, ThreadComment | None]]:
    """The oldest first, each with its fix. Later files add to the rows of earlier ones."""
    rows: dict[int, dict[str, Any]] = {}
    for path in paths:
        with (gzip.open if path.endswith(".gz") else open)(path, "rt") as file:
            for row in map(json.loads, file):
                if row["repo"] == repository and row.get("created_at"):
                    rows[row["number"]] = rows.get(row["number"], {}) | row
    for row in sorted(rows.values(), key=lambda row: row["created_at"]):
        thread = parse_thread(row, Defaults("github.com")).versions[-1]
        places = row.get("fix_comments")
        if places is None and found and (fix := find_resolution(thread)) and fix.confirmed:
            places = [fix.comment]
        yield thread, thread.comments[places[0]] if places else None


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, required=True)
@click.option("--repo", "repositories", multiple=True, required=True)
@click.option("--found", is_flag=True)
def main(paths: tuple[str, ...], repositories: tuple[str, ...], found: bool) -> None:
    knowledge, totals = load_knowledge(), []
    for repository in repositories:
        taught, crashes, known, given = [], 0, 0, 0
        for thread, fix in read_threads(paths, repository, found):
            report = read_report(thread.title, thread.body)
            failure = failure_of(report)
            crashes += knowledge.assess(report).diagnosis.is_crash
            known += failure is not None
            earlier = [t for t in taught if t[2].created_at < thread.created_at and t[1].is_same(failure)]
            if failure and earlier:
                given += 1
                source, _, answer = max(earlier, key=lambda one: one[2].created_at)
                print(f"== {thread.url} <- #{source.number}\n{failure.message} | {failure.place}")
                print(f"ANSWER: {one_line(answer.body, 500)}")
                print(f"REPORT: {thread.title} | {one_line(report.prose, 300)}")
                print(*(f"  {c.association}: {one_line(c.body, 300)}" for c in thread.comments[:5]), sep="\n")
            if fix and fix.created_at and (its := failure_of(report_of(thread))):
                taught.append((thread, its, fix))
        totals.append(
            f"{repository}: {crashes} crash reports, {known} reports with an error to go by, "
            f"{len(taught)} answers taught, {given} given again"
        )
    print(*totals, sep="\n")


if __name__ == "__main__":
    main()
