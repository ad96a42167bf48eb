"""/medic silence"""

from bot.errors import UsageError
from bot.issues.command import Command, Request, Role
from bot.issues.teaching import ruling_for, teach


def silence(request: Request) -> str:
    if request.invocation.arguments:
        raise UsageError(
            "It takes nothing after it. To silence a cause, list it under `silence` in the settings."
        )
    return teach(request, ruling_for(request, "silence"))


command = Command(
    "/medic silence", "Stops comments on all reports of this error", Role.MAINTAINER, silence, teaches=True
)
