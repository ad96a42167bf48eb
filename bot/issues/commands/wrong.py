"""/medic wrong"""

from dataclasses import replace

from bot.issues.command import Command, Refusal, Request, Role
from bot.issues.diagnosis import DIAGNOSIS, diagnose_issue
from bot.issues.teaching import ruling_for, teach
from bot.reply.state import split_state


def call_wrong(request: Request) -> str:
    context = request.context
    comment = context.own_comments().get(DIAGNOSIS)
    shown = split_state(comment.body or "")[1] if comment else None
    if not shown or not shown.statements:
        # A preview is no comment, and an earlier version's comment does not name its statements.
        answer = diagnose_issue(context)
        if not comment and not (answer.reply and (context.preview_reason or answer.advice.is_held)):
            raise Refusal("The bot has no diagnosis on this issue. `/medic silence` keeps it off this error.")
        shown = answer.shown
    earlier = (name for ruling in context.rulings.read(context.issue.number) for name in ruling.held)
    held = tuple(dict.fromkeys([*earlier, *shown.statements]))
    return teach(request, replace(ruling_for(request, "wrong"), held=held, kind=shown.cause and shown.kind))


command = Command(
    "/medic wrong",
    "Withdraws the diagnosis, and holds its advice back for this error",
    Role.MAINTAINER,
    call_wrong,
    teaches=True,
)
