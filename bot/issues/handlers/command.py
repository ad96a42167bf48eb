"""Acting on the `/medic` command in a comment that has just been made.

The bot keeps quiet on a comment by a bot, by itself, or by a deleted or ignored user; on a pull request; on
an issue that is locked against it, moved or deleted; on a command that was changed or deleted before its turn
came; on one that it has answered before; and, for all but maintainers, under their mute.
"""

from dataclasses import replace

from bot.github.objects import CommentEvent
from bot.issues.attempt import Progress, skip
from bot.issues.command import Request, Role
from bot.issues.context import Visit, Visits, posted
from bot.issues.diagnosis import DIAGNOSIS
from bot.issues.dispatch import dispatch
from bot.issues.events import reason_in_author
from bot.issues.invocation import parse_command
from bot.issues.orders import muted_by
from bot.issues.reactions import acknowledge
from bot.reply.state import split_state
from bot.storage.deliveries import Delivery, Outcome, Status
from bot.storage.posts import get_post
from classifier.credentials import mask_credentials

_REFUSED = " (refused)"


def work_on_command(visits: Visits, event: CommentEvent, delivery: Delivery) -> Progress:
    """Take one turn. A command whose answer is recorded is not run again while that is being posted."""
    if event.issue.pull_request is not None:
        return Progress(skip("it is a pull request"))
    if reason := reason_in_author(event.comment):
        return Progress(skip(reason))
    return visits.pay(event, delivery, lambda visit: _obey(visit, event))


def _obey(visit: Visit, event: CommentEvent) -> Outcome:
    request, so_far = _request(visit, event), visit.delivery.outcome
    purpose = request.answer_key.purpose
    if request.author.id == visit.own_id:
        return skip("the bot's own account wrote the comment")
    if visit.has_posted(purpose):
        if not so_far.reply:
            return skip("the command has been answered before")
        outcome = posted(so_far)
    else:
        if not so_far.reply and (reason := _reason_to_ignore(request)):
            return skip(reason)
        outcome = so_far if so_far.reply else _run(request)
        if outcome.reply:
            outcome = visit.send(purpose, outcome, request.author, is_exempt=request.is_exempt_from_caps)
    if not visit.preview_reason:
        acknowledge(visit, event.comment, was_done=not (outcome.kind or "").endswith(_REFUSED))
    return outcome


def _request(visit: Visit, event: CommentEvent) -> Request:
    invocation = parse_command(event.comment.body or "")
    assert invocation and event.comment.user
    return Request(
        invocation=invocation,
        author=event.comment.user,
        comment=event.comment,
        issue_then=event.issue,
        issue=visit.issue,
        comments=tuple(visit.comments),
        repository=visit.repository,
        installation=event.installation,
        answer_key=visit.key(f"command-{event.comment.id}"),
        github=visit.github,
        engine=visit.engine,
        settings=visit.settings,
        visit=visit,
    )


def _reason_to_ignore(request: Request) -> str | None:
    visit = request.visit
    current = visit.listed(request.comment)
    if current is None or parse_command(mask_credentials(current.body or "")) != request.invocation:
        return "the command was changed or deleted"
    if visit.config.ignores(request.author.login):
        return "the author is in ignore_authors"
    if muted_by(visit) is Role.MAINTAINER and not visit.maintainers.wrote(current):
        return "a maintainer has muted the bot on the issue"
    return None


def _run(request: Request) -> Outcome:
    response = dispatch(request)
    kind = f"/medic {request.invocation.name[:20]}".strip() + _REFUSED * response.is_refusal
    if response.text is not None:
        return Outcome(Status.QUEUED, kind=kind, reply=mask_credentials(response.text))
    outcome = Outcome(Status.SKIPPED, "the command was run, and has no answer of its own", kind)
    has_commented = request.visit.has_commented or _has_diagnosed(request)
    return replace(posted(outcome), reason="the diagnosis answers it") if has_commented else outcome


def _has_diagnosed(request: Request) -> bool:
    """Whether an earlier turn of this delivery has posted the diagnosis, and then had to wait."""
    visit = request.visit
    comment = visit.own_comments().get(DIAGNOSIS)
    shown = split_state(comment.body or "")[1] if comment else None
    if not shown or shown.asked_in != str(request.comment.id):
        return False
    return get_post(visit.engine, visit.key(DIAGNOSIS)).written_at >= visit.delivery.received_at
