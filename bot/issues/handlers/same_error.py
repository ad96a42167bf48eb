"""Telling somebody, once, that their "same error" is another.

The bot keeps quiet wherever it would not answer the issue, except that a maintainer's comments do not stop
it: they are about the reporter's failure.
"""

import sqlalchemy as sa

from bot.github.objects import Comment, IssueEvent
from bot.issues.context import IssueContext
from bot.issues.diagnosis import diagnose_issue, was_deleted
from bot.issues.notes import reason_against_note, reason_in_comment, render_note
from bot.issues.quiet import reason_for_quiet
from bot.issues.reactions import is_marked_answered, mark_answered
from bot.issues.triggers import claims_same_error, own_words
from bot.reply.marker import purpose_of
from bot.settings import Settings
from bot.storage.deliveries import Outcome, Status, posted, skip
from bot.storage.posts import posts_on
from classifier.reading import read_report
from knowledge.causes.base import load_knowledge

MOST_NOTES = 2


def note_purpose(comment: Comment) -> str:
    return f"note-{comment.id}"


def screen(_settings: Settings, _engine: sa.Engine, event: IssueEvent) -> Outcome | None:
    """Most such comments do show the same error."""
    knowledge = load_knowledge()
    theirs = knowledge.assess(read_report("", own_words(event.text), ()))
    if reason := reason_in_comment(theirs):
        return skip(reason)
    opening = knowledge.assess(read_report(event.issue.title, event.issue.body or "", ()))
    is_same = opening.diagnosis.kind == theirs.diagnosis.kind
    return skip("the comment's failure is of the issue's kind") if is_same else None


def note_other_error(context: IssueContext) -> Outcome:
    announced = context.comment
    purpose, so_far = note_purpose(announced), context.delivery.outcome
    if context.has_posted(purpose):
        mark_answered(context, announced)
        return posted(so_far) if so_far.reply else skip("the comment has been answered before")
    comment = context.listed(announced)
    if comment is None or not claims_same_error(comment.body or ""):
        return skip("the comment was changed or deleted")
    if reason := _reason_for_no_note(context, comment):
        return skip(reason)
    text = comment.body or ""
    theirs, issue = (
        context.answer_comment(own_words(text)).advice,
        diagnose_issue(context).advice,
    )
    # The comment may answer an earlier one. One that got a note has been told that it does not belong here.
    noted = context.own_comments()
    others = (c for c in context.comments if c.id < comment.id and note_purpose(c) not in noted)
    earlier = [other.body or "" for other in others if not purpose_of(other.body)]
    if reason := reason_against_note(issue, theirs, text, earlier):
        return skip(reason)
    if context.maintainers.wrote(comment) or context.maintainers.wrote(context.issue):
        return skip("the comment or the issue is a maintainer's")
    context.hold_unless_live(theirs)
    note = render_note(theirs, context.link(comment))
    outcome = context.send(
        purpose, Outcome(Status.QUEUED, kind=theirs.diagnosis.kind, reply=note), comment.user
    )
    if outcome.status is Status.POSTED:
        mark_answered(context, comment)
    return outcome


def _reason_for_no_note(context: IssueContext, comment: Comment) -> str | None:
    recorded = posts_on(context.engine, *context.event.issue_key).items()
    sent = {purpose for purpose, post in recorded if post.comment_id or post.unconfirmed_writes}
    notes = {p for p in (*sent, *context.own_comments()) if p.startswith("note-")} - {note_purpose(comment)}
    claims = [c for c in context.comments if note_purpose(c) not in notes and claims_same_error(c.body or "")]
    notes |= {note_purpose(claim) for claim in claims if is_marked_answered(context, claim)}
    if note_purpose(comment) in notes:
        return "the comment's note was deleted"
    if len(notes) >= MOST_NOTES:
        return f"the issue has had its {MOST_NOTES} notes"
    if any(other.user == comment.user and note_purpose(other) in notes for other in context.comments):
        return "the comment's author has had a note here"
    if reason := reason_for_quiet(context):
        return reason
    if comment.user and context.config.ignores(comment.user.login):
        return "the comment's author is in ignore_authors"
    return "the bot's comment was deleted" if was_deleted(context) else None
