"""/medic mute"""

from bot.issues.command import Command, Request, Role


def mute(_request: Request) -> None:
    """The comment is itself the record, which `bot.issues.standing_commands` reads at every attempt."""


command = Command("/medic mute", "Stops unasked comments and edits on this issue", Role.REPORTER, mute)
