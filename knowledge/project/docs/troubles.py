"""Troubles that documentation names in words, without quoting a message."""

import re
from dataclasses import dataclass

from classifier.report import Report

_SENTENCE = re.compile(r"(?<=[.!?])\s+|。|\n\s*\n|\n\s*(?:[-*|]|\d+\.) ")
_CODE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
# "If you run out of memory, ..." gives advice. "This avoids running out of memory" describes a feature.
_ADVICE = re.compile(
    r"\b(?:if|when|whenever|in case(?: of)?|should you)\b|\b(?:encounter|experienc|troubleshoot)"
    r"|如果|若|遇到|出现"
)
_REMEDY = re.compile(
    r"\b(?:try|(?:reduc|decreas|increas|rais|us|enabl|disabl|upgrad|chang)(?:e|ing)|lower(?:ing)?|set(?:ting)?"
    r"|pass|add|turn|switch|install|check|consider|smaller|run with|make sure|adjust)\b|减|调|设置|尝试|降低"
)
_ROW = re.compile(r"^ *\|([^|\n]{3,200})\|", re.MULTILINE)
_CLAUSE_END = re.compile(r"[,:;，]| (?:try|then|you|please)\b")
_QUOTED_ERROR = re.compile(r"(?:error|exception): ")


@dataclass(frozen=True)
class Trouble:
    kinds: tuple[str, ...]
    # One of these stands in any text that `said` matches. They are much quicker to look for.
    cues: str
    # How documentation says it, in lower case.
    said: str
    # What the report must show, where its kind covers other troubles too.
    shown: str = ""
    # Words that turn it into another trouble, unless `even_so` is there as well.
    but_not: str = ""
    even_so: str = ""
    # Words that belong to this trouble and not to that other one.
    own: str = ""
    # It has so many causes that a section on one of them is no help with the others.
    is_broad: bool = False


_MEMORY = (
    r"out[ -]of[ -](?:\w+ )?(?:memory|v?ram)|\booms?\b|outofmemory"
    r"|(?:not enough|insufficient) (?:\w+ )?(?:memory|v?ram)"
    r"|memory (?:error|issue|problem)|(?:n't|not) fit (?:in|into|on) (?:\w+ ){0,2}(?:memory|gpu|v?ram)"
)
_HOST = (
    r"\b(?:ram|cpu memory|host memory|system memory|shared memory|shm|killed|cpu oom|compil\w+|build\w*)\b"
)
_GPU = r"\b(?:gpus?|cuda|vram)\b|显存"
TROUBLES = (
    Trouble(
        ("gpu-oom",),
        "memory ram oom fit 显存",
        rf"{_MEMORY}|显存(?:不足|不够|溢出)",
        but_not=_HOST,
        even_so=r"(?:gpu|cuda) (?:out|oom|mem)|vram",
        own=rf"{_GPU}|batch",
    ),
    Trouble(
        ("host-oom",),
        "memory ram oom fit kill 内存",
        rf"{_MEMORY}|\b(?:is|gets?|was|being|got|process) killed"
        r"|^\W*killed|oom[ -]kill|memoryerror|内存(?:不足|溢出)",
        but_not=rf"{_GPU}|batch|shared memory",
        even_so=r"\b(?:ram|killed|(?:cpu|host|system) memory)\b",
        own=r"\b(?:ram|killed|swap|workers|(?:cpu|host|system) memory)\b",
    ),
    Trouble(
        ("numerical",),
        "nan inf diverg explod",
        r"(?:loss|gradient)\w*\b.{0,40}\b(?:nans?|inf|infinite|diverg\w+"
        r"|explod\w+)\b|\bnans?\b.{0,30}\b(?:loss|grad|train)"
        r"|^\W*nans?\b|training diverge|(?:loss|损失).{0,10}nan|(?:出|现)nan",
    ),
    Trouble(
        ("hang",),
        "hang stuck freez deadlock stall 卡",
        r"\b(?:hangs?|hanging|stuck|freezes|deadlocks?|stalls)\b|卡住|卡死",
        is_broad=True,
    ),
    Trouble(
        ("worker", "native-crash"),
        "shared shm bus ipc",
        r"shared memory(?! (?:cach|transport|queue|backend|buffer))|\bshm\b(?!\.\w)|bus error|ipc=host",
        r"shared memory|\bshm\b|bus error",
    ),
    Trouble(
        ("worker", "storage"),
        "open ulimit descriptors",
        r"too many open files|ulimit -n|file descriptors",
        r"too many open files|ancdata",
    ),
    Trouble(
        ("native-crash",),
        "seg sigsegv 段错误",
        r"segmentation fault|seg ?fault|sigsegv|段错误",
        r"segmentation fault|seg ?fault|sigsegv",
        is_broad=True,
    ),
    Trouble(("native-crash",), "pointer", r"invalid pointer", r"invalid pointer"),
    Trouble(("native-crash",), "illegal", r"illegal instruction", r"illegal instruction"),
    Trouble(
        ("distributed",),
        "address port",
        r"(?:address|port)\b.{0,20}\bin use|port conflict",
        r"already in use|eaddrinuse",
    ),
    Trouble(
        ("distributed", "hang"),
        "nccl watchdog collective",
        r"(?:nccl|watchdog|collective).{0,30}time[ds]? ?out",
        r"(?:nccl|watchdog).*time",
        is_broad=True,
    ),
    Trouble(
        ("distributed",),
        "nccl",
        r"nccl (?:error|failure|issue|problem)",
        r"nccl ?\w{0,20} ?error",
        is_broad=True,
    ),
    Trouble(
        ("storage",),
        "disk space",
        r"disk (?:is |gets )?full|(?:out of|no|enough) (?:disk )?space",
        r"no space left|disk (?:quota|full|space)",
    ),
    Trouble(
        ("storage",),
        "permission",
        r"permission (?:denied|error)",
        r"permission ?(?:denied|error)",
        is_broad=True,
    ),
    Trouble(
        ("network",),
        "ssl certificate",
        r"\b(?:ssl|certificate)\w* (?:\w+ )?(?:error|fail)",
        r"\bssl|certificate",
    ),
    Trouble(
        ("network",),
        "gated 401 403",
        r"\bgated (?:model|repo|data)|\b40[13]\b",
        r"\bgated|\b40[13]\b",
        is_broad=True,
    ),
    Trouble(
        ("network",),
        "download connection",
        r"download\w* (?:\w+ )?(?:fail|times? out|error)|(?:cannot|can't|unable to"
        r"|fail\w* to) download|connection (?:error|issue|problem)",
        r"connect|timed? ?out|download|urlopen",
        is_broad=True,
    ),
    Trouble(
        ("gpu-setup",),
        "found detected available recogni",
        r"(?:gpu|cuda)s? (?:is |are )?(?:not |isn't |un)(?:found|detected"
        r"|available|recogni[sz]ed)|no gpu (?:is )?(?:found|detected)",
        r"no (?:cuda|gpu)|not available|is_available|not compiled with cuda",
    ),
    Trouble(
        ("gpu-setup",),
        "driver",
        r"driver.{0,30}(?:too old|insufficient|outdated)",
        r"driver.{0,40}(?:too old|insufficient)",
    ),
    Trouble(
        ("index",),
        "range bounds",
        r"(?:label|class|target)\w*(?: \w+){0,3} out of (?:range|bounds)",
        r"target \S+ is out of|n_classes",
    ),
    Trouble(
        ("checkpoint",),
        "mismatch",
        r"(?:size|shape) mismatch.{0,40}(?:load|checkpoint|weights)"
        r"|(?:load|checkpoint).{0,40}(?:size|shape) mismatch",
        r"size mismatch",
    ),
    Trouble(("index", "gpu-fault"), "assert", r"device-side assert\b", r"device-side assert triggered"),
    Trouble(("checkpoint",), "keys", r"(?:missing|unexpected) keys", r"(?:missing|unexpected) key"),
    Trouble(("parallelism",), "unused", r"unused[ _]parameters", r"unused[ _]parameters|finished reduction"),
)
_SAID = {trouble: re.compile(trouble.said) for trouble in TROUBLES}


def troubles_shown(report: Report, kind: str) -> list[Trouble]:
    seen = " ".join([report.title, *(error.message[:600] for error in report.errors[:3])]).lower()
    return [trouble for trouble in TROUBLES if kind in trouble.kinds and re.search(trouble.shown, seen)]


def naming(trouble: Trouble, heading: str, text: str, *, is_help: bool) -> tuple[float, str] | None:
    """How plainly a section speaks of the trouble, up to 1, and in which words. Takes lower case."""
    cues = trouble.cues.split()
    if not any(cue in text for cue in cues):
        return None
    if _names(trouble, heading):
        # A bare "Out of memory" is about the memory that its text speaks of.
        is_other = trouble.but_not and re.search(trouble.but_not, text) and not re.search(trouble.own, text)
        return None if is_other else (0.9, heading)
    if is_help and (cell := next((cell for cell in _ROW.findall(text) if _names(trouble, cell)), None)):
        return 0.8, cell
    # Under a heading that names another error, the trouble is only one of that error's causes.
    if _QUOTED_ERROR.search(heading) or not (is_help or _ADVICE.search(text)):
        return None
    sentences = _SENTENCE.split(_CODE.sub("", text))
    for number, (sentence, following) in enumerate(zip(sentences, [*sentences[1:], ""], strict=True)):
        if any(cue in sentence for cue in cues):
            sentence = " ".join(sentence[:600].split())
            if clause := _advised_on(trouble, sentence, following[:600], is_topic=is_help and number < 3):
                return 0.5, clause
    return None


def _advised_on(trouble: Trouble, sentence: str, following: str, *, is_topic: bool) -> str | None:
    """The clause that names the trouble, if the sentence gives advice. An FAQ's opening needs no "if"."""
    if not (said := _names(trouble, sentence)):
        return None
    # A bare "out of memory" in passing means the GPU's.
    if trouble.kinds == ("host-oom",) and not re.search(trouble.own, sentence):
        return None
    advice = _ADVICE.search(sentence, max(0, said.start() - 70), said.end())
    around = f"{sentence} {following}"[max(0, said.start() - 100) : said.end() + 120]
    if not ((advice or is_topic) and (_REMEDY.search(around) or (is_topic and "`" in around))):
        return None
    end = _CLAUSE_END.search(sentence, said.end())
    return sentence[advice.start() if advice else 0 : end.start() if end else None]


def _names(trouble: Trouble, text: str) -> re.Match[str] | None:
    said = _SAID[trouble].search(text)
    if said and trouble.but_not and re.search(trouble.but_not, text):
        return said if re.search(trouble.even_so, text) else None
    return said
