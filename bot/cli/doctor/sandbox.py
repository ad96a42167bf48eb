"""The runner's part of `trainmedic doctor`. Each check runs a small job the way a real one would run."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bot.cli.doctor.check import Check
from bot.cli.doctor.gpus import check_gpu
from bot.errors import InputError
from bot.runner.config import RunnerConfig, load_config
from bot.runner.executors.delegation import delegation, lingering_remedy
from bot.runner.gpus import mig_problem
from bot.runner.instruments import nvml
from bot.runner.loop import offer_of
from bot.runner.protocol import MIB, Limits, Result
from bot.runner.self_test import run_self_test, why_not

_SMALL_MEMORY = 64 * MIB
# `tail` keeps a line whole, and this one has no end for 1 GB.
_EAT_MEMORY = "head -c 1000000000 /dev/zero | tail -n 1 >/dev/null"
_MANY_PROCESSES = "i=0; while [ $i -lt 40 ]; do sleep 600 & i=$((i + 1)); done"
_LOOK_AROUND = """
test -e "$0" && echo "the runner's files"
grep -v ^lo /proc/net/route | sed -n '2s/.*/a network/p'
"""


def check_runner(path: Path | None) -> Iterator[Check]:
    try:
        config = load_config(path)
    except InputError as error:
        yield Check("config", "fail", str(error))
        return
    yield Check("config", "ok", str(path or "none given, so the defaults hold"))
    if os.getuid() == 0:
        yield Check("user", "warn", "root. Give the runner a user of its own, so that an escape gains less")
    yield from _token(config)
    if problem := why_not(run_self_test(config, ["true"])):
        # Without a config, this machine may never be meant as a runner.
        yield Check(config.executor, "fail" if path else "warn", problem)
        return
    yield Check(config.executor, "ok", "a job ran")
    yield _isolation(config)
    yield _memory_limit(config)
    yield _process_limit(config)
    if remedy := lingering_remedy():
        yield Check("lingering", "warn", f"off, so the Action's job would get no scope for limits. {remedy}")
    yield _shared_memory_limit(config)
    for name in [None] if config.uses_containers else sorted({"default", *config.environments}):
        yield _probe(config, name)
    if config.executor != "slurm" and (problem := mig_problem(config.gpus)):
        yield Check("MIG", "warn", problem)
    if offer_of(config).gpus:
        yield from check_gpu(config)
    else:
        why = (
            "`limits.gpus` is not set" if config.executor == "slurm" else nvml.problem() or "none is offered"
        )
        yield Check("GPU", "warn", f"{why}. Jobs without GPUs work, and GPU figures say 'not measured'")


def _token(config: RunnerConfig) -> Iterator[Check]:
    if (file := config.token_file) is None:
        return
    if not os.access(file, os.R_OK):
        yield Check("token", "fail", f"{file} cannot be read")
    elif file.stat().st_mode & 0o077:
        yield Check("token", "warn", f"other users can read {file}: chmod 600 it")
    else:
        yield Check("token", "ok", f"only this user can read {file}")


def _isolation(config: RunnerConfig) -> Check:
    with tempfile.NamedTemporaryFile(dir=config.folder) as private:
        result = run_self_test(config, ["sh", "-c", _LOOK_AROUND, private.name])
    if problem := why_not(result):
        return Check("isolation", "fail", problem)
    if seen := " and ".join(result.log.splitlines()):
        return Check("isolation", "fail", f"a job sees {seen}: look at the options given to the executor")
    return Check("isolation", "ok", "a job sees neither the runner's files nor a network")


def _memory_limit(config: RunnerConfig) -> Check:
    result = run_self_test(config, ["sh", "-c", _EAT_MEMORY], limits=Limits(memory_bytes=_SMALL_MEMORY))
    return _limit("memory limit", result, bool(result.host.oom_killed), _cgroup_remedy(config, result))


def _process_limit(config: RunnerConfig) -> Check:
    result = run_self_test(config, ["sh", "-c", _MANY_PROCESSES], limits=Limits(processes=24))
    return _limit("process limit", result, result.stopped_by == "processes", _cgroup_remedy(config, result))


def _shared_memory_limit(config: RunnerConfig) -> Check:
    result = run_self_test(config, ["true"], limits=Limits(shm_bytes=MIB))
    advice = "It needs bubblewrap 0.7 or later"
    return _limit("/dev/shm limit", result, result.host.shm_total_bytes == MIB, advice)


def _cgroup_remedy(config: RunnerConfig, result: Result) -> str:
    if config.executor == "slurm":
        return "On the nodes, Slurm's task/cgroup plugin with ConstrainRAMSpace=yes holds memory only"
    return ("" if config.uses_containers else delegation().remedy) or result.reason or ""


def _limit(name: str, result: Result, held: bool, advice: str) -> Check:
    if result.status == "refused":
        return Check(name, "warn", f"cannot be enforced, so jobs that ask for it are refused. {advice}")
    if held:
        return Check(name, "ok", "it held")
    return Check(name, "fail", result.reason or "a job went past it")


def _probe(config: RunnerConfig, environment: str | None) -> Check:
    name = f"environment {environment}" if environment else "image"
    result = run_self_test(config, ["python3", "-c", "import os; os.abort()"], environment=environment)
    if result.status != "finished":
        return Check(name, "fail", result.reason or result.status)
    if not result.stacks:
        return Check(
            name, "warn", "it has no python3 that loads the probe, so there will be no Python stacks"
        )
    if result.exit.signal != "SIGABRT":
        return Check(name, "warn", "its /bin/sh does not tell a signal from an exit code")
    return Check(name, "ok", f"Python {result.environment.python}; a crash gave its signal and its stack")
