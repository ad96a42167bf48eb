"""Telling somebody, once, that their "same error" is another.

The bot keeps quiet wherever it would not answer the issue, except that a maintainer's comments do not stop
it: they are about the reporter's failure.
"""

from bot.github.objects import Comment, CommentEvent
from bot.issues.attempt import Progress, skip
from bot.issues.context import Visit, Visits, posted
from bot.issues.diagnosis import diagnose_issue, was_deleted
from bot.issues.events import claims_same_error, own_words
from bot.issues.notes import reason_against_note, reason_in_comment, render_note
from bot.issues.quiet import reason_for_quiet
from bot.issues.reactions import has_trace, leave_trace
from bot.reply.marker import purpose_of
from bot.storage.deliveries import Delivery, Outcome, Status
from bot.storage.posts import posts_on
from classifier.reading import read_report
from knowledge.causes.base import load_knowledge

MOST_NOTES = 2


def note_purpose(comment: Comment) -> str:
    return f"note-{comment.id}"


def work_on_same_error(visits: Visits, event: CommentEvent, delivery: Delivery) -> Progress:
    """Most such comments do show the same error, and the payload alone tells so."""
    knowledge, text = load_knowledge(), event.comment.body or ""
    theirs = knowledge.advise(read_report("", own_words(text), ()))
    if reason := reason_in_comment(theirs):
        return Progress(skip(reason))
    opening = knowledge.advise(read_report(event.issue.title, event.issue.body or "", ()))
    if opening.diagnosis.kind == theirs.diagnosis.kind:
        return Progress(skip("the comment's failure is of the issue's kind"))
    return visits.pay(event, delivery, lambda visit: _note(visit, event.comment))


def _note(visit: Visit, announced: Comment) -> Outcome:
    purpose, so_far = note_purpose(announced), visit.delivery.outcome
    if visit.has_posted(purpose):
        leave_trace(visit, announced)
        return posted(so_far) if so_far.reply else skip("the comment has been answered before")
    comment = visit.listed(announced)
    if comment is None or not claims_same_error(comment.body or ""):
        return skip("the comment was changed or deleted")
    if reason := _reason_for_no_note(visit, comment):
        return skip(reason)
    text = comment.body or ""
    theirs, issue = (
        visit.answer("", own_words(text)).advice,
        diagnose_issue(visit).advice,
    )
    # The comment may answer an earlier one. One that got a note has been told that it does not belong here.
    noted = visit.own_comments()
    others = (c for c in visit.comments if c.id < comment.id and note_purpose(c) not in noted)
    earlier = [other.body or "" for other in others if not purpose_of(other.body)]
    if reason := reason_against_note(issue, theirs, text, earlier):
        return skip(reason)
    if visit.maintainers.wrote(comment) or visit.maintainers.wrote(visit.issue):
        return skip("the comment or the issue is a maintainer's")
    note = render_note(theirs, visit.link(comment))
    outcome = visit.send(
        purpose, Outcome(Status.QUEUED, kind=theirs.diagnosis.kind, reply=note), comment.user
    )
    if outcome.status is Status.POSTED:
        leave_trace(visit, comment)
    return outcome


def _reason_for_no_note(visit: Visit, comment: Comment) -> str | None:
    recorded = posts_on(visit.engine, *visit.key("").issue).items()
    sent = {purpose for purpose, post in recorded if post.comment_id or post.unconfirmed_writes}
    notes = {p for p in (*sent, *visit.own_comments()) if p.startswith("note-")} - {note_purpose(comment)}
    claims = [c for c in visit.comments if note_purpose(c) not in notes and claims_same_error(c.body or "")]
    notes |= {note_purpose(claim) for claim in claims if has_trace(visit, claim)}
    if note_purpose(comment) in notes:
        return "the comment's note was deleted"
    if len(notes) >= MOST_NOTES:
        return f"the issue has had its {MOST_NOTES} notes"
    if any(other.user == comment.user and note_purpose(other) in notes for other in visit.comments):
        return "the comment's author has had a note here"
    if reason := reason_for_quiet(visit):
        return reason
    if comment.user and visit.config.ignores(comment.user.login):
        return "the comment's author is in ignore_authors"
    return "the bot's comment was deleted" if was_deleted(visit) else None
