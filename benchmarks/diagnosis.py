"""Time and memory of a diagnosis: throughput, a cold start, long logs, and the slowest inputs of 256 KB.

Usage: python benchmarks/diagnosis.py [REPORTS.jsonl[.gz]]
"""

import compileall
import json
import os
import random
import resource
import statistics
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import bot
import classifier
import knowledge
from bot.answer import answer
from bot.cli.sources import read_reports

TRAINMEDIC = Path(sys.executable).with_name("trainmedic")
IMPORTS = "import numpy, regex, click"
SIZE = 256 * 1024
FAILURE = """Traceback (most recent call last):
  File "train.py", line 9, in step
    loss.backward()
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
"""
# Each is repeated to fill 256 KB, once as it is and once with a line break after it.
UNITS = [
    *(
        "a",
        " ",
        "\n",
        "\r",
        "[",
        "(",
        "{",
        "`",
        "```",
        ">",
        "> ",
        "<!--",
        "<",
        "&",
        "&lt;",
        "\x1b[",
        "*",
        "-",
        "|",
        "1",
        "a.",
    ),
    *(
        "a/",
        "a=",
        "a=1 ",
        "--a ",
        "a: ",
        "'",
        '"',
        "\\",
        "中",
        "█",
        "Error",
        "Error: ",
        "KeyError: ",
        "AError:",
        "error ",
    ),
    *(
        'File "',
        'File "a", line 1, in ',
        "Traceback (most recent call last): ",
        "[rank0]: ",
        "it/s]",
        "loss: nan ",
    ),
    *(
        "Namespace(a=",
        "token=abcdefgh1 ",
        "![a](",
        "https://",
        "CUDA out of memory ",
        "Segmentation fault ",
        "I tried ",
    ),
    *(
        "exit code 1 ",
        "Check failed: ",
        "size mismatch for ",
        "a.py:1 in f ",
        "cannot import name ",
        "GPU 0 ",
        FAILURE,
    ),
    *(
        "0: a\n1:  b",
        "```\n0: a\n0: Killed",
        '{"log":"a b\\n"}',
        '{"cell_type":"code","source":"',
        "==> a.log <==\nKilled",
        "python a.py --b 1\nstep 1 loss 0.1",
    ),
]


def timed(command, home, data=b""):
    """Seconds on the clock, and CPU seconds of the command and its workers."""
    environment = os.environ | {"TRAINMEDIC_HOME": str(home / "absent")}
    started, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, input=data, stdout=subprocess.DEVNULL, env=environment, check=True)
    return time.perf_counter() - started, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used


def medians(runs):
    return map(statistics.median, zip(*runs, strict=True))


def cold_start(folder):
    """As after `pip install`, which compiles the modules, and one start, which fills the causes' cache."""
    (log := folder / "train.log").write_text(FAILURE)
    commands = [TRAINMEDIC, "diagnose", log], [sys.executable, "-c", IMPORTS]
    for package in (bot, classifier, knowledge):
        compileall.compile_dir(package.__path__[0], quiet=1)
    timed(commands[0], folder)
    runs = [[seconds for command in commands for seconds in timed(command, folder)] for _ in range(11)]
    clock, cpu, least_clock, least_cpu = medians(runs)
    print(
        f"cold start: {clock:.2f} s, {clock / least_clock:.2f} times `{IMPORTS}`; "
        f"{cpu:.2f} CPU seconds, {cpu / least_cpu:.2f} times"
    )


def throughput(path, folder):
    rows = [json.dumps({key: row[key] for key in ("title", "body")}) + "\n" for row in read_reports(path)]
    command = [TRAINMEDIC, "diagnose", "--jsonl", "-"]
    clock, cpu = medians(timed(command, folder, "".join(rows).encode()) for _ in range(3))
    print(
        f"{len(rows)} reports with the start: {len(rows) / clock:.0f} a second, {cpu:.1f} CPU seconds in all"
    )


def diagnose(path):
    """Seconds, peak megabytes and the diagnosis of one whole command."""
    command = [TRAINMEDIC, "diagnose", "--json", path]
    started = time.perf_counter()
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, env=os.environ | {"TRAINMEDIC_HOME": str(path.parent)}
    )
    output = process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - started, usage.ru_maxrss / 1024, json.loads(output)


def write_log(path, megabytes):
    rng = random.Random(0)
    with path.open("w", encoding="utf-8") as log:
        for half in (FAILURE, ""):
            end = log.tell() + megabytes * 500_000
            while log.tell() < end:
                for step in range(1000):
                    name = "".join(rng.choices(string.ascii_lowercase, k=8))
                    log.write(f"🚀 {step}/1000 |███▌  | {name}.jpg val_error={rng.random():.4f}\n")
            log.write(half)


def whole_commands(folder):
    log = folder / "train.log"
    for megabytes in (1, 5, 25, 100, 200):
        write_log(log, megabytes)
        seconds, peak, found = diagnose(log)
        print(f"{megabytes} MB: {seconds:.2f} s, {peak:.0f} MB, {found['evidence'][0]['text'][:42]!r}")


def hostile_inputs():
    rng = random.Random(0)
    for unit in UNITS:
        for tail in ("", "\n"):
            yield repr(unit[:30] + tail), ((unit + tail) * SIZE)[:SIZE]
    for opening in ("KeyError: ", "error: cannot ", "I think that it is "):
        lines = (
            opening + " ".join("".join(rng.choices(string.ascii_lowercase, k=5)) for _ in range(4))
            for _ in range(SIZE // 30)
        )
        yield f"distinct lines of {opening!r}", "\n".join(lines)[:SIZE]


def slowest_inputs():
    answer("", FAILURE)
    timings = []
    for name, text in hostile_inputs():
        # Up to half of this size a text is read whole, which can be the slower case.
        for part in (text, text[: SIZE // 2 - 100] + "\n" + FAILURE[-72:]):
            started = time.process_time()
            answer("", part).to_json()
            timings.append((time.process_time() - started, name, len(part) // 1024))
    print(f"slowest of {len(timings)} hostile inputs:")
    for seconds, name, kilobytes in sorted(timings, reverse=True)[:8]:
        print(f"  {seconds:.2f} s  {kilobytes} KB of {name}")


if __name__ == "__main__":
    # First, because a child's peak memory counts its parent's at the fork.
    with tempfile.TemporaryDirectory() as scratch:
        cold_start(Path(scratch))
        whole_commands(Path(scratch))
        if sys.argv[1:]:
            throughput(sys.argv[1], Path(scratch))
    slowest_inputs()
