"""Running on a Slurm cluster. The batch job is `bot.runner.node`, which runs the job under bubblewrap."""

import math
import os
import shlex
import sys
import time
from pathlib import Path

from bot.runner.config import RunnerConfig
from bot.runner.control import Control
from bot.runner.errors import RunnerError
from bot.runner.executors.bare import INSTRUMENTS_BYTES
from bot.runner.executors.base import ask
from bot.runner.instruments.output import masked
from bot.runner.protocol import MIB, Job, Limits, Request, Result
from bot.runner.workspace import Workspace, undo

ORDER, RESULT, PHASE = "order.json", "result.json", "phase"
_ENDING_SECONDS = 60
_SPARE_MINUTES = 5
# For a file to show on another node, and for a controller that restarts.
_FILE_SYSTEM_SECONDS = 60
_SILENT_CONTROLLER_SECONDS = 600
_ENDED_BY_SLURM = {"BOOT_FAIL", "CANCELLED", "DEADLINE", "NODE_FAIL", "PREEMPTED", "TIMEOUT"}
_ENDED = {"COMPLETED", "FAILED", "OUT_OF_MEMORY", "FORGOTTEN", *_ENDED_BY_SLURM}


class Order(Request):
    job: Job
    config: RunnerConfig


def run_on_cluster(
    job: Job, limits: Limits, workspace: Workspace, config: RunnerConfig, control: Control
) -> Result:
    folder = workspace.folder
    (folder / ORDER).write_text(Order(job=job, config=config).model_dump_json())
    # By name, which is known before the job exists, so that no moment is left for an orphan.
    cancel = ["scancel", f"--name={folder.name}", f"--user={os.getuid()}"]
    workspace.remember_undo(cancel)
    node = shlex.join([sys.executable, "-I", "-m", "bot.runner.node", str(folder)])
    number, state = None, ""
    try:
        options = sbatch_options(job, limits, config, folder)
        submitted = _slurm("submit the job", "sbatch", *options, script=f"#!/bin/sh\nexec {node}\n")
        number = submitted.strip().partition(";")[0]
        state = _wait(number, folder, config, control)
    finally:
        if state not in _ENDED:
            undo(cancel)
            _wait_until_gone(number)
    if state in _ENDED_BY_SLURM:
        raise RunnerError(f"Slurm ended its job {number} as {state}")
    deadline = time.monotonic() + (_FILE_SYSTEM_SECONDS if state == "COMPLETED" else 0)
    while not (folder / RESULT).exists() and time.monotonic() < deadline:
        time.sleep(0.5)
    if not (folder / RESULT).exists():
        raise RunnerError(
            f"Slurm's job {number} ended as {state} with no result. The runner's folder and environment "
            f"must be on a file system that the nodes share. {masked(_text(folder / 'slurm.out'))[-1_000:]}"
        )
    return Result.model_validate_json((folder / RESULT).read_text())


def sbatch_options(job: Job, limits: Limits, config: RunnerConfig, folder: Path) -> list[str]:
    seconds = (limits.seconds or 0) + (job.setup.seconds or config.limits.seconds if job.setup else 0)
    seconds += config.limits.seconds if job.packages and job.packages.pins else 0
    memory = limits.memory_bytes
    return [
        *config.slurm.options,
        *("--parsable", "--export=NONE", "--no-requeue", "--nodes=1", "--ntasks=1"),
        *(f"--job-name={folder.name}", f"--chdir={folder}", "--output=slurm.out"),
        f"--time={math.ceil(seconds / 60) + _SPARE_MINUTES}",
        *([f"--mem={math.ceil((memory + INSTRUMENTS_BYTES) / MIB)}M"] if memory else []),
        *([f"--gres={config.slurm.gres}:{job.gpus}"] if job.gpus else []),
    ]


def _wait(number: str, folder: Path, config: RunnerConfig, control: Control) -> str:
    submitted = answered = time.monotonic()
    while True:
        try:
            state, answered = _state(number), time.monotonic()
        except RunnerError:
            if time.monotonic() - answered > _SILENT_CONTROLLER_SECONDS:
                raise
            state = "UNKNOWN"
        if state in _ENDED:
            return state
        if state == "PENDING" and time.monotonic() - submitted > config.slurm.queue_seconds:
            raise RunnerError(f"Slurm did not start the job within {config.slurm.queue_seconds:g} seconds")
        phase = _text(folder / PHASE)
        control.on_phase("running" if phase == "running" else "setup" if phase == "setup" else "waiting")
        control.pause(config.slurm.poll_seconds)


def _wait_until_gone(number: str | None) -> None:
    """So that the job's folder is not removed under it."""
    deadline = time.monotonic() + _ENDING_SECONDS
    try:
        while number and _state(number) not in _ENDED and time.monotonic() < deadline:
            time.sleep(0.5)
    except RunnerError:
        return


def _state(number: str) -> str:
    try:
        state = _slurm(
            "see the job", "squeue", "--noheader", "--states=all", f"--jobs={number}", "--format=%T"
        )
    except RunnerError as error:
        if "Invalid job id" not in str(error):
            raise
        state = ""
    return state.strip() or "FORGOTTEN"


def _slurm(purpose: str, *command: str, script: str = "") -> str:
    variables = {name: value for name, value in os.environ.items() if name in ("PATH", "SLURM_CONF")}
    return ask(purpose, command, variables, script)


def _text(path: Path) -> str:
    return path.read_text(errors="replace") if path.exists() else ""
