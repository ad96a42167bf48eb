"""The bot's reactions: a command's receipt, and the mark that outlasts a deleted comment."""

from functools import partial

from bot.github.objects import Comment, Issue, Reaction
from bot.issues.context import IssueContext

_DONE, _REFUSED, _ANSWERED = "+1", "confused", "eyes"


def acknowledge(context: IssueContext, comment: Comment, *, was_done: bool) -> None:
    _react(context, comment, _DONE if was_done else _REFUSED)


def was_carried_out(context: IssueContext, command: Comment) -> bool:
    """Its receipt is all that a command with no answer leaves."""
    return _has_reacted(context, next((c for c in context.comments if c.id == command.id), command), _DONE)


def mark_answered(context: IssueContext, comment: Comment | None = None) -> None:
    """GitHub keeps no readable record of a deleted answer, so the issue or comment that had it gets 👀."""
    if context.settings.serverless and not is_marked_answered(context, comment):
        _react(context, comment or context.issue, _ANSWERED)


def is_marked_answered(context: IssueContext, comment: Comment | None = None) -> bool:
    return context.settings.serverless and _has_reacted(context, comment or context.issue, _ANSWERED)


def _has_reacted(context: IssueContext, post: Issue | Comment, content: str) -> bool:
    if post.reactions is not None and not post.reactions.get(content):
        return False
    read = partial(context.github.pages, f"{context.path_of(post)}/reactions", Reaction)
    reactions = context.extras.try_for("the list of reactions", read, list[Reaction]())
    return any(r.content == content and r.user and r.user.id == context.own_id for r in reactions)


def _react(context: IssueContext, post: Issue | Comment, content: str) -> None:
    """GitHub keeps one reaction of a kind from each user, so this can be repeated."""
    path = f"{context.path_of(post)}/reactions"
    context.extras.try_for(
        "a reaction", partial(context.github.request, "POST", path, object, {"content": content}), None
    )
