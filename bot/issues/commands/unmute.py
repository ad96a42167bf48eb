"""/medic unmute"""

from bot.github.errors import Refused
from bot.issues.command import Command, Refusal, Request, Role
from bot.issues.standing_commands import muted_by
from knowledge.markdown import code


def unmute(request: Request) -> None:
    """The comment is the record. A silence label that was put on after it stays."""
    context = request.context
    if muted_by(context) is Role.MAINTAINER and not request.holds(Role.MAINTAINER):
        raise Refusal(f"A maintainer has muted the bot here, so undoing that is for {Role.MAINTAINER.value}.")
    for label in context.issue.labels:
        if label.lower() == context.config.silence_label.lower() and label in context.event.issue.labels:
            try:
                context.github.remove_label(context.repository.full_name, context.issue.number, label)
            except Refused as error:
                if error.status != 403:
                    raise
                raise Refusal(
                    f"The bot may not take off {code(label)}. Do so by hand, and give the command again."
                ) from None


command = Command("/medic unmute", "Undoes a mute; a maintainer's is theirs to undo", Role.REPORTER, unmute)
