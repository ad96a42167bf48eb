"""Import and search at scale: threads a second, search times and peak memory.

    python benchmarks/archive.py threads.jsonl.gz --threads 10000 --threads 100000

The given threads are repeated under new numbers, all in one repository, which is the slowest case for a
search. Each copy gets names of its own, so that the vocabulary keeps growing as a real tracker's does.
Searches go through /api/search, without a network, with threads of the file as queries. To measure
PostgreSQL, set TRAINMEDIC_DATABASE_URL to an empty database and give one size.
"""

import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import psutil

from bot.cli.json_stream import read_entries

REPOSITORY = "benchmark/tracker"
_NAME = re.compile(r"\b[a-z]+_[a-z_]{9,}\b")


@click.command(help=__doc__)
@click.argument("source", type=click.Path(exists=True, dir_okay=False))
@click.option("--threads", "sizes", multiple=True, type=click.IntRange(1), default=(10_000, 100_000))
@click.option("--queries", default=200, type=click.IntRange(2), help="Of each form.")
@click.option("--search-only", is_flag=True, hidden=True)
def main(source: str, sizes: tuple[int, ...], queries: int, search_only: bool) -> None:
    if search_only:
        print(json.dumps(_time_searches(source, queries)))
        return
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            environ = os.environ | {"TRAINMEDIC_HOME": folder, "TRAINMEDIC_API_TOKEN": "benchmark"}
            threads = Path(folder, "threads.jsonl")
            with threads.open("w") as file:
                file.writelines(json.dumps(thread) + "\n" for thread in _repeated(source, size))
            _, seconds, importing = _run(["-m", "bot", "import", str(threads)], environ)
            times, _, searching = _run([__file__, source, "--search-only", f"--queries={queries}"], environ)
            figures = {
                "threads": size,
                "threads_a_second": round(size / seconds),
                "import_peak_mb": importing,
                "database_mb": sum(path.stat().st_size for path in Path(folder).glob("*.db*")) // 10**6,
                "search_ms": json.loads(times),
                "search_peak_mb": searching,
            }
            print(json.dumps(figures), flush=True)


def _threads(source: str) -> Iterator[dict[str, Any]]:
    return (entry.value for entry in read_entries(source) if isinstance(entry.value, dict))


def _repeated(source: str, size: int) -> Iterator[dict[str, Any]]:
    total = sum(1 for _ in _threads(source))
    # An even sample, since a file may be sorted by repository.
    wanted = set(random.Random(0).sample(range(total * -(-size // total)), size))
    for copy in range(-(-size // total)):
        for index, thread in enumerate(_threads(source), copy * total):
            if index in wanted:
                body = _NAME.sub(rf"\g<0>{copy or ''}", thread["body"] or "")
                yield thread | {"repo": REPOSITORY, "number": index + 1, "url": None, "body": body}


def _run(arguments: list[str], environ: dict[str, str]) -> tuple[str, float, int]:
    """The output, the seconds, and the peak MB of a process and its workers. Shared pages count once."""
    started, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, *arguments], env=environ, stdout=subprocess.PIPE, text=True)
    while process.poll() is None:
        try:
            family = [member.memory_full_info() for member in (process, *process.children())]
            peak = max(peak, sum(getattr(memory, "pss", memory.rss) for memory in family))
        except psutil.Error:
            pass  # one of them has just ended
        time.sleep(0.2)
    if process.returncode:
        raise click.ClickException(f"{' '.join(arguments)} exited with {process.returncode}")
    return process.stdout.read(), time.perf_counter() - started, peak // 10**6


def _time_searches(source: str, count: int) -> dict[str, dict[str, int]]:
    from bot.settings import read_settings
    from bot.web.app import create_app
    from classifier.reading import read_report
    from knowledge.database import open_database

    settings = read_settings()
    client = create_app(settings, open_database(settings.database_url)).test_client()
    total = sum(1 for _ in _threads(source))
    picked = set(random.Random(1).sample(range(total), min(total, 4 * count)))
    threads = [thread for index, thread in enumerate(_threads(source)) if index in picked]
    random.Random(2).shuffle(threads)
    crashes = [(t, root) for t in threads if (root := read_report(t["title"], t["body"] or "").root)]
    forms = {
        "warm-up": [(thread["title"], thread["body"]) for thread, _ in crashes[-20:]],
        "title": [(thread["title"], "") for thread in threads[:count]],
        "error line": [(root.text, "") for _, root in crashes[:count]],
        "whole report": [(thread["title"], thread["body"]) for thread, _ in crashes[:count]],
    }
    figures = {}
    for form, asked in forms.items():
        times, cpu_times = [], []
        for words, body in asked:
            started, cpu_started = time.perf_counter(), time.process_time()
            response = client.post(
                "/api/search",
                query_string={"q": words, "repo": REPOSITORY},
                data=(body or "").encode(errors="replace"),
                headers={"Authorization": "Bearer benchmark"},
            )
            times.append(1000 * (time.perf_counter() - started))
            cpu_times.append(1000 * (time.process_time() - cpu_started))
            if response.status_code != 200:
                raise click.ClickException(f"a search got {response.status}: {response.text}")
        cuts = statistics.quantiles(times, n=20)
        figures[form] = {"p50": round(cuts[9]), "p95": round(cuts[18])}
        # Tells a busy machine from a slow search.
        figures[form]["cpu_p95"] = round(statistics.quantiles(cpu_times, n=20)[18])
    del figures["warm-up"]
    return figures


if __name__ == "__main__":
    main()
