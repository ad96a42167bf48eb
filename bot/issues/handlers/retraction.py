"""Text that its author has removed leaves the bot's comments too, even where the bot keeps quiet."""

import re
from functools import partial

import sqlalchemy as sa

from bot.github.objects import CommentEvent, IssueEvent
from bot.issues.context import IssueContext
from bot.issues.diagnosis import DIAGNOSIS
from bot.issues.events import may_take_back
from bot.issues.redaction import Redaction, all_words_in, quoted_words, removed_words
from bot.issues.report import text_of
from bot.issues.teaching import follow_rulings
from bot.issues.versions import Version, stored_versions
from bot.reply.comment import FOOTER
from bot.reply.marker import marked, purpose_of
from bot.reply.receipt import is_receipt
from bot.reply.state import is_reworded, rewritten, split_state
from bot.reply.taught_answer import quoted_answer
from bot.repro.comment import is_runs_comment
from bot.repro.scripts import SCRIPT_IS_GONE, shows_scripts, still_stand
from bot.settings import Settings
from bot.storage.deliveries import Outcome, Status, skip
from bot.storage.posts import posts_on
from classifier.credentials import mask_credentials, mask_secrets
from knowledge.archive.withdrawals import takes_back, words_of
from knowledge.causes.base import load_knowledge
from knowledge.causes.cause import PLACEHOLDER

# The first line of an answer to `/medic diagnose LINK`.
_ABOUT_A_COMMENT = re.compile(r"About \[this comment\]\(\S*#issuecomment-(\d+)\)")


def screen(settings: Settings, engine: sa.Engine, event: IssueEvent) -> Outcome | None:
    may_have_commented = settings.serverless or posts_on(engine, *event.issue_key)
    return None if may_have_commented else skip("the bot has no comment on the issue")


def see_change(context: IssueContext) -> None:
    """Show the event's comment as changed, although GitHub's list may lag."""
    if isinstance(event := context.event, CommentEvent):
        if context.delivery.arrival.event == "issue_comment.deleted":
            context.comments = [comment for comment in context.comments if comment.id != event.comment.id]
        else:
            context.listed(event.comment)


def retract_or_skip(otherwise: Outcome, context: IssueContext) -> Outcome:
    if retract(context):
        return Outcome(Status.POSTED, "removed text was taken out of the bot's comment", otherwise.kind)
    return otherwise


def retract_removed_text(context: IssueContext) -> Outcome:
    see_change(context)
    return retract_or_skip(skip("the bot's comments repeat nothing that was removed"), context)


def retract(context: IssueContext, fresh_diagnosis: str = "") -> bool:
    """Returns whether a comment was edited, in preview too. What `fresh_diagnosis` says is kept."""
    was_edited = follow_rulings(context)
    may_have_lost_text = may_take_back(context.delivery.arrival.event, context.event)
    for purpose, comment in context.own_comments().items():
        body = comment.body or ""
        if (new := redacted(context, purpose, body, fresh_diagnosis, may_infer=may_have_lost_text)) != body:
            context.github.edit_comment(context.repository.full_name, comment.id, new)
            context.comments[context.comments.index(comment)] = comment.model_copy(update={"body": new})
            was_edited = True
    return was_edited


def redacted(
    context: IssueContext, purpose: str, reply: str, fresh_diagnosis: str = "", *, may_infer: bool
) -> str:
    """Where no earlier text is stored, `may_infer` lets a quote that is no longer found count as removed."""
    masked = partial(mask_secrets, secrets=context.all_secrets())
    reply = rewritten(reply, masked)
    text, _ = split_state(reply)
    is_diagnosis = purpose == DIAGNOSIS or purpose.startswith("note-") or FOOTER in text
    if not (is_diagnosis or is_runs_comment(text) or is_receipt(text) or shows_scripts(text)):
        return reply
    issue, is_source = context.issue, partial(_is_source, context, purpose, text)
    opening = Version(None, issue.user, issue.text)
    comments = [c for c in context.comments if not purpose_of(c.body)]
    now: dict[int | None, str] = {None: opening.text, **{c.id: c.body or "" for c in comments}}
    earlier = filter(is_source, stored_versions(context.engine, context.event))
    pairs = ((masked(v.text), masked(mask_credentials(now.get(v.comment_id, "")))) for v in earlier)
    old = [was for was, text_now in pairs if takes_back(was, text_now)]
    # What somebody quotes of the bot does not keep the bot's own quote alive.
    present = [opening, *(Version(c.id, c.user, text_of(context, c)) for c in comments)]
    new = [masked(version.text) for version in present if is_source(version)]
    taught = quoted_answer(text)
    own_text = "\n".join(
        [fresh_diagnosis, context.config.footer, _wording(text), taught.block if taught else ""]
    )
    if shows_scripts(text):
        # With lines taken out it would be another script, under the hash of the old one.
        return (
            reply
            if still_stand(text, [masked(mask_credentials(post)) for post in context.posts])
            else marked(SCRIPT_IS_GONE, purpose)
        )
    if old and is_receipt(text):
        # Only its first line quotes the report.
        line, rest = reply.split("\n", 1)
        return f"{Redaction(removed_words(old, new), None, line.rpartition('`')[2]).apply(line)}\n{rest}"
    if old:
        return rewritten(reply, Redaction(removed_words(old, new), None, own_text).apply)
    # A run's comment has its own output in blocks, and a reworded one may have a maintainer's code.
    has_only_quotes = is_diagnosis and not is_reworded(reply)
    if (
        may_infer
        and has_only_quotes
        and not quoted_words(text) <= words_of("\n".join([*new, fresh_diagnosis]))
    ):
        return rewritten(reply, Redaction(set(), all_words_in(new), own_text).apply)
    return reply


def _is_source(context: IssueContext, purpose: str, reply: str, version: Version) -> bool:
    """Whether the bot's comment has drawn on that post. A deleted one's author may be unknown."""
    if purpose.startswith("note-"):
        return purpose == f"note-{version.comment_id}"
    if about := _ABOUT_A_COMMENT.match(reply):
        return version.comment_id == int(about[1])
    return version.comment_id is None or version.author is None or context.is_reporter(version.author)


def _wording(reply: str) -> str:
    """The built-in texts that the reply has, without the values that were filled in."""
    causes = load_knowledge().catalogue.causes.values()
    texts = (text for c in causes for text in (c.title, c.explanation, *(step.do for step in c.steps)))
    return "\n".join(text for text in texts if all(part in reply for part in PLACEHOLDER.split(text)[::2]))
