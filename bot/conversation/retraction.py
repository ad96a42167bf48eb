"""Text that its author has removed leaves the bot's comments too, even where the bot keeps quiet."""

from functools import partial

from bot.conversation.diagnosis import DIAGNOSIS, POINTER
from bot.conversation.shown import rewritten, split_state
from bot.conversation.visit import Visit
from bot.erasing.edits import Version, stored_versions
from bot.erasing.redaction import Redaction, quoted_words, words_read_in
from bot.github.objects import Comment, CommentEvent, IssueEvent
from bot.jobs.turn import skip
from bot.marker import purpose_of
from bot.reply.comment import FOOTER
from bot.storage.deliveries import Outcome, Status
from classifier.credentials import mask_credentials
from knowledge.archive.withdrawals import takes_back, words_of
from knowledge.base import load_knowledge


def see_change(event: IssueEvent, visit: Visit) -> None:
    """Have the visit show the event's comment as changed, although GitHub's list may lag."""
    if isinstance(event, CommentEvent):
        if visit.delivery.arrival.event == "issue_comment.deleted":
            visit.comments = [comment for comment in visit.comments if comment.id != event.comment.id]
        else:
            visit.listed(event.comment)


def retract_or_skip(event: IssueEvent, otherwise: Outcome, visit: Visit) -> Outcome:
    if retract(event, visit):
        return Outcome(Status.POSTED, "removed text was taken out of the bot's comment", otherwise.kind)
    return otherwise


def work_on_retraction(event: IssueEvent, visit: Visit) -> Outcome:
    see_change(event, visit)
    return retract_or_skip(event, skip("the bot's comments repeat nothing that was removed"), visit)


def retract(event: IssueEvent, visit: Visit, fresh_diagnosis: str = "") -> bool:
    """Returns whether a comment was edited. What `fresh_diagnosis` says again is kept."""
    own = {purpose: comment for purpose, comment in visit.own_comments().items() if purpose != POINTER}
    if not own or visit.preview_reason:
        return False
    issue = visit.issue
    present = [Version(None, issue.user, f"{issue.title}\n{issue.body or ''}")]
    present += [Version(c.id, c.user, c.body or "") for c in visit.comments if not purpose_of(c.body)]
    now = {version.comment_id: mask_credentials(version.text) for version in present}
    earlier = [
        v for v in stored_versions(visit.engine, event) if takes_back(v.text, now.get(v.comment_id, ""))
    ]
    was_edited = False
    for purpose, comment in own.items():
        is_source = partial(_is_source, visit, purpose)
        old = [version.text for version in earlier if is_source(version)]
        new = [now[version.comment_id] for version in present if is_source(version)]
        text, shown = split_state(comment.body or "")
        # The blocks of a repro run's comment hold its own output.
        only_quotes = purpose.startswith("note-") or purpose == DIAGNOSIS or FOOTER in text
        if old or (only_quotes and not quoted_words(text) <= words_of("\n".join([*new, fresh_diagnosis]))):
            words = words_read_in(new)
            own_text = "\n".join(
                [fresh_diagnosis, visit.config.footer, _wording(shown.cause if shown else None)]
            )
            redaction = Redaction(words_read_in(old) - words, words if only_quotes else None, own_text)
            was_edited |= _edit(visit, comment, redaction)
    return was_edited


def _is_source(visit: Visit, purpose: str, version: Version) -> bool:
    """Whether the bot's comment may have drawn on that post. A deleted one's author may be unknown."""
    if purpose == DIAGNOSIS:
        return version.comment_id is None or version.author is None or visit.is_reporter(version.author)
    return purpose == f"note-{version.comment_id}" or not purpose.startswith("note-")


def _wording(cause_id: str | None) -> str:
    cause = load_knowledge().catalogue.causes.get(cause_id or "")
    return "\n".join([cause.title, cause.explanation, *(step.do for step in cause.steps)]) if cause else ""


def _edit(visit: Visit, comment: Comment, redaction: Redaction) -> bool:
    if (body := rewritten(comment.body or "", redaction.apply)) == comment.body:
        return False
    visit.github.edit_comment(visit.repository.full_name, comment.id, body)
    visit.comments[visit.comments.index(comment)] = comment.model_copy(update={"body": body})
    return True
