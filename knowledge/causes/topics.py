"""Which steps a report rules out, mostly by their topics. docs/causes.md lists those."""

import re
from collections.abc import Callable

from classifier.report import Report
from knowledge.causes.cause import Step
from knowledge.causes.values import is_set

Test = Callable[[Report], object]


def _says(pattern: str) -> Test:
    return lambda report: re.search(pattern, report.reporter.words)


def _tried(pattern: str) -> Test:
    return lambda report: re.search(pattern, report.reporter.attempts)


def _has_no_gpu(report: Report) -> bool:
    return report.reporter.has_no_nvidia_gpu


def _has_a_gpu_to_use(report: Report) -> bool:
    return bool(report.setup.facts.gpu and "cpu" not in report.reporter.words and not _has_no_gpu(report))


def _may_want_a_gpu(report: Report) -> bool:
    lacks_one = _has_no_gpu(report) and "rocm" not in report.setup.stack
    return not (lacks_one or _WANTS_THE_CPU.search(report.lower))


_WANTS_THE_CPU = re.compile(
    r"use_(?:cuda|gpu)\W{0,3}(?:设定为|设置为)?\W{0,2}false|用cpu|cpu ?版"
    r"|\b(?:want|like|trying|need) to (?:run|train|use)(?: it| this)? (?:on |with )?(?:the |a |my )?cpu\b"
)
_NOTHING_ELSE_RUNS = (
    r"\b(?:no other|nothing else|no one else|nobody else)\b[^.\n]{0,40}\b"
    r"(?:process|program|job|running|us(?:ing|es))"
    r"|\bgpus? (?:is|are|was|were) (?:completely |totally |otherwise )?(?:idle|empty|unused|free)\b"
    r"|没有其[他它](?:进程|程序)"
)
_HAS_A_STACK = (
    r"\b(?:using|in|under|via) (?:gdb|lldb|py-spy)\b"
    r"|\b(?:gdb|py-spy|backtrace|stack dump) (?:shows|says)"
    r"|\b(?:backtrace|bt) is (?:attached|below|in|here)"
)
_INSTALLED = (
    r"(?:(?<!not )(?<!n't )\b(?:re)?installed|\b(?:ran|did|tried) `?pip3? install) `?{0}(?![\w-])"
    r"|\b{0}`? is installed"
)
_TRIED, _FIRST_RUN = "the reporter has tried it", "it is their first run"
_is_first_run = _says(
    r"\b(?:this is|it'?s|it is) (?:my|the) (?:very )?first (?:run|time (?:i )?(?:run|train))"
    r"|\b(?:run|train)\w{0,4}\b[^.\n]{0,30} for the first time|\bnever (?:trained|run it) before"
    r"|\b(?:haven'?t|have not|not yet) trained\b|第一次(?:运行|训练)"
)
_LOWEST = {"batch_size": 1, "eval_batch_size": 1, "workers": 0}
_RULES: tuple[tuple[str, str, Test], ...] = (
    (
        "batch-size",
        _TRIED,
        _tried(
            r"(?:reduc|lower|decreas|small|halv|different|various|减小|调小|改小|降低)[^\n]{0,40}"
            r"(?:batch|\bbs\b)"
            r"|(?:batch[ _-]?size|\bbs\b)[^\n]{0,20}(?a:\b(?:[12]|one|two)\b(?!\.\d)|小)"
            r"|(?:regardless of|no matter|whatever)[^\n]{0,20}batch"
            r"|chang\w{1,3} (?:the )?batch[ _-]?size(?![^\n]{0,12}\d)"
        ),
    ),
    (
        "batch-size",
        "it is already at its lowest",
        _says(
            r"\b(?:using|use|at|to|with) (?:the (?:smallest|lowest|minimum) (?:possible )?batch"
            r"|a batch of (?:1|one)\b)(?![^.\n]{0,40}\?)|\b(?:1|one) (?:sample|image|example) (?:per|a) batch"
        ),
    ),
    (
        "workers",
        _TRIED,
        _says(
            r"(?<!rerunning with num_)(?:workers|(?<=num_)worker)\b(?: in the \w{1,12})?[\s=:`'\"]{0,6}"
            r"(?:(?:set )?to |is |at )?`?(?:0|zero)\b(?![.\d]\d|[^.\n]{0,30}\?)"
            r"|\b(?:0|zero) (?:data ?loader )?workers"
            r"|workers?[设置改调成为]{1,3}0"
        ),
    ),
    (
        "learning-rate",
        _TRIED,
        _tried(
            r"(?:reduc|lower|decreas|small|chang|adjust|different|various|several|other|even|regardless"
            r"|no matter"
            r"|[调减降改])[^\n]{0,40}(?:learning[ _-]?rate|\blr\b|学习率)"
            r"|(?:learning[ _-]?rate|\blr\b|学习率)[^\n]{0,60}"
            r"(?:still|same|n't (?:help|work)|not (?:help|work)|[调还仍依])"
            r"|\btried (?:an? |with |setting |the ){0,2}(?:learning[ _-]?rate|lr\b)"
        ),
    ),
    ("one-gpu", "it runs on one GPU", lambda report: report.setup.gpus_in_use == 1),
    (
        "one-gpu",
        _TRIED,
        _says(
            r"(?:work(?:s|ed)?|runs?|fine|ok|no (?:problem|error|issue)s?)\b[^.\n]{0,30}\b"
            r"(?:single|one|1)[ -](?:gpu|card)\b"
            r"|\b(?:single|one|1)[ -](?:gpu|card)\b[^.\n]{0,30}\b"
            r"(?:work(?:s|ed)?|fine|ok|no (?:problem|error|issue))\b"
            r"|\b(?:only have|have only|have just) (?:a single|one|1) (?:gpu|card)\b|单卡|单个?gpu"
        ),
    ),
    ("one-gpu", _TRIED, _tried(r"\b(?:single|one|1)[ -](?:gpu|card)\b")),
    (
        "blocking-launch",
        "it is already set",
        lambda report: (
            "cuda_launch_blocking=1" in f"{report.setup.command} {report.reporter.attempts}".lower()
        ),
    ),
    *((topic, "the machine has no GPU", _has_no_gpu) for topic in ("gpu-driver", "cuda-build", "one-gpu")),
    *((topic, "the report has the stack", _says(_HAS_A_STACK)) for topic in ("stack-dump", "native-stack")),
    ("no-gpu", "the reporter may want a GPU", _may_want_a_gpu),
    ("cpu-only", "the reporter has a GPU to use", _has_a_gpu_to_use),
    ("other-process", "nothing else uses the GPU", _says(_NOTHING_ELSE_RUNS)),
    (
        "full-precision",
        _TRIED,
        _tried(
            r"(?:without|disabl\w{1,3}|turn\w{0,3} off|switch\w{0,3} off) (?:the )?`?(?:--)?"
            r"(?:amp|fp16|half|mixed)\b"
            r"|\b(?:amp|fp16|precision)`? (?:is )?(?:already )?(?:off|disabled)"
            r"|(?:\b(?:in|with|to|using|tried)) `?(?:fp32|full precision)"
        ),
    ),
    (
        "full-precision",
        "half precision is off",
        _says(
            r"\b(?:don'?t|do not|am not|i'm not) us(?:e|ing) (?:amp|fp16|half|mixed)\b"
            r"|\bi(?:'m| am)? train(?:ing)? in (?:fp32|float32|full precision)"
            r"|(?:whatever|regardless of|no matter) the precision"
        ),
    ),
    (
        "more-ram",
        "the machine has plenty",
        _says(r"(?<![\d.])(?:[2-9]\d\d ?g|\d(?:\.\d)? ?t)i?b? ?(?:of )?(?:ram\b|内存)"),
    ),
    (
        "download-again",
        _TRIED,
        _says(r"\bre-?downloaded|downloaded (?:\w{1,12} ){1,3}(?:again|twice|times)\b|重新下载[了过]"),
    ),
    *((topic, _FIRST_RUN, _is_first_run) for topic in ("earlier-run", "earlier-checkpoint", "list-folder")),
    (
        "project-version",
        "the reporter has the latest",
        _says(
            r"(?:latest|newest|current) (?:code|commit|master|main|version|release)"
            r"|up.?to.?date|git pull|\b(?:just|freshly) (?:cloned|pulled)|fresh clone|最新"
        ),
    ),
    (
        "requirements",
        "the reporter has installed them",
        _says(
            r"(?<!not )(?<!n't )(?:installed|followed|following|created)\b[^.\n]{0,40}"
            r"(?:requirements|environment\.ya?ml)|install (?:-u )?-r requirements|env create -f"
            r"|\b(?:same|exact) (?:\w{1,12} )?(?:versions?|environment) (?:as|that|from|in)\b[^.\n]{0,20}"
            r"\b(?:readme|requirements|yours?)\b|(?:按照?|根据)[^。\n]{0,8}requirements"
        ),
    ),
)


def reason_against(step: Step, report: Report) -> str | None:
    if step.tried and (attempts := report.reporter.attempts) and step.tried.search(attempts):
        return _TRIED
    if step.package and re.search(_INSTALLED.format(re.escape(step.package)), report.reporter.words):
        return _TRIED
    role = step.lowered_role or (step.topic or "").replace("-", "_")
    if role in _LOWEST and (setting := report.setup.roles.get(role)) and setting.value == _LOWEST[role]:
        return f"the setting is already {setting.value}"
    reason = next((reason for topic, reason, test in _RULES if topic == step.topic and test(report)), None)
    return reason or ("it is already set" if step.setting and is_set(*step.setting, report) else None)
