"""Small jobs that the runner gives itself, to see that its set-up works."""

import tempfile
from pathlib import Path
from typing import Any

from bot.runner.config import RunnerConfig
from bot.runner.protocol import Job, Result
from bot.runner.running import run_job


def run_self_test(config: RunnerConfig, command: list[str], **job: Any) -> Result:
    test = Job(
        id="self-test", repository="trainmedic/self-test", commit="0" * 40, command=tuple(command), **job
    )
    with tempfile.TemporaryDirectory() as source:
        return run_job(test, Path(source), config)


def why_not(result: Result) -> str | None:
    """None if the job passed."""
    last_line = result.log.strip().rpartition("\n")[2][:300] or f"exit code {result.exit.code}"
    return None if result.passed else result.reason or f"a test job ended with: {last_line}"
