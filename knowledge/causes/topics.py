"""Which steps a report rules out, mostly by their topics. docs/causes.md lists those."""

import re
from collections.abc import Callable

from classifier.report import Report
from knowledge.causes.cause import Step

Test = Callable[[Report], object]


def _says(pattern: str) -> Test:
    return lambda report: re.search(pattern, report.reporter.words)


def _tried(pattern: str) -> Test:
    return lambda report: re.search(pattern, report.reporter.attempts)


_LOWEST = {"batch_size": 1, "workers": 0}
_RULES: tuple[tuple[str, str, Test], ...] = (
    (
        "batch-size",
        "the reporter has tried it",
        _tried(
            r"(?:reduc|lower|decreas|small|减小|调小|改小)[^\n]{0,40}batch"
            r"|batch[ _-]?size[^\n]{0,20}(?a:\b[12]\b|小)"
        ),
    ),
    ("workers", "the reporter has tried it", _tried(r"workers\W{1,6}(?:to )?0")),
    ("learning-rate", "the reporter has tried it", _tried(r"learning[ _-]?rate|\blr\b|学习率")),
    ("one-gpu", "it runs on one GPU", lambda report: report.setup.gpus_in_use == 1),
    (
        "one-gpu",
        "the reporter has tried it",
        _says(
            r"(?:works?|runs?|fine|ok)\b[^.\n]{0,30}(?:single|one|1)[ -]gpu"
            r"|(?:single|one|1)[ -]gpu[^.\n]{0,30}\b(?:works?|fine|ok)\b|单卡"
        ),
    ),
    (
        "blocking-launch",
        "it is already set",
        lambda report: (
            "cuda_launch_blocking=1" in f"{report.setup.command} {report.reporter.attempts}".lower()
        ),
    ),
    (
        "gpu-driver",
        "the machine has no GPU",
        _says(
            r"\bno (?:nvidia )?gpu(?! (?:is |was )?(?:found|detected|available|usage))\b"
            r"|\b(?:don'?t|do not) have (?:an? |any )?(?:nvidia )?gpu"
            r"|without (?:an? )?gpu|cpu[ -]only (?:machine|laptop|server)"
        ),
    ),
    (
        "project-version",
        "the reporter has the latest",
        _says(
            r"(?:latest|newest|current) (?:code|commit|master|main|version|release)"
            r"|up.?to.?date|git pull|最新"
        ),
    ),
    (
        "requirements",
        "the reporter has installed them",
        _says(
            r"(?:installed|followed|following)\b[^.\n]{0,40}(?:requirements|environment\.ya?ml)"
            r"|install -r requirements"
        ),
    ),
)


def reason_against(step: Step, report: Report) -> str | None:
    if step.tried and (attempts := report.reporter.attempts) and step.tried.search(attempts):
        return "the reporter has tried it"
    role = step.lowered_role or (step.topic or "").replace("-", "_")
    if role in _LOWEST and (setting := report.setup.roles.get(role)) and setting.value == _LOWEST[role]:
        return f"the setting is already {setting.value}"
    return next((reason for topic, reason, test in _RULES if topic == step.topic and test(report)), None)
