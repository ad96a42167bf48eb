"""The bot's reactions: a command's receipt, and the trace that outlasts a deleted comment."""

from functools import partial

from bot.conversation.visit import Visit
from bot.github.errors import Refused
from bot.github.objects import Comment, Reaction

_ANSWERED = "eyes"


def acknowledge(visit: Visit, comment: Comment, *, was_done: bool) -> None:
    path = f"/repos/{visit.repository.full_name}/issues/comments/{comment.id}"
    _react(visit, path, "+1" if was_done else "confused")


def leave_trace(visit: Visit) -> None:
    """GitHub keeps no readable record of a deleted comment, so an answered issue gets 👀."""
    if visit.is_forgetful and not has_trace(visit):
        _react(visit, visit.path, _ANSWERED)


def has_trace(visit: Visit) -> bool:
    if not visit.is_forgetful or not (visit.issue.reactions or {}).get(_ANSWERED):
        return False
    reactions = visit.github.pages(f"{visit.path}/reactions", Reaction)
    return any(r.content == _ANSWERED and r.user and r.user.id == visit.own_id for r in reactions)


def _react(visit: Visit, path: str, content: str) -> None:
    """GitHub keeps one reaction of a kind from each user, so this can be repeated."""
    write = partial(visit.github.request, "POST", f"{path}/reactions", object, {"content": content})
    try:
        visit.extras.read("a reaction", write, None)
    except Refused as error:
        if error.status == 401:
            raise
        visit.extras.warnings.append(f"did without a reaction: {error}")
