"""What a Slurm node runs: `python -m bot.runner.node JOB_FOLDER`. It holds no token and calls nobody."""

import os
import signal
import sys
from pathlib import Path

from bot.runner.admission import admit
from bot.runner.control import Control
from bot.runner.errors import RefusedError, RunnerError
from bot.runner.executors.slurm import ORDER, PHASE, RESULT, Order
from bot.runner.gpus import mig_problem
from bot.runner.instruments import nvml
from bot.runner.protocol import Result
from bot.runner.running import as_result, run_here
from bot.runner.stopping import set_on_signals
from bot.runner.workspace import Workspace


def main(folder: Path) -> None:
    order = Order.model_validate_json((folder / ORDER).read_text())
    control = Control(on_phase=(folder / PHASE).write_text)
    set_on_signals(control.cancel, signal.SIGTERM)

    def run() -> Result:
        job, config = order.job, order.config
        names = os.environ.get("CUDA_VISIBLE_DEVICES", "").split(",") if job.gpus else []
        devices = nvml.named_devices(names)
        if names and (problem := mig_problem([*names, *(device.uuid for device in devices)])):
            raise RefusedError(problem)
        if len(devices) < job.gpus:
            why = nvml.problem() or f"Slurm named {','.join(names) or 'none'}"
            raise RunnerError(f"the job needs {job.gpus} GPUs, and the node shows {len(devices)} ({why})")
        return run_here(job, admit(job, config), devices, Workspace(folder), config, control)

    result = as_result(run)
    if control.cancel.is_set():
        result = RunnerError("Slurm stopped the job").result()
    (folder / "result.new").write_text(result.model_dump_json())
    (folder / "result.new").replace(folder / RESULT)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
