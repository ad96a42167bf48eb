"""What a job's result says about the report."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal

from bot.repro.failure import Failure, hung
from bot.repro.plan import Plan
from bot.repro.trend import Point, Trend, find_trend
from bot.runner.protocol import Result

Memory = Literal["host", "gpu"]

# Limits that are the runner's own business, and that the reporter never met.
CUT_SHORT_BY = ("output", "disk", "processes")
# A report with one of these causes is about the growth itself.
_LEAK_CAUSES: dict[str | None, Memory] = {"host-memory-grows": "host", "gpu-memory-grows": "gpu"}
_LONGEST_RUN_SECONDS = 10**8


class Verdict(StrEnum):
    REPRODUCED = "reproduced"
    FAILED_DIFFERENTLY = "failed differently"
    NOT_REPRODUCED = "not reproduced"
    RUNNER_FAILED = "the runner failed"
    NOT_INSTALLED = "not installed"
    CANCELLED = "cancelled"
    # With no report to compare with.
    PASSED = "passed"
    FAILED = "failed"


@dataclass(frozen=True)
class Judged:
    plan: Plan
    result: Result
    # What the classifier made of the output, once it has read it.
    failure: Failure | None = None

    @property
    def survived(self) -> bool | None:
        """Whether it ended well, or was still at work at the time limit. None if the run cannot tell."""
        result = self.result
        if result.status != "finished":
            return None
        if result.host.oom_killed or result.stopped_by == "memory" or hung(result):
            return False
        if result.stopped_by:
            return None if result.stopped_by in CUT_SHORT_BY else True
        return None if result.exit.code is None and result.exit.signal is None else result.passed

    @property
    def has_failure(self) -> bool:
        """Whether there is one for the classifier to read."""
        return self.survived is False or self.result.status == "setup_failed"

    @property
    def passed(self) -> bool | None:
        return self.survived and not self.shows_reported_leak

    @property
    def shows_reported_leak(self) -> bool:
        reported = self.plan.reported.failure
        return reported is not None and _LEAK_CAUSES.get(reported.cause) in self.growing

    @property
    def verdict(self) -> Verdict:
        if self.survived is None:
            others = {"cancelled": Verdict.CANCELLED, "not_installed": Verdict.NOT_INSTALLED}
            return others.get(self.result.status, Verdict.RUNNER_FAILED)
        if not self.plan.has_report:
            return Verdict.PASSED if self.survived else Verdict.FAILED
        if self.survived:
            return Verdict.REPRODUCED if self.shows_reported_leak else Verdict.NOT_REPRODUCED
        reported = self.plan.reported.failure
        same = reported and self.failure and reported.matches(self.failure)
        return Verdict.REPRODUCED if same else Verdict.FAILED_DIFFERENTLY

    def points(self, memory: Memory) -> list[Point]:
        by_time = {
            round(sample.seconds, 3): sample.host_bytes if memory == "host" else sample.gpu_bytes
            for sample in self.result.samples
        }
        return sorted(
            (t, used) for t, used in by_time.items() if used is not None and t < _LONGEST_RUN_SECONDS
        )

    @cached_property
    def trends(self) -> dict[Memory, Trend]:
        memories: tuple[Memory, ...] = ("host", "gpu")
        found = {memory: find_trend(self.points(memory), self.plan.profile.warm_up) for memory in memories}
        return {memory: trend for memory, trend in found.items() if trend}

    @property
    def growing(self) -> dict[Memory, Trend]:
        return {memory: trend for memory, trend in self.trends.items() if trend.shape == "growth"}
