"""/medic solved"""

from bot.issues.command import Command, Refusal, Request, Role
from bot.issues.commands.answer import give_answer
from bot.issues.invocation import COMMENT_LINK
from bot.issues.standing_commands import fix_in, named_fix
from bot.issues.teaching import answer_from, teach
from bot.reply.receipt import NO_RULING
from bot.repository.sync.mirror import Mirror
from bot.storage.quotes import writable_archive
from knowledge.resolutions.gist import says_something


def mark_solved(request: Request) -> str | None:
    context, invocation = request.context, request.invocation
    is_own_fix = not COMMENT_LINK.search(invocation.words) and says_something(invocation.words)
    if is_own_fix and context.maintainers.surely_wrote(request.comment):
        return give_answer(request)
    asked = fix_in(context, invocation.arguments)
    # A command that is handled late must not undo a later one.
    fix = named_fix(context) or asked
    if fix != asked and not context.maintainers.surely_wrote(request.comment):
        raise Refusal("Another comment is named as the fix, by a maintainer or by a later command.")
    mirror = Mirror(writable_archive(context.engine), context.repository.id, context.repository.full_name)
    with mirror.locked():
        tracker = mirror.follow(context.github)
        mirror.refresh(context.github, tracker, context.issue.number)
        if not mirror.archive.name_fix(tracker.name, context.issue.number, fix.id):
            raise Refusal("That comment is no longer on this issue, or the issue is kept out of the archive.")
    if fix != asked or not context.maintainers.surely_wrote(request.comment):
        return None
    try:
        return teach(request, answer_from(request, fix))
    except Refusal as refusal:
        return f"It is named as the fix, but is not the project's answer. {refusal}\n\n{NO_RULING}"


command = Command(
    "/medic solved LINK",
    "Names the comment that fixed it. From a maintainer, it is also the project's answer",
    Role.REPORTER,
    mark_solved,
    teaches=True,
)
