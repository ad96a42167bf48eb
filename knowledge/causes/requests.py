"""What a reply may ask for, and how to tell that the report already has it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from classifier.patterns import Pattern
from classifier.report import Report
from classifier.rules import Hit
from knowledge.causes.assessment import Assessment
from knowledge.causes.cause import Cause, checksum
from knowledge.statement import THE_ERROR, Statement

_BASICS = ("traceback", "command", "versions")
SCRIPT = re.compile(r"(?m)^(?:>>> )?(?:import \w|from [\w.]+ import |def \w+\(|class \w+\()")
_FOR_THE_ERROR = ("traceback", "first-error", "build-log")
_MOST = 3


class _Request(NamedTuple):
    phrase: str
    is_met: Callable[[Report], object]


def _mentions(pattern: str) -> Callable[[Report], object]:
    sieve = Pattern(pattern)
    return lambda report: sieve.may_match(report.lower) and re.search(pattern, report.lower)


def _has_error_output(report: Report) -> bool:
    root = report.root
    if root and _has_traceback(report):
        return True
    if not root or root.in_prose:
        return False
    return root.sign != "exception" or any(error.frames for error in report.errors)


def _is_not_linux(report: Report) -> bool:
    return report.setup.facts.os in ("windows", "macos")


def _lacks_cuda(report: Report) -> bool:
    return report.reporter.has_no_nvidia_gpu or report.setup.facts.os == "macos"


def _has_versions(report: Report) -> bool:
    facts = report.setup.facts
    return bool(facts.torch or facts.tensorflow or report.setup.packages.keys() - {"python"})


def _has_command(report: Report) -> object:
    return report.setup.command or _has_script_with_options(report) or _has_tool_with_options(report)


def _states_a_size(report: Report) -> object:
    return re.search(r"\d\d ?[x×*X] ?\d\d|[(\[]\d+, ?\d+, ?\d+", report.prose)


# Also one that was flattened or quoted, so that no frames could be read from it.
_has_traceback = _mentions(r'traceback \(most recent call last\)|\.py", line \d+, in ')
_has_script_with_options = _mentions(r"\w\.(?:py|sh) (?:[\w./-]{1,100} )?--[a-z][\w-]{1,40}[ =][\w./]")
# A project's own program: "trainer fit --data pets.csv --epochs 3".
_has_tool_with_options = _mentions(r"[a-z] [a-z_]{3,30} --[a-z][\w-]{1,40}[ =][^\s-]\S{0,200} +--?[a-z]")
_has_script = _mentions(SCRIPT.pattern)
_tells_changes = _mentions(
    r"\bi (?:have |only |just )?(?:changed|modified|replaced)|n[o']t (?:change|modif)"
    r"|without (?:any )?(?:chang|modif)"
)

_REQUESTS = {
    "traceback": _Request("the full error output, as text", _has_error_output),
    "command": _Request(
        "the exact command that you ran",
        lambda report: _has_command(report) or "notebook" in report.setup.stack,
    ),
    "config": _Request("the settings that you used", lambda report: len(report.setup.settings) >= 4),
    "versions": _Request("the versions of the libraries that you use", _has_versions),
    "gpu": _Request(
        "the model of your GPU",
        lambda report: (
            report.setup.facts.gpu or _lacks_cuda(report) or _mentions(r"compute capability: \d")(report)
        ),
    ),
    "nvidia-smi": _Request(
        "the output of `nvidia-smi`",
        lambda report: (
            report.setup.driver
            or _lacks_cuda(report)
            or not report.setup.stack.isdisjoint({"mps", "rocm", "tpu"})
        ),
    ),
    "dmesg": _Request(
        "the end of `sudo dmesg -T` from just after the crash",
        lambda report: (
            _is_not_linux(report) or _mentions(r"oom[-_]kill|killed process \d|nvrm: xid|segfault at")(report)
        ),
    ),
    "ram": _Request(
        "how much RAM the machine has",
        _mentions(
            r"\d ?(?:gi?b?|gigs?|gigabytes?|tb?) ?(?:of )?(?:(?:cpu |system |host |ddr\d )?ram|的?内存"
            r"|(?:cpu|system|host|main|physical) mem)|\bram(?: size| is)?\W{1,5}\d"
            r"|(?:machine|server|laptop|node|host|pc|computer) has \d{1,4} ?gi?b? (?:of )?mem"
            r"|内存[是为有:： ]{0,3}\d{1,4} ?g"
            r"|memtotal|\bmem: +\d|(?<!gpu )(?<!and )\bmemory: \d{1,4} ?g"
        ),
    ),
    "shm": _Request(
        "the output of `df -h /dev/shm`",
        lambda report: _is_not_linux(report) or _mentions(r"shm-size|\d% /dev/shm")(report),
    ),
    "first-error": _Request(
        "the log from above this message, where the first error is",
        lambda report: report.root and not report.root.is_messenger and report.root.sign != "exit",
    ),
    "build-log": _Request(
        "the build log, from its first error on",
        lambda report: (
            any(e.sign == "compiler" for e in report.errors) or _mentions(r"make\[\d\]: \*\*\*")(report)
        ),
    ),
    "data-sample": _Request(
        "a few lines of the data, or a listing of its folder", _mentions(r"├──|\$ (?:ls|head|tree) ")
    ),
    "changes": _Request(
        "what you changed from the project's own example",
        # A command shows what was run. Without the error's output, that is the thing to ask for.
        lambda report: (
            _has_script(report)
            or _tells_changes(report)
            or _has_command(report)
            or not _has_error_output(report)
        ),
    ),
    "input-size": _Request("the size of the input", _states_a_size),
}


def request_phrase(name: str) -> str:
    return _REQUESTS[name].phrase if name in _REQUESTS else name


def request_statements(hits: Sequence[Hit[Cause]], assessment: Assessment) -> Iterator[Statement]:
    """For what the best cause wants, or any diagnosis would, and the report lacks."""
    report, root = assessment.report, assessment.report.root
    wanted: Sequence[str] = hits[0].rule.ask if hits else ()
    if not assessment.hit:
        passed_on = root and root.is_messenger and "KeyboardInterrupt" not in root.text
        wanted = ("first-error" if passed_on else _BASICS[0], *wanted, *_BASICS[1:])
    is_own = assessment.by_own_cause
    for place, (name, phrase) in enumerate(islice(missing(wanted, report), _MOST)):
        name = name if name in _REQUESTS else checksum(name)
        yield Statement(
            id=f"request/{name}",
            source="repository" if is_own else "report",
            role="request",
            topic=THE_ERROR if name in _FOR_THE_ERROR else f"request/{name}",
            text=f"Please add {phrase}.",
            title=phrase,
            evidence={
                f"request {place + 1}": 1,
                f"kind {assessment.diagnosis.kind}": 1,
                "a narrow cause matches": bool(hits and hits[0].error and not hits[0].rule.broad),
            },
            is_trusted=is_own,
        )


def missing(wanted: Iterable[str], report: Report) -> Iterator[tuple[str, str]]:
    """Those of `wanted` that the report lacks, with their phrases. An unknown name is its own phrase."""
    for name in dict.fromkeys(wanted):
        if name not in _REQUESTS:
            if not (name.startswith("the code") and _has_script(report)):
                yield name, name
        elif not _REQUESTS[name].is_met(report):
            picture = name == "traceback" and report.has_picture
            yield name, _REQUESTS[name].phrase + (" rather than a screenshot" if picture else "")
