"""What the other ranks print when one of them has died."""

from classifier.lazy_regex import lazy_regex
from classifier.logs.messengers import discount

_SURVIVOR = lazy_regex(
    r"watchdog (?:caught|got stuck|timeout \()|collective (?:operation )?time ?out"
    r"|(?:timeout|timed out) (?:at nccl|waiting)|ncclremoteerror|remote process exit|dump signal"
    r"|nccl (?:communicator was aborted|operations have failed)"
    r"|connection (?:reset|closed|refused)|broken ?pipe|gloo/transport|tcpstore|recvvalue|failed to recv"
    r"|socket time|(?:store|wait|barrier|rendezvous)\w{0,20} ?time(?:d )?out|timed out (?:after|initializing)"
    r"|dist(?:network|store)error|monitoredbarrier|rendezvous(?:connection|closed)|heartbeat"
    r"|coordination service|another task died"
    # The launcher or the scheduler ends the rest.
    r"|sigterm|signal:? \(?15\b|^terminated$|cancelled at \S+ \*\*\*"
)
# A connection to a server is lost in the same words.
_DOWNLOAD = lazy_regex(r"https?connection|requests\.|urllib|urlopen|boto|download|ssl")
# How a process goes down after it has given up on its peers.
_AFTERMATH = lazy_regex(r"abort|signal:? \(?6\b|nccl(?:system|internal)error")


def is_survivor(line: str) -> bool:
    """Whether the line says that a peer went silent, or that this process was told to end."""
    line = line[:600].lower()
    return bool(_SURVIVOR.search(line)) and not _DOWNLOAD.search(line)


def is_passed_on(line: str) -> bool:
    """Whether a survivor may print the line, so that it shows no failure of the process's own."""
    if "KeyboardInterrupt" in line:
        return False  # its traceback shows where a stopped run was
    return is_survivor(line) or bool(_AFTERMATH.search(line[:600].lower()) or discount(line))
