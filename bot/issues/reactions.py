"""The bot's reactions: a command's receipt, and the trace that outlasts a deleted comment."""

from functools import partial

from bot.github.objects import Comment, Issue, Reaction
from bot.issues.context import Visit

_DONE, _REFUSED, _ANSWERED = "+1", "confused", "eyes"


def acknowledge(visit: Visit, comment: Comment, *, was_done: bool) -> None:
    _react(visit, comment, _DONE if was_done else _REFUSED)


def was_carried_out(visit: Visit, command: Comment) -> bool:
    """Its receipt is all that a command with no answer leaves."""
    return _has_reacted(visit, next((c for c in visit.comments if c.id == command.id), command), _DONE)


def leave_trace(visit: Visit, comment: Comment | None = None) -> None:
    """GitHub keeps no readable record of a deleted answer, so the issue or comment that had it gets 👀."""
    if visit.is_forgetful and not has_trace(visit, comment):
        _react(visit, comment or visit.issue, _ANSWERED)


def has_trace(visit: Visit, comment: Comment | None = None) -> bool:
    return visit.is_forgetful and _has_reacted(visit, comment or visit.issue, _ANSWERED)


def _has_reacted(visit: Visit, post: Issue | Comment, content: str) -> bool:
    if post.reactions is not None and not post.reactions.get(content):
        return False
    read = partial(visit.github.pages, f"{visit.path_of(post)}/reactions", Reaction)
    reactions = visit.extras.try_for("the list of reactions", read, list[Reaction]())
    return any(r.content == content and r.user and r.user.id == visit.own_id for r in reactions)


def _react(visit: Visit, post: Issue | Comment, content: str) -> None:
    """GitHub keeps one reaction of a kind from each user, so this can be repeated."""
    path = f"{visit.path_of(post)}/reactions"
    visit.extras.try_for(
        "a reaction", partial(visit.github.request, "POST", path, object, {"content": content}), None
    )
