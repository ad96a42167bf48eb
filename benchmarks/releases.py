"""Measure what the release index adds to a diagnosis.

python benchmarks/releases.py REPORTS.jsonl[.gz]

The status is 1 when a report that uses the index takes over 30 ms longer at p95.
"""

import gzip
import json
import statistics
import sys
import time
from pathlib import Path

import click

from classifier.reading import read_report
from knowledge.causes.assessment import Assessment
from knowledge.causes.base import load_knowledge
from knowledge.releases import library
from knowledge.releases.index import SHIPPED, ReleaseIndex
from knowledge.releases.statements import warm_up, with_release_statements

MOST_MILLISECONDS = 30


def timed(assessment: Assessment) -> tuple[bool, float]:
    """Whether it opened the index, and the CPU time with no page at hand from an earlier report."""
    library._page.cache_clear()
    library._line.cache_clear()
    index, started = ReleaseIndex(SHIPPED), time.process_time()
    with_release_statements([], assessment, index)
    return "packages" in vars(index), (time.process_time() - started) * 1000


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


@click.command(help=__doc__)
@click.argument("path", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(path: Path) -> None:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        reports = [read_report(row["title"], row["body"]) for row in map(json.loads, lines)]
    crashes = [one for one in map(load_knowledge().assess, reports) if one.diagnosis.is_crash]
    started = time.process_time()
    warm_up(ReleaseIndex(SHIPPED))
    spent = (time.process_time() - started) * 1000
    print(f"once at a server's start, to import its code and open every library: {spent:.0f} ms")
    results = list(map(timed, crashes))
    using, others = ([spent for is_used, spent in results if is_used == wanted] for wanted in (True, False))
    for name, times in (("use it", using), ("do not", others)):
        if len(times) > 1:
            spread = f"median {statistics.median(times):.2f}, p95 {p95(times):.2f}, most {max(times):.2f} ms"
            print(f"{len(times)} crashes {name}: {spread}")
    sys.exit(len(using) > 1 and p95(using) > MOST_MILLISECONDS)


if __name__ == "__main__":
    main()
