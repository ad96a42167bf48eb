"""How much the runner's instruments slow a job, how exact the host peak is, and how soon a job starts.

    python benchmarks/runner.py [--pairs 7] [--steps 400]

It needs bubblewrap and torch, and a quiet machine for the first figure.
"""

import argparse
import io
import os
import queue
import random
import statistics
import subprocess
import sys
import tarfile
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from bot.runner.config import RunnerConfig
from bot.runner.foreground import run_in_foreground
from bot.runner.protocol import MIB, Job, Lease, Limits, Result
from bot.runner.self_test import run_self_test

TRAINING = """
import sys, torch
torch.set_num_threads(1)
model = torch.nn.Sequential(*(torch.nn.Linear(512, 512) for _ in range(4)))
optimiser, batch = torch.optim.SGD(model.parameters(), lr=0.01), torch.ones(256, 512)
for step in range(int(sys.argv[1])):
    optimiser.zero_grad()
    (loss := model(batch).sub(1).square().mean()).backward()
    optimiser.step()
    print(step, loss.item(), flush=True)
"""
ALLOCATIONS = {
    "held for 1 s": "block = b'x' * SIZE; time.sleep(1)",
    "freed at once": "block = b'x' * SIZE; del block",
    "shared with 2 forked workers": (
        "block = b'x' * SIZE\n"
        "if os.fork() and os.fork(): os.wait(); os.wait()\nelse: time.sleep(2); os._exit(0)"
    ),
}
KNOWN_BYTES = 512 * MIB


def passed(result: Result) -> Result:
    if not result.passed:
        sys.exit(f"a job failed: {result.reason or result.log[-500:]}")
    return result


def in_foreground(command: list[str]) -> Result:
    with Path(os.devnull).open("wb") as nowhere:
        return passed(run_in_foreground(command, Limits(), nowhere.fileno()).result)


def slowdown(config: RunnerConfig, pairs: int, steps: int) -> None:
    command = [sys.executable, "-c", TRAINING, str(steps)]
    ways = {
        "plain": lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True),
        "runner": lambda: passed(run_self_test(config, command)),
        "trainmedic run": lambda: in_foreground(command),
    }
    ways["plain"]()  # fills the file cache
    walls, cpus = {name: [] for name in ways}, {name: [] for name in ways}
    for _ in range(pairs):
        for name in random.sample(list(ways), len(ways)):
            wall, cpu = time.perf_counter(), time.process_time()
            ways[name]()
            walls[name].append(time.perf_counter() - wall)
            cpus[name].append(time.process_time() - cpu)
    plain = walls.pop("plain")
    print(f"Slowdown of a torch job of {statistics.median(plain):.1f} s, with start and clean-up (target 2%)")
    for name, times in walls.items():
        ratios = [measured / bare - 1 for measured, bare in zip(times, plain, strict=True)]
        share = sum(cpus[name]) / sum(times)
        print(
            f"  {name}: median {statistics.median(ratios):+.1%} ({min(ratios):+.1%} to {max(ratios):+.1%}, "
            f"{pairs} pairs); the instruments used {share:.2%} of a core"
        )


def costs(config: RunnerConfig) -> None:
    """What a slowdown is made of. Unlike the time of a busy job, these hardly vary on a shared machine."""
    ways = {"runner": lambda words: passed(run_self_test(config, words)), "trainmedic run": in_foreground}
    print("The instruments' costs, beside a job that has imported torch and sleeps")
    for name, way in ways.items():
        spent = []
        for seconds in (5, 35):
            cpu = time.process_time()
            way([sys.executable, "-c", f"import time, torch; time.sleep({seconds})"])
            spent.append(time.process_time() - cpu)
        once = []
        for _ in range(7):
            started = time.perf_counter()
            way([sys.executable, "-c", "pass"])
            once.append(time.perf_counter() - started)
        share = (spent[1] - spent[0]) / 30
        print(f"  {name}: {statistics.median(once):.2f} s for an empty job, then {share:.2%} of a core")


def host_peak(config: RunnerConfig) -> None:
    print(f"Host peak against {KNOWN_BYTES // MIB} MiB, the interpreter's own memory included (target 5%)")
    for name, program in ALLOCATIONS.items():
        command = [sys.executable, "-c", f"import os, time\nSIZE = {KNOWN_BYTES}\n{program}"]
        results = passed(run_self_test(config, command)), in_foreground(command)
        runner, foreground = (result.host.peak_bytes / KNOWN_BYTES - 1 for result in results)
        print(f"  {name}: runner {runner:+.1%}, trainmedic run {foreground:+.1%}")


class Routes(BaseHTTPRequestHandler):
    """Answers a claim at once, as the real server does."""

    leases: queue.Queue = queue.Queue()
    results: queue.Queue = queue.Queue()

    def do_POST(self) -> None:
        body, answer = self.rfile.read(int(self.headers.get("Content-Length", 0))), b"{}"
        if "/claim" in self.path:
            answer = b"" if self.leases.empty() else self.leases.get()
        elif self.path.endswith("/result"):
            self.results.put(Result.model_validate_json(body))
        elif self.path.endswith("/source"):
            with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w:gz", compresslevel=1) as tar:
                tar.add(Path(__file__).parent.parent / "knowledge", "top")
            answer = archive.getvalue()
        self.send_response(200 if answer else 204)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST

    def log_message(self, *_: object) -> None:
        pass


def start_delay(home: str, jobs: int = 10) -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), Routes)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    command = [sys.executable, "-m", "bot", "runner", "--server", f"http://127.0.0.1:{server.server_port}"]
    settings = {"TRAINMEDIC_HOME": home, "TRAINMEDIC_RUNNER_TOKEN": "benchmark", "no_proxy": "127.0.0.1"}
    job = Job(id="clock", repository="example/trainer", commit="0" * 40, command=("date", "+%s.%N"))
    delays = []
    with subprocess.Popen(command, env=os.environ | settings, stderr=subprocess.DEVNULL) as runner:
        try:
            for number in range(jobs + 1):
                time.sleep(random.random())
                queued = time.time()
                Routes.leases.put(Lease(id=f"lease-{number}", job=job).model_dump_json().encode())
                delays.append(float(passed(Routes.results.get(timeout=60)).log) - queued)
        finally:
            runner.terminate()
    del delays[0]  # the runner was still starting
    print("From a queued job to its first instruction, on an idle runner (target 2 s)")
    print(f"  median {statistics.median(delays):.2f} s, worst {max(delays):.2f} s, of {jobs} jobs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=7, help="0 leaves out the busy job")
    parser.add_argument("--steps", type=int, default=400)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        config = RunnerConfig(folder=Path(home, "runner"))
        costs(config)
        if arguments.pairs:
            slowdown(config, arguments.pairs, arguments.steps)
        host_peak(config)
        start_delay(home)


if __name__ == "__main__":
    main()
