"""What an error looks like on one line, and how much it tells."""

import re
from typing import NamedTuple

from classifier.anchors import Families
from classifier.cleaning import safe_to_lower
from classifier.logs.harmless import is_harmless
from classifier.logs.messengers import discount


class Sign(NamedTuple):
    """A family of error lines. The heavier, the likelier that it names the root cause."""

    name: str
    weight: float


def _sign(name: str, weight: float, *patterns: str) -> tuple[Sign, str]:
    return Sign(name, weight), "|".join(patterns)


# "RuntimeError: ", "torch.cuda.OutOfMemoryError: ", "InternalError (see above for traceback): "
EXCEPTION = re.compile(
    r"(?<![\w.])(?:[A-Za-z_]\w{0,40}\.){0,8}"
    r"(?:_{0,2}[A-Za-z]\w{0,60}(?:Error|Exception|NotMet|Interrupt|Iteration|Exit)|Exception"
    r"|(?<=\.)(?:[eE]rror|timeout|gaierror|Arrow[A-Z]\w+|BadZipFile)|(?:runtime|value|type|key|index|import|attribute|os)error)"
    r"(?: \(see above for traceback\)|\(\w{1,30}\))?\**(?: ?[:：](?!:)|$)",
    re.ASCII,
)

EXCEPTION_SIGN = Sign("exception", 10)
FAILURE_SIGN = Sign("failure", 3)

# These are matched against the line in lower case. The first family that matches counts.
_FAMILIES = (
    _sign("device-fault", 12, r"nvrm: xid", r"fallen off the bus", r"unable to determine the device handle"),
    _sign(
        "kernel-assertion",
        12,
        r"block: \[[^\n]{0,60}assertion",
        r"\.cu(?:\.h|h)?:\d+:? assertion (?:`|\w+ [<>])",
    ),
    # Only a first sieve: `EXCEPTION` decides, since it needs the capitals.
    (EXCEPTION_SIGN, "error|exception|notmet|interrupt|iteration|exit|\\.timeout|\\.arrow|\\.badzipfile"),
    _sign(
        "scheduler",
        10,
        r"oom[-_]kill",
        r"out of memory: kill",
        r"oomkilled",
        r"cancelled at .{0,30}(?:due to|\*\*\*)",
        r"term_(?:memlimit|runlimit|cpulimit|owner|admin|preempt)\b",
        r"exceeded (?:job|step) memory limit",
        r"reason: +(?:evicted|deadlineexceeded)",
        r"node (?:was|running) low on (?:resource|memory)|exceeds the memory usage threshold",
    ),
    _sign(
        "fatal",
        9.5,
        r"check failed:",
        r"enforce fail",
        r"what\(\):",
        r"^\[?(?:f0|f1)\d{3} \d\d:",
        r"\d: f [\w/.]+:\d+\]",
        r"assertion (?:[`'‘].{0,300})?failed",
        r"failed assertion",
        r"watchdog (?:caught|got stuck|timeout \()",
        r"panicked at",
        r"symbol lookup error",
        r"error while loading shared libraries",
        r"llvm error",
        r"omp: error",
    ),
    _sign(
        "compiler",
        9,
        r"[:(]\d+\)? ?: (?:fatal )?error\b",
        r"\berror\s+(?:c|lnk|msb)\d{4}",
        r"fatal error[: ]",
        r"nvcc fatal",
        r"undefined reference to",
        r"\bld(?:\.\w+)?: (?:cannot|library not|error)",
        r"cmake error",
        r"could not find \w+ \(missing",
        r"no rule to make target",
        r"undefined symbols for arch",
    ),
    _sign(
        "known-message",
        8,
        r"out of memory|out_of_memory|bad_alloc|resource.exhausted|cannot allocate memory",
        r"no module named|undefined symbol|cannot import name|has no attribute|dll load failed",
        r"size mismatch for|(?:missing|unexpected) key\(s\)",
        r"no space left on device|disk quota exceeded",
        r"(?:cuda|hip|nccl|cudnn|cublas) (?:error|failure)|cuda_error_|cu(?:dnn|blas"
        r"|solver)_status_(?!success)",
        r"double free|free\(\): |malloc\(\): |corrupted (?:size|double-linked)|stack smashing|munmap_chunk",
        r"unrecognized arguments|arguments are required|invalid choice",
        r"a worker died or was killed|terminate called |tcl_asyncdelete|attempt to free invalid"
        r"|invalid fastbin|unexpected bus error",
        r"unexpected keyword argument|no such file or directory|cannot open shared object|library not loaded",
        r"no matching distribution|is not recognized as an internal|command not found|permission denied",
        r"\[c10d\] .{0,60}(?:failed|timed out)|address already in use|has no field named"
        r"|could not load dynamic library '?(?:lib)?cu(?!dart)",
        r"invalid device (?:function|ordinal)|no kernel image|illegal memory access|\boom when|gpu is lost",
    ),
    _sign(
        "signal",
        7,
        r"segmentation.fault|segfault at|core dumped|bus error|illegal (?:hardware )?instruction",
        r"floating point exception|abort trap|access violation|fatal python error|windows fatal exception",
        r"(?:^|[\]\d:] *)(?:killed|aborted|terminated|hangup)(?:$|: \d|  | python"
        r"| \./)|段错误|已杀死|已放弃|核心已转储",
        r"\bsig(?:segv|abrt|bus|ill|fpe|kill|term|hup)\b|\bsignal:? \(?\d|death signal",
        r"kernel (?:appears to have |has )?(?:died|crashed)|session crashed|has stopped working",
    ),
    _sign(
        "not-finite",
        6,
        r"(?:loss|cost|objective)\w{0,20}['\"]?\s{0,3}(?:[:=\[]|is)\s{0,9}(?:tensor\(|\[)?-?(?:nan|inf)\b",
        r"\bnan loss detected|\bnan {2,20}nan {2,20}nan",
        r"-?nan avg|non-finite loss|nan or inf found|loss scale .{0,30}minimum",
    ),
    _sign(
        "exit",
        5,
        r"exit(?:ed)?(?: with)?(?: non-zero)?(?: exit| return)?[ _]?(?:code"
        r"|status)\s{0,9}[:=]?\s{0,9}-?[1-9]",
        r"(?:return|non-zero) code\s?[:=]?\s?-?[1-9]|退出代码",
    ),
    _sign(
        "logged-error",
        6,
        r"(?<![\w-])(?:error|fatal|critical|exception|错误)\]?\s?[:：!\]|]",
        r"\[(?:error|fatal)\b| - error - |^error\b|^(?:e0|e1|\[e)\d{3,4} |^\[e |\d: e [\w/.]+:\d+\]",
    ),
    _sign("exception-name", 5, r"\b[a-z]{2,40}(?:error|exception)\b"),
    _sign(
        *FAILURE_SIGN,
        r"(?<![\w/.-])(?:errors?|fail(?:s|ed|ure|ing)?|exception|cannot|can't|can not|could ?n[o']t|unable to"
        r"|not found|no such|invalid|denied|mismatch(?:ed)?|not supported|unsupported|incompatible"
        r"|not exist|doesn't"
        r"|does not|must|expected|timed out|refused|out of (?:range|bounds?)|undefined|illegal|wrong|missing"
        r"|too (?:many|large|old))(?![\w/=-]|\.\w)",
    ),
)
_SIGNS = Families(_FAMILIES)


class Reading(NamedTuple):
    """The sign that a line shows, and where in the line it begins."""

    sign: Sign
    start: int


def sign_of(line: str) -> Reading | None:
    """The most telling sign of an error in `line`, unless the line is known to be harmless."""
    lower = fold(line)
    best = None
    sifted = False
    for sign, start in _SIGNS.matches(lower):
        if best and sign != best.sign:
            break
        if sign != EXCEPTION_SIGN:
            best = Reading(sign, min(start, best.start) if best else start)
        elif not sifted:
            sifted = True
            if (found := EXCEPTION.search(line)) and (found[0][-1] in ":：" or not found.start()):
                return Reading(sign, found.start())
    return None if best and best.sign.weight < 9 and is_harmless(lower[: best.start + 300]) else best


def weight_of(line: str) -> float:
    """How much `line` tells on its own: 0 unless it is clearly an error."""
    reading = sign_of(line.strip())
    return max(reading.sign.weight - discount(line), 0.5) if reading and reading.sign.name != "failure" else 0


def fold(text: str) -> str:
    """Lower case of the same length, so that positions carry over."""
    return safe_to_lower(text).lower()
