"""Time to index a project's docs and example configs, time of an answer, and the answers themselves.

Usage: python benchmarks/project_docs.py [PROJECT_DIR REPORTS.jsonl[.gz]]

Without arguments, it makes a project of 1,000 pages and 1,500 configs. Times are processor time.
"""

import random
import statistics
import sys
import time
from pathlib import Path

from bot.answer import answer
from bot.cli.sources import read_reports
from classifier.reading import read_report
from knowledge.project.docs.finding import Docs, is_doc
from knowledge.project.examples.comparing import Examples
from knowledge.project.examples.reading import is_config
from knowledge.project.snapshot import Snapshot


def made_up():
    dice = random.Random(0)
    words = ["".join(dice.choices("abcdeiklmprstu", k=7)) for _ in range(5000)]
    files, reports = {}, []

    def phrase(length):
        return " ".join(dice.choices(words, k=length))

    for number in range(1000):
        error = f"ValueError: {phrase(7)}"
        sections = [f"## {phrase(3)}\n\n" + f"{phrase(12)}\n" * 6 for _ in range(8)]
        files[f"docs/page{number}.md"] = "\n".join([*sections, f"## {phrase(2)}\n`{error}`\n{phrase(60)}"])
        if number % 20 == 0:
            reports.append(error)
    for number in range(1500):
        files[f"configs/{number}.yaml"] = "".join(f"{name}: {dice.randint(1, 4)}\n" for name in words[:60])
    bodies = [f"```\n{files[f'configs/{n}.yaml']}```\n```\n{error}\n```" for n, error in enumerate(reports)]
    return files, [(read_report("It fails", body), "code") for body in bodies]


def real(folder, reports):
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    files = {
        name: path.read_text(errors="replace")
        for name, path in paths.items()
        if is_doc(name) or is_config(name)
    }
    answers = (answer(row["title"], row["body"]) for row in read_reports(reports))
    return files, [(found.advice.report, found.kind) for found in answers]


def measure(name, index, ask, reports, show):
    start = time.process_time()
    index.prepare()
    built, times, found = time.process_time() - start, [], 0
    for report, kind in reports:
        start = time.process_time()
        result = ask(report, kind)
        times.append(1000 * (time.process_time() - start))
        found += result is not None
        if result and show:
            print(f"{report.title[:70]}\n    {result}")
    print(
        f"{name}: indexed in {built:.1f} s; {found} of {len(reports)} reports answered; "
        f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms"
    )


def main():
    is_real = len(sys.argv) == 3
    files, reports = real(Path(sys.argv[1]), sys.argv[2]) if is_real else made_up()
    docs, examples = Docs(Snapshot(files)), Examples(Snapshot(files))
    measure("docs", docs, docs.section_for, reports, is_real)
    measure("examples", examples, lambda report, _: examples.compare(report), reports, is_real)


if __name__ == "__main__":
    main()
