"""What a run is compared with: the reporter's failure and machine, as they stood when it was asked for."""

import re

from pydantic import BaseModel

from bot.repro.failure import Failure, failure_in
from bot.repro.stated import Stated
from classifier.kinds import KINDS
from classifier.setup.types import Facts
from knowledge.causes.assessment import Assessment
from knowledge.same_error import Fingerprint, failure_of

_AMOUNT = r"(?<![\d.])(\d{1,4}(?:\.\d{1,2})?) ?g(?:i?b?)"
_RAM = re.compile(
    # 32 GB of RAM, 64G system memory
    rf"{_AMOUNT} (?:of )?(?:ddr\d |cpu |system |host )?(?:ram|(?<=cpu )memory|(?<=system )memory)\b"
    # RAM: 32 GB, and the first column of `free -h`
    r"|(?:\b(?<!gpu )(?<!video )ram(?: size)?(?: is|:)?|system memory:|^mem:|内存[:：]?)"
    rf"\s{{0,20}}{_AMOUNT}\b",
    re.MULTILINE,
)
_USAGE = re.compile(
    r"\b(?:us(?:es?|ed|ing|age)(?! an? )|takes?|eats?|(?:consum|grow|leak|occup|allocat)\w*)\b[^.,;\n]*\Z"
)
_OF_A_CARD = re.compile(r"\b(?:gpus?|card) (?:with|has|have) (?:only )?\Z|gpu model and memory[^,;\n]*\Z")


class Reported(BaseModel, frozen=True):
    # None when the report shows no failure.
    failure: Failure | None = None
    facts: Facts = Facts()
    driver: str | None = None
    gpus: int | None = None
    gpu_bytes: int | None = None
    ram_bytes: int | None = None
    stated: Stated | None = None
    # By which a later report of the error is known.
    fingerprint: Fingerprint | None = None


def read_reported(assessment: Assessment, stated: Stated | None = None) -> Reported:
    error = failure_of(assessment.diagnosed_report)
    failure, setup = failure_in(assessment), assessment.report.setup
    return Reported(
        failure=failure if failure.kind in KINDS or failure.line or failure.signal else None,
        facts=setup.facts,
        driver=setup.driver,
        gpus=setup.gpus_in_use,
        gpu_bytes=setup.gpus[0].memory_bytes if setup.gpus else None,
        ram_bytes=stated_ram(assessment.report.text),
        stated=stated,
        fingerprint=error.fingerprint if error else None,
    )


def stated_ram(text: str) -> int | None:
    """How much RAM the machine has, which is not how much the run uses."""
    text = text.lower()
    for match in _RAM.finditer(text):
        before = text[max(0, match.start() - 40) : match.start()]
        is_owned = before.endswith(("my ", "the ", "all ", "have ", "has ", "with ", "and "))
        if _OF_A_CARD.search(before) or text.startswith(" gddr", match.end()):
            continue
        if (amount := float(match[1] or match[2])) >= 1 and (is_owned or not _USAGE.search(before)):
            return int(amount * 2**30)
    return None
