"""What the other ranks print when one of them has died."""

import re

_SURVIVOR = re.compile(
    r"watchdog (?:caught|got stuck|timeout \()|collective (?:operation )?time ?out|(?:timeout|timed out) (?:at nccl|waiting)"
    r"|nccl (?:communicator was aborted|operations have failed)|ncclremoteerror|remote process exit|dump signal"
    r"|connection (?:reset|closed|refused)|broken ?pipe|gloo/transport|tcpstore|recvvalue|failed to recv"
    r"|socket time|(?:store|wait|barrier|rendezvous)\w{0,20} ?time(?:d )?out|timed out (?:after|initializing)"
    r"|dist(?:network|store)error|monitoredbarrier|rendezvous(?:connection|closed)|heartbeat"
    r"|coordination service|another task died"
    # The launcher or the scheduler ends the rest.
    r"|sigterm|signal:? \(?15\b|^terminated$|cancelled at \S+ \*\*\*"
)
# How a process goes down after it has given up on its peers.
_AFTERMATH = re.compile(r"abort|signal:? \(?6\b|nccl(?:system|internal)error")


def is_survivor(line: str) -> bool:
    """Whether the line says that a peer went silent, or that this process was told to end."""
    return bool(_SURVIVOR.search(line[:600].lower()))


def is_aftermath(line: str) -> bool:
    return bool(_AFTERMATH.search(line[:600].lower()))
