"""The machine's RAM, as the reporter states it, against what the run asked for."""

from classifier.lazy_regex import lazy_regex
from knowledge.checks.case import Case
from knowledge.checks.check import check
from knowledge.quantities import size

_RAM = lazy_regex(
    r"(?i)(?<![\w.])(\d{1,4}) ?g(?:i?bs?)? ?(?:of )?(?:ram\b|内存)"
    r"|(?<!gpu )\bram(?: available)?[ :|]{1,12}(\d{1,4}) ?g"
)
_REQUEST = lazy_regex(
    r"unable to allocate (\d{1,4}(?:\.\d{1,2})?)\.? ([gt])ib"
    r"|defaultcpuallocator.{0,60}allocate (\d{1,18}) bytes"
)
_UNITS = {"g": 2**30, "t": 2**40}
_SMALL_MACHINE = 4


@check("ram-too-small", "host-oom", topics="more-ram")
def ram_too_small(case: Case) -> str | None:
    """Fires when one array is larger than the stated RAM, or memory ran out with 4 GB or less.

    Keeps quiet when several sizes are stated.
    """
    if not case.fails_with("killed", "alloc", "memoryerror"):
        return None
    stated = {int(found[1] or found[2]) for found in _RAM.finditer(case.report.text)}
    if len(stated) != 1 or not (ram := stated.pop()):
        return None
    if found := _REQUEST.search(case.failure):
        request = int(found[3]) if found[3] else float(found[1]) * _UNITS[found[2]]
        if request > ram * 2**30:
            return (
                f"One array asks for {size(request)}, and the machine has {ram} GB of RAM. Build it in "
                "batches or with `np.memmap`, or shrink the input that sets its shape."
            )
    if ram > _SMALL_MACHINE:
        return None
    return f"{ram} GB of RAM is probably too little for this run. Add swap, or use a machine with more RAM."
