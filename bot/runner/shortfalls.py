"""What a machine cannot give its jobs, said once as a runner starts."""

import logging

from bot.runner.config import RunnerConfig
from bot.runner.executors.delegation import delegation
from bot.runner.gpus import mig_problem

log = logging.getLogger(__name__)


def log_shortfalls(config: RunnerConfig) -> None:
    if config.executor == "slurm":
        return
    if not config.uses_containers and (remedy := delegation().remedy):
        log.warning(
            "memory or processes cannot be limited, and a job that asks for it is refused. %s", remedy
        )
    if problem := mig_problem(config.gpus):
        log.warning("%s", problem)
