"""/medic diagnose"""

from dataclasses import replace

from bot.github.objects import Comment
from bot.issues.command import Command, Refusal, Request, Role
from bot.issues.context import IssueContext
from bot.issues.diagnosis import (
    DIAGNOSIS,
    diagnose_issue,
    edit_diagnosis,
    finish_diagnosis,
    is_current,
    was_deleted,
    was_reworded,
)
from bot.issues.links import linked_comment
from bot.issues.report import text_of
from bot.reply.state import headline, split_state, with_state


def diagnose(request: Request) -> str | None:
    context, invocation = request.context, request.invocation
    if invocation.arguments:
        comment = linked_comment(context, invocation.arguments)
        if not (comment.user and comment.user.id == request.author.id) and not request.holds(Role.REPORTER):
            raise Refusal(f"`/medic diagnose` on somebody else's comment is for {Role.REPORTER.value}.")
        return _on_comment(context, comment)
    if invocation.block and not context.is_reporter(request.author):
        return _on_comment(context, request.comment)
    if not request.holds(Role.REPORTER):
        raise Refusal(
            f"`/medic diagnose` on the issue is for {Role.REPORTER.value}. "
            "For a failure of your own, put its log in a code block right under the command."
        )
    return _on_issue(request)


def _on_comment(context: IssueContext, comment: Comment) -> str:
    reply = context.answer_comment(text_of(context, comment)).when_asked
    link = context.link(comment)
    return f"About [this comment]({link}):\n\n{reply}" if reply else f"[That comment]({link}) shows no crash."


def _on_issue(request: Request) -> str | None:
    context, asked_in = request.context, str(request.comment.id)
    is_gone, comment = was_deleted(context), context.own_comments().get(DIAGNOSIS)
    if comment and (old := split_state(comment.body or "")[1]) and old.asked_in == asked_in:
        return _finished(context)
    if (is_gone or was_reworded(context)) and not request.holds(Role.MAINTAINER):
        raise Refusal(f"The diagnosis was deleted or reworded, so a new one is for {Role.MAINTAINER.value}.")
    answer = diagnose_issue(context)
    if (reply := answer.when_asked) is None:
        return (
            "This does not read as a crash report. If something failed, please add the full output, as text."
        )
    shown = answer.shown
    if is_gone:
        # As a plain answer, which no later edit brings back to life.
        return reply
    if context.preview_reason:
        return with_state(reply, shown)
    if comment is None:
        text = with_state(reply, replace(shown, asked_in=asked_in))
        context.post(DIAGNOSIS, text, request.author, is_exempt=request.is_exempt_from_caps)
        return _finished(context)
    if not is_current(context, reply, shown):
        edit_diagnosis(context, reply, shown, may_point=False)
    finish_diagnosis(context)
    return f"[The diagnosis above]({context.link(comment)}) is up to date. {headline(reply)}"


def _finished(context: IssueContext) -> str | None:
    """The diagnosis is itself the answer."""
    if not context.preview_reason:
        finish_diagnosis(context)
    return None


command = Command(
    "/medic diagnose [LINK]",
    "Diagnoses the issue again, or one comment on it",
    Role.ANYONE,
    diagnose,
    read_only=True,
    who="the reporter, and people with write access; anyone for a comment of their own",
)
