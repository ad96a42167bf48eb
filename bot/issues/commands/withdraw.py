"""/medic withdraw"""

from bot.errors import UsageError
from bot.issues.command import Command, Refusal, Request, Role
from bot.issues.teaching import follow_rulings
from bot.reply.receipt import is_receipt
from bot.storage.quotes import replace_ruling


def withdraw(request: Request) -> None:
    context = request.context
    if request.invocation.arguments:
        raise UsageError("It takes nothing after it. Give it on the issue where the bot was taught.")
    standing = context.rulings.read(context.issue.number)
    if not standing and not any(is_receipt(comment.body) for comment in context.own_comments().values()):
        raise Refusal("Nothing was taught on this issue. `/medic answers` lists where it was.")
    with context.engine.begin() as connection:
        for ruling in standing:
            # A command that is handled late must not undo a later one.
            if (ruling.command_id or 0) < request.comment.id:
                replace_ruling(connection, ruling, None)
    follow_rulings(context)


command = Command(
    "/medic withdraw", "Takes back what was taught on this issue", Role.MAINTAINER, withdraw, teaches=True
)
