"""An issue's one comment: posting it, editing it in place, and pointing to it once."""

from dataclasses import replace
from functools import partial

from bot.answer import Answer
from bot.github.objects import Comment
from bot.issues.context import Visit, Waiting, posted
from bot.issues.labels import keep_labels
from bot.issues.reactions import has_trace, leave_trace
from bot.issues.report import follow_ups
from bot.reply.marker import marked
from bot.reply.state import Shown, headline, split_state, with_state, with_ticks
from bot.storage.deliveries import Outcome, Status

DIAGNOSIS, POINTER = "diagnosis", "pointer"


def diagnose_issue(visit: Visit) -> Answer:
    issue = visit.issue
    return visit.answer(issue.title, issue.body or "", follow_ups(visit))


def was_deleted(visit: Visit) -> bool:
    """Whether the issue has had its comment, and has it no more."""
    has_posted = visit.has_posted(DIAGNOSIS)
    if DIAGNOSIS in visit.own_comments():
        return False
    if has_posted and (wait := visit.one_comment(DIAGNOSIS).seconds_until_listed()):
        raise Waiting("waiting for the bot's comment to be listed", wait)
    return has_posted or has_trace(visit)


def post_diagnosis(visit: Visit, text: str, shown: Shown) -> Outcome:
    draft = Outcome(Status.QUEUED, kind=shown.kind, reply=with_state(text, shown))
    outcome = visit.send(DIAGNOSIS, draft, visit.issue.user)
    if outcome.status is Status.PREVIEWED:
        visit.remember(replace(visit.conversation, kind=shown.kind, cause=shown.cause))
    else:
        follow_through(visit)
    return outcome


def is_current(visit: Visit, text: str, shown: Shown) -> bool:
    """Whether the comment already says this."""
    old_text, old = split_state(visit.own_comments()[DIAGNOSIS].body or "")
    is_same = with_ticks(text, old_text, visit.config.footer) == with_ticks(old_text, old_text, "")
    return is_same and not (old and shown.is_news_after(old))


def edit_diagnosis(visit: Visit, text: str, shown: Shown, *, may_point: bool) -> None:
    """The pointer is owed before the edit is sent, so that a kill between the two loses nothing."""
    name, listed = visit.repository.full_name, visit.own_comments()[DIAGNOSIS]
    # A box may have been ticked while the report was being read.
    read = partial(visit.github.request, "GET", visit.path_of(listed), Comment)
    comment = visit.extras.try_for("the comment's latest ticks", read, listed)
    old_text, old = split_state(comment.body or "")
    is_news = may_point and (shown.is_news_after(old) if old else headline(text) != headline(old_text))
    had_news = bool(old and old.had_news)
    if is_news and not had_news:
        visit.remember(replace(visit.conversation, owes_pointer=True))
    shown = replace(shown, had_news=had_news or is_news, asked_in=old.asked_in if old else None)
    body = marked(with_state(with_ticks(text, old_text, visit.config.footer), shown), DIAGNOSIS)
    visit.github.edit_comment(name, comment.id, body)
    visit.comments[visit.comments.index(listed)] = comment.model_copy(update={"body": body})


def follow_through(visit: Visit) -> None:
    """Do what is still due for the comment as it stands, whichever turn has written it."""
    if (comment := visit.own_comments().get(DIAGNOSIS)) is None or visit.settings.preview_reason:
        return
    _, shown = split_state(comment.body or "")
    conversation = replace(visit.conversation, comment_id=comment.id)
    visit.remember(replace(conversation, kind=shown.kind, cause=shown.cause) if shown else conversation)
    leave_trace(visit)
    if shown:
        keep_labels(visit, shown)


def point_to_edit(visit: Visit) -> None:
    """Post the line that is owed for an edit with news. Raises Capped, and then it is still owed."""
    comment = visit.own_comments()[DIAGNOSIS]
    text, shown = split_state(comment.body or "")
    if visit.conversation.owes_pointer and shown and shown.had_news:
        line = f"[The diagnosis above]({visit.link(comment)}) has been updated. {headline(text)}"
        visit.post(POINTER, line, visit.issue.user)
        visit.remember(replace(visit.conversation, owes_pointer=False))


def edited(draft: Outcome) -> Outcome:
    return replace(posted(draft), reason="the comment was edited")
