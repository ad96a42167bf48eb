"""/medic answer"""

from bot.errors import UsageError
from bot.github.objects import Comment
from bot.issues.command import Command, Refusal, Request, Role
from bot.issues.invocation import said_in
from bot.issues.links import only_link
from bot.issues.teaching import answer_from, teach
from bot.reply.marker import purpose_of


def give_answer(request: Request) -> str:
    return teach(request, answer_from(request, _source(request)))


def _source(request: Request) -> Comment:
    context = request.context
    listed = {comment.id: comment for comment in context.comments}
    # As GitHub has it, since a stored payload is masked.
    command = listed.get(request.comment.id, request.comment)
    if not (words := said_in(command.body or "")):
        raise UsageError("Write the answer after the command, or give the link to a comment that has it.")
    if not (link := only_link(words)):
        return command
    if not (source := listed.get(link) or context.rulings.comment(link)):
        raise Refusal("That comment is not in this repository. Write the answer here, with the link in it.")
    if purpose_of(source.body):
        raise Refusal("That comment is the bot's own. If it helped, give it a 👍.")
    return source


command = Command(
    "/medic answer TEXT|LINK",
    "Makes that the project's answer, which leads the reply to every report of this error",
    Role.MAINTAINER,
    give_answer,
    teaches=True,
)
