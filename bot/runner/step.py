"""Running one command in one sandbox, within its limits and under the instruments."""

import os
import select
import shlex
import shutil
import signal
import subprocess
import time
from collections.abc import Collection
from pathlib import Path

from bot.runner.control import Control
from bot.runner.errors import CancelledError, RunnerError
from bot.runner.executors.base import Box, Executor, Step
from bot.runner.instruments.disk import DiskMeter
from bot.runner.instruments.gpu import GpuMeter
from bot.runner.instruments.host import HostMeter
from bot.runner.instruments.notes import PROBE, exit_of, read_untrusted
from bot.runner.instruments.output import masked
from bot.runner.instruments.recorder import Recorder
from bot.runner.processes import NOTES_VARIABLE
from bot.runner.protocol import Exit, Result, Stop

_STARTING_SECONDS = 120
_READY = b"trainmedic: ready\n"

# The first process in every sandbox. It is a shell script because an image need not have Python.
_WRAPPER = """\
echo 'trainmedic: ready'
read -r word || exit 125
exec 3>&2 4<&0 </dev/null
# Standard input closes when the runner dies.
trap '' HUP INT TERM
(read -r word <&4; kill -9 0) >/dev/null 2>&1 3>&- &
trap : HUP INT TERM
# A signal and exit(128 + n) give the same status, but a shell remarks only on the first.
exec 2>{notes}/remark
(
exec 2>&3 3>&- 4<&-
ulimit -c 0
ulimit -f {blocks}
{exports}
exec "$@"
)
echo $? >{notes}/status || exit 125
# Stay, so that the counters of the sandbox can still be read.
wait
"""


def run_step(step: Step, executor: Executor, control: Control, secrets: Collection[str] = ()) -> Result:
    wrapper = _write_tools(step, executor)
    disk = DiskMeter([step.folders[name] for name in step.writable], step.limits.disk_bytes or 2**62)
    with executor.start(step, ["/bin/sh", wrapper, *step.command]) as process:
        assert process.stdin and process.stdout
        _wait_until_ready(process.stdout.fileno(), control)
        box = executor.confine(step, process)
        recorder = Recorder(
            {process.stdout.fileno(): control.on_output},
            HostMeter(box.pid, box.cgroup, box.shm),
            GpuMeter(step.devices, are_reserved=True),
            step.folders["notes"],
            step.limits.output_bytes,
        )
        process.stdin.write(b"go\n")
        exit, stopped_by = _watch(step, process, box, recorder, disk, control)
        result = recorder.result(exit or exit_of(-signal.SIGKILL), stopped_by, secrets)
        stopped_by = result.stopped_by
        if result.host.oom_killed and box.cgroup.has_reached_its_limit():
            stopped_by = stopped_by or "memory"
        is_disk_full = disk.is_full()
    if control.cancel.is_set():
        return result.model_copy(
            update={"status": "cancelled", "reason": str(CancelledError()), "exit": Exit()}
        )
    if stopped_by or result.host.oom_killed or (exit and not (exit.code and is_disk_full)):
        return result.model_copy(update={"stopped_by": stopped_by, "limits": step.limits})
    why = (
        "the runner's disk is full, though the job kept within its limit"
        if is_disk_full
        else "the sandbox ended before the job's exit status was known"
    )
    return RunnerError(why).result().model_copy(update={"log": result.log})


def _watch(
    step: Step,
    process: "subprocess.Popen[bytes]",
    box: Box,
    recorder: Recorder,
    disk: DiskMeter,
    control: Control,
) -> tuple[Exit | None, Stop | None]:
    while True:
        recorder.tick()
        is_gone = process.poll() is not None
        exit = _read_exit(step.folders["notes"])
        stopped_by: Stop | None = None
        if box.cgroup.refused_forks():
            stopped_by = "processes"
        elif disk.is_over(recorder.pids, count_now=exit is not None):
            stopped_by = "disk"
        elif exit is None:
            stopped_by = recorder.passed_limit(step.limits)
        if stopped_by in ("time", "hang"):
            recorder.dump_stacks()
        if exit or stopped_by or is_gone or control.cancel.is_set():
            return exit, stopped_by


def _read_exit(notes: Path) -> Exit | None:
    status = read_untrusted(notes / "status")
    if not (status.endswith("\n") and status[:-1].isdecimal() and len(status) <= 4):
        return None
    code = int(status)
    # Shells keep quiet about these two.
    is_signal = code - 128 in (signal.SIGINT, signal.SIGPIPE) or read_untrusted(notes / "remark").strip()
    return exit_of(128 - code if is_signal and 128 < code < 128 + signal.NSIG else code)


def _write_tools(step: Step, executor: Executor) -> str:
    paths, tools = executor.paths(step), step.folders["tools"]
    variables = {"LANG": "C.UTF-8", "USER": "job", "PYTHONUNBUFFERED": "1", **executor.variables()}
    variables |= {
        **step.variables,
        "HOME": paths["home"],
        "TMPDIR": paths["tmp"],
        NOTES_VARIABLE: paths["notes"],
    }
    variables["CUDA_VISIBLE_DEVICES"] = ",".join(device.uuid for device in step.devices)
    pinned = paths["packages"] if "packages" in step.folders else None
    variables["PYTHONPATH"] = ":".join(
        filter(None, [f"{paths['tools']}/probe", pinned, variables.get("PYTHONPATH")])
    )
    if "setup" in step.folders:
        variables |= {"TRAINMEDIC_SETUP": paths["setup"], "PATH": f"{paths['setup']}/bin:{variables['PATH']}"}
    (tools / "probe").mkdir()
    shutil.copy(PROBE, tools / "probe")
    exports = [
        f"export {name}={shlex.quote(value)}" for name, value in variables.items() if name.isidentifier()
    ]
    # No one file outgrows the limits between two looks at the disk. Shared memory is made of files too.
    largest_file = (step.limits.disk_bytes or 2**50) + (step.limits.shm_bytes or 0)
    (tools / "start.sh").write_text(
        _WRAPPER.format(
            notes=shlex.quote(paths["notes"]), blocks=largest_file // 512 + 8, exports="\n".join(exports)
        )
    )
    return f"{paths['tools']}/start.sh"


def _wait_until_ready(output: int, control: Control) -> None:
    said, deadline = b"", time.monotonic() + _STARTING_SECONDS
    while _READY not in said:
        control.pause(0)
        chunk = os.read(output, 65_536) if select.select([output], [], [], 0.1)[0] else None
        if chunk == b"" or time.monotonic() > deadline:
            raise RunnerError(f"the sandbox did not start: {masked(said.decode(errors='replace'))[-1_000:]}")
        said += chunk or b""
