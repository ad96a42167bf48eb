"""Acting on the `/medic` command in a comment that has just been made.

The bot keeps quiet on a comment by a bot, by itself, or by a deleted or ignored user; on a pull request; on
an issue that is locked against it, moved or deleted; on a command that was changed or deleted before it was
handled; on one that it has answered before; and, for all but maintainers, under their mute.
"""

from dataclasses import replace

import sqlalchemy as sa

from bot.github.objects import Comment, CommentEvent, IssueEvent
from bot.issues.command import Request, Role
from bot.issues.context import IssueContext
from bot.issues.diagnosis import DIAGNOSIS
from bot.issues.dispatch import dispatch
from bot.issues.events import reason_in_author
from bot.issues.invocation import Invocation, parse_command
from bot.issues.reactions import acknowledge
from bot.issues.standing_commands import muted_by
from bot.reply.state import split_state
from bot.settings import Settings
from bot.storage.deliveries import Outcome, Status, posted, skip
from bot.storage.posts import get_post
from classifier.credentials import mask_credentials, mask_secrets

_REFUSED = " (refused)"


def screen(_settings: Settings, _engine: sa.Engine, event: IssueEvent) -> Outcome | None:
    assert isinstance(event, CommentEvent)
    reason = (
        "it is a pull request" if event.issue.pull_request is not None else reason_in_author(event.comment)
    )
    return skip(reason) if reason else None


def obey_command(context: IssueContext) -> Outcome:
    """A command whose answer is recorded is not run again while that is being posted."""
    comment, so_far = context.comment, context.delivery.outcome
    invocation = parse_command(comment.body or "")
    assert invocation and comment.user
    request = Request(context, invocation, comment, comment.user)
    purpose = request.answer_key.purpose
    if request.author.id == context.own_id:
        return skip("the bot's own account wrote the comment")
    if context.has_posted(purpose):
        if not so_far.reply:
            return skip("the command has been answered before")
        outcome = posted(so_far)
    else:
        if not so_far.reply and (reason := _reason_to_ignore(request)):
            return skip(reason)
        outcome = so_far if so_far.reply else _run(request)
        if outcome.reply:
            outcome = context.send(purpose, outcome, request.author, is_exempt=request.is_exempt_from_caps)
    if not context.preview_reason:
        acknowledge(context, comment, was_done=not (outcome.kind or "").endswith(_REFUSED))
    return outcome


def _reason_to_ignore(request: Request) -> str | None:
    context = request.context
    current = context.listed(request.comment)
    if current is None or _as_masked(context, current) != _as_masked(context, request.comment):
        return "the command was changed or deleted"
    if context.config.ignores(request.author.login):
        return "the author is in ignore_authors"
    if muted_by(context) is Role.MAINTAINER and not context.maintainers.wrote(current):
        return "a maintainer has muted the bot on the issue"
    return None


def _as_masked(context: IssueContext, comment: Comment) -> Invocation | None:
    return parse_command(mask_secrets(mask_credentials(comment.body or ""), context.secrets))


def _run(request: Request) -> Outcome:
    response = dispatch(request)
    kind = f"/medic {request.invocation.name[:20]}".strip() + _REFUSED * response.is_refusal
    if response.text is not None:
        reply = mask_secrets(mask_credentials(response.text), request.context.secrets)
        return Outcome(Status.QUEUED, kind=kind, reply=reply)
    outcome = Outcome(Status.SKIPPED, "the command was run, and has no answer of its own", kind)
    has_commented = request.context.has_commented or _has_diagnosed(request)
    return replace(posted(outcome), reason="the diagnosis answers it") if has_commented else outcome


def _has_diagnosed(request: Request) -> bool:
    """Whether an earlier attempt at this delivery has posted the diagnosis, and then had to wait."""
    context = request.context
    comment = context.own_comments().get(DIAGNOSIS)
    shown = split_state(comment.body or "")[1] if comment else None
    if not shown or shown.asked_in != str(request.comment.id):
        return False
    return get_post(context.engine, context.key(DIAGNOSIS)).written_at >= context.delivery.received_at
