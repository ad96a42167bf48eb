"""The lines that a run's log, or one rank's, begins with."""

import re
from collections.abc import Iterable
from itertools import islice

from classifier.lazy_regex import lazy_regex

# "$ python", "(env) me@box:~# torchrun", "+ srun"
_PROMPTED = lazy_regex(
    r"(?:\(\S+\) )?\S{0,80} ?[$#>+] ?(?:\w+=\S+ )*(?:python|torchrun|deepspeed|accelerate|srun|bash"
    r"|sh |\./)|nohup: "
)
# "python train.py", "Running: torchrun --nproc_per_node 2"
_COMMAND = lazy_regex(
    r"(?:.{0,100}[:\]=-] |!)?(?:\w+=\S+ ){0,12}(?:\S{0,120}/)?"
    r"(?:python[\d.]{0,4} (?:-[um] |\S+\.py\b)|(?:torchrun|deepspeed|srun|mpirun) \S"
    r"|accelerate launch|[\w-]+\.py --)"
)
# A cheap sieve before the two.
_PROGRAM = lazy_regex(r"python|run |deepspeed|accelerate|sh\b|\./|nohup|\.py --")
_DUMP = lazy_regex(r"amespace\(|Arguments\(|batch[_-]?size['\"]? ?[:=]", re.IGNORECASE)
_PROCESS = r"(?:rank|worker|node|host|gpu|task|process|replica)"
_FILE = r"\S{1,200}\.(?:log|out|err|txt)(?:\.\d+)?"
_RULE = r"(?:[=#*~:<>_+-]{3,120}+|[=#*-]{2} )"
# "==> rank0.log <==", "----- node 2 -----", "$ cat logs/1.err", "Rank 3:"
_BANNER = lazy_regex(
    rf"{_RULE}(?=.{{0,80}}(?:\b(?:{_PROCESS}|run|attempt|job)[ _#-]?\d"
    r"|\.(?:log|out|err|txt)\b|/std(?:out|err)))"
    rf".{{1,160}}$|==> .{{1,200}} <==$"
    rf"|(?:(?:\S{{0,80}} ?[$#] )(?:cat|tail|head) (?:-\w+ (?:\d+ )?)?|# |file:? )?{_FILE}:?$"
    rf"|(?:# |\[|logs? (?:of|from|for) )?{_PROCESS}[ _-]?\d{{1,5}}(?: log)?(?:\]|:)?$",
    re.IGNORECASE,
)
_NAMED_PROCESS = lazy_regex(
    rf"(?<![a-z])({_PROCESS})[ _#-]?(\d{{1,5}})|[/_](\d{{1,4}})[/_]std(?:out|err)", re.I
)
_OPENING_LINES = 12
_WORD = lazy_regex(r"[^\W\d]{2,}")


def is_command(line: str) -> bool:
    return bool(_PROGRAM.search(line, 0, 600) and (_PROMPTED.match(line) or _COMMAND.match(line, 0, 600)))


def is_dump(line: str) -> bool:
    """Whether the line is a printout of settings, or the part of one that few lack."""
    lower = line[:2000].lower()
    return ("pace(" in lower or "rgument" in lower or "batch" in lower) and bool(_DUMP.search(line, 0, 2000))


def is_banner(line: str) -> bool:
    """Whether the line names the log that follows it."""
    return len(line) < 250 and bool(_BANNER.match(line))


def process_in(name: str) -> str:
    """The rank that a file's name or a banner gives, or nothing. It may take a node and a rank to tell."""
    return " ".join(
        f"{kind.lower()}{int(number or folder)}" for kind, number, folder in _NAMED_PROCESS.findall(name)
    )


def is_same_process(name: str, other: str) -> bool:
    """True for "1/rank0.log" and "2/rank0.log", and not for "node1/a.log" and "node1/b.log"."""
    ends = {
        text[found[-1].start() :] for text in (name, other) if (found := [*_NAMED_PROCESS.finditer(text)])
    }
    return len(ends) == 1 and process_in(name) == process_in(other)


def opening_of(lines: Iterable[str]) -> set[str]:
    """The wordings of the first lines, by which the same program is known when it starts again."""
    first = islice(lines, _OPENING_LINES)
    return {wording(line) for line in first if len(line) > 12 and not is_banner(line)} - {""}


def wording(line: str) -> str:
    """What stays the same when another run prints the line: its first words."""
    return " ".join(_WORD.findall(line, 0, 160)[:3])
