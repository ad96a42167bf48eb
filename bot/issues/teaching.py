"""Taking a maintainer's ruling on an issue, and bringing the bot's own comments there in line with it."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.github.objects import Comment, FullComment
from bot.issues.command import Refusal, Request
from bot.issues.context import IssueContext
from bot.issues.diagnosis import (
    DIAGNOSIS,
    diagnose_issue,
    edit_diagnosis,
    finish_diagnosis,
    is_current,
    was_reworded,
)
from bot.issues.standing_commands import is_withdrawn
from bot.reply.comment import WITHDRAWN
from bot.reply.marker import marked
from bot.reply.receipt import TAUGHT_LABEL, render_receipt, retired, ruling_in
from bot.reply.state import split_state
from bot.reply.taught_answer import quoted_answer
from bot.storage.deliveries import TAUGHT
from bot.storage.previews import settle_preview
from bot.storage.quotes import keep_ruling
from bot.times import timestamp
from knowledge.answers.reach import describe_reach
from knowledge.answers.ruling import Ruling, Verb
from knowledge.answers.wording import digest_of
from knowledge.archive.archive import Archive
from knowledge.archive.exclusions import forgotten_among
from knowledge.same_error import failure_of


def ruling_for(request: Request, verb: Verb) -> Ruling:
    """As yet without its error."""
    context, command = request.context, request.comment
    given_at = timestamp(command.created_at or datetime.now(UTC))
    return Ruling(
        context.repository.full_name.lower(), context.issue.number, verb, None, given_at, command.id
    )


def answer_from(request: Request, source: Comment) -> Ruling:
    """Raises Refusal."""
    context, command = request.context, request.comment
    is_adopted = source.id != command.id and not context.maintainers.surely_wrote(source)
    if is_adopted and source.updated_at and command.created_at and source.updated_at > command.created_at:
        raise Refusal("That comment has been edited since your command. Read it, and give the command again.")
    try:
        text = context.rulings.text_of(source, context.posts)
    except ValueError as error:
        raise Refusal(str(error)) from None
    return replace(
        ruling_for(request, "answer"),
        text=text,
        url=source.html_url or "",
        comment_id=source.id,
        comment_in=source.issue_number if isinstance(source, FullComment) else context.issue.number,
        digest=digest_of(source.body or ""),
        is_adopted=is_adopted,
    )


def teach(request: Request, ruling: Ruling) -> str:
    """Returns the receipt. Raises Refusal."""
    context = request.context
    # A command that is handled late must not undo a later one.
    later = (r for r in _standing(context) if (r.command_id or 0) > request.comment.id)
    if any(r.verb == ruling.verb for r in later) or is_withdrawn(context, request.comment):
        raise Refusal("A later command on this issue has replaced this one.")
    failure = failure_of(diagnose_issue(context).advice.diagnosed_report)
    ruling = replace(ruling, error=failure.fingerprint if failure else None)
    with context.engine.begin() as connection:
        if forgotten_among(connection, [(ruling.repository, ruling.number)]):
            raise Refusal("This issue is kept out of the bot's memory, so it can teach nothing.")
        keep_ruling(connection, ruling)
    # An answer that a command gives stands in the thread already.
    settle_preview(context.engine, ruling.repository, ruling.number, remake=False)
    if not context.preview_reason:
        settle_receipts(context)
        if ruling.verb != "silence":
            correct_diagnosis(context, is_wrong=ruling.verb == "wrong")
    return render_receipt(describe_reach(Archive(context.engine), ruling, failure), ruling)


def correct_diagnosis(context: IssueContext, *, is_wrong: bool = False) -> bool:
    """Returns whether it was edited. None is posted, and one that a person has reworded stays."""
    comment = context.own_comments().get(DIAGNOSIS)
    if not comment or was_reworded(context):
        return False
    answer, old = diagnose_issue(context), split_state(comment.body or "")[1]
    text, shown = answer.when_asked, answer.shown
    is_held = (answer.advice.is_held or context.preview_reason) and not answer.advice.answer
    if is_wrong or is_held or not text:
        # It still names what it said, for a repeat of `/medic wrong`.
        said = old.statements if old else ()
        text, shown = WITHDRAWN, replace(shown, cause=None, may_be_ours=False, statements=said)
    if is_stale := not is_current(context, text, shown):
        edit_diagnosis(context, text, shown, may_point=False)
    finish_diagnosis(context)
    return is_stale


def follow_rulings(context: IssueContext) -> bool:
    """After an edit, a deletion or a change from elsewhere. Returns whether a comment was edited."""
    diagnosis = context.own_comments().get(DIAGNOSIS)
    quoted, standing = quoted_answer(diagnosis.body or "") if diagnosis else None, _standing(context)
    shown = quoted.text if quoted and quoted.number == context.issue.number else None
    answer = min((r for r in standing if r.is_a_fix), key=lambda r: r.verb != "answer", default=None)
    was_edited = settle_receipts(context)
    # Also a "wrong" may have come or gone: with a retired receipt, or from elsewhere.
    is_withdrawn_now = bool(diagnosis and (diagnosis.body or "").startswith(WITHDRAWN))
    is_from_elsewhere = context.delivery.arrival.event == TAUGHT
    may_return = is_withdrawn_now and (was_edited or is_from_elsewhere)
    may_go = is_from_elsewhere and any(ruling.verb == "wrong" for ruling in standing)
    if (may_return or may_go or shown != (answer and answer.text)) and (shown or not context.preview_reason):
        wrong = (r for r in standing if r.verb == "wrong" and (not answer or r.order > answer.order))
        was_edited |= correct_diagnosis(context, is_wrong=any(wrong))
    return was_edited


def settle_receipts(context: IssueContext) -> bool:
    """Retire those whose rulings are gone, and keep the Action's label. Returns whether one was edited."""
    name, number = context.repository.full_name, context.issue.number
    standing, was_edited = {ruling.command_id for ruling in context.rulings.stored(number)}, False
    for purpose, comment in context.own_comments().items():
        if (ruling := ruling_in(comment.body)) and ruling.command_id not in standing:
            context.github.edit_comment(
                name, comment.id, body := marked(retired(comment.body or ""), purpose)
            )
            context.comments[context.comments.index(comment)] = comment.model_copy(update={"body": body})
            was_edited = True
    is_labelled = TAUGHT_LABEL in context.issue.labels
    if context.settings.serverless and standing and not is_labelled and not context.preview_reason:
        context.github.request("POST", f"{context.path}/labels", object, {"labels": [TAUGHT_LABEL]})
    elif was_edited and not standing and is_labelled:
        context.extras.try_for(
            "a label", partial(context.github.remove_label, name, number, TAUGHT_LABEL), False
        )
    return was_edited


def _standing(context: IssueContext) -> list[Ruling]:
    """A failure is raised, since what is not known must not pass for withdrawn."""
    return context.rulings.read(context.issue.number)
