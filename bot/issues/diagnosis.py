"""An issue's one comment: posting it, editing it in place, and pointing to it once."""

from dataclasses import replace
from functools import partial

from bot.answer import Answer
from bot.github.objects import Comment
from bot.issues.context import IssueContext, NotYet
from bot.issues.labels import keep_labels
from bot.issues.reactions import is_marked_answered, mark_answered
from bot.issues.report import follow_ups
from bot.issues.standing_commands import corrected_kind
from bot.issues.versions import mask_stored_versions
from bot.reply.marker import marked
from bot.reply.state import CommentState, headline, is_reworded, split_state, with_state, with_ticks
from bot.storage.deliveries import Outcome, Status, posted
from bot.storage.previews import retire_for_comment

DIAGNOSIS, POINTER = "diagnosis", "pointer"


def diagnose_issue(context: IssueContext) -> Answer:
    correction = corrected_kind(context)
    answer = context.answer(follow_ups(context), correction and correction[0])
    context.attached_secrets = answer.attached_secrets
    # At once, since the job may yet wait or fail.
    mask_stored_versions(context.engine, context.event, answer.attached_secrets)
    return answer


def was_deleted(context: IssueContext) -> bool:
    """Whether the issue has had its comment, and has it no more."""
    has_posted = context.has_posted(DIAGNOSIS)
    if DIAGNOSIS in context.own_comments():
        return False
    if has_posted and (wait := context.one_comment(DIAGNOSIS).seconds_until_listed()):
        raise NotYet("waiting for the bot's comment to be listed", wait)
    return has_posted or is_marked_answered(context)


def was_reworded(context: IssueContext) -> bool:
    """Whether a person has changed the issue's comment, if only by deleting its hidden line."""
    comment = context.own_comments().get(DIAGNOSIS)
    return comment is not None and (not split_state(comment.body or "")[1] or is_reworded(comment.body or ""))


def post_diagnosis(context: IssueContext, text: str, shown: CommentState) -> Outcome:
    draft = Outcome(Status.QUEUED, kind=shown.kind, reply=with_state(text, shown))
    outcome = context.send(DIAGNOSIS, draft, context.issue.user)
    if outcome.status is Status.PREVIEWED:
        context.remember(replace(context.conversation, kind=shown.kind, cause=shown.cause))
    else:
        finish_diagnosis(context)
    return outcome


def keep_quiet(context: IssueContext, answer: Answer) -> Outcome:
    """A crash that gets no comment may still get its labels."""
    if answer.advice.diagnosis.is_crash and not context.preview_reason:
        keep_labels(context, answer.shown)
    return Outcome(Status.SKIPPED, answer.why_silent or "", answer.kind)


def is_current(context: IssueContext, text: str, shown: CommentState) -> bool:
    """Whether the comment already says this."""
    old_text, old = split_state(context.own_comments()[DIAGNOSIS].body or "")
    is_same = with_ticks(text, old_text, context.config.footer) == with_ticks(old_text, old_text, "")
    return is_same and not (old and shown.is_news_after(old))


def edit_diagnosis(context: IssueContext, text: str, shown: CommentState, *, may_point: bool) -> None:
    """The pointer is owed before the edit is sent, so that a kill between the two loses nothing."""
    name, listed = context.repository.full_name, context.own_comments()[DIAGNOSIS]
    # A box may have been ticked while the report was being read.
    read = partial(context.github.request, "GET", context.path_of(listed), Comment)
    comment = context.extras.try_for("the comment's latest ticks", read, listed)
    old_text, old = split_state(comment.body or "")
    is_news = may_point and old is not None and shown.is_news_after(old)
    had_news = bool(old and old.had_news)
    if is_news and not had_news:
        context.remember(replace(context.conversation, owes_pointer=True))
    shown = replace(shown, had_news=had_news or is_news, asked_in=old.asked_in if old else None)
    body = marked(with_state(with_ticks(text, old_text, context.config.footer), shown), DIAGNOSIS)
    context.github.edit_comment(name, comment.id, body)
    context.comments[context.comments.index(listed)] = comment.model_copy(update={"body": body})


def finish_diagnosis(context: IssueContext) -> None:
    """Do what is still due for the comment as it stands, whichever attempt has written it."""
    if (comment := context.own_comments().get(DIAGNOSIS)) is None or context.settings.preview_reason:
        return
    _, shown = split_state(comment.body or "")
    conversation = replace(context.conversation, comment_id=comment.id)
    if shown:
        said = " ".join(shown.statements)
        conversation = replace(conversation, kind=shown.kind, cause=shown.cause, statements=said)
    context.remember(conversation)
    mark_answered(context)
    if shown:
        keep_labels(context, shown)
    if not context.held_because:
        with context.engine.begin() as connection:
            retire_for_comment(connection, conversation.repository, context.issue.number, context.delivery.id)


def point_to_edit(context: IssueContext) -> None:
    """Post the line that is owed for an edit with news. Raises Capped, and then it is still owed."""
    comment = context.own_comments()[DIAGNOSIS]
    text, shown = split_state(comment.body or "")
    if context.conversation.owes_pointer and shown and shown.had_news:
        line = f"[The diagnosis above]({context.link(comment)}) has been updated. {headline(text)}"
        context.post(POINTER, line, context.issue.user)
        context.remember(replace(context.conversation, owes_pointer=False))


def edited(draft: Outcome) -> Outcome:
    return replace(posted(draft), reason="the comment was edited")
