"""What an issue or a comment is known by, so that a poll can tell news from what has been heard."""

import hashlib

from bot.github.objects import Comment, Issue
from bot.storage.watched import Sighting


def opening(issue: Issue) -> Sighting:
    return Sighting(f"opened {issue.number}", "", _changed_at(issue))


def text(issue: Issue) -> Sighting:
    return Sighting(f"text {issue.number}", digest(issue.title, issue.body), _changed_at(issue))


def state(issue: Issue) -> Sighting:
    return Sighting(f"state {issue.number}", issue.state, _changed_at(issue))


def any_change(issue: Issue) -> Sighting:
    version = digest(_changed_at(issue), issue.state, sorted(issue.labels))
    return Sighting(f"issue {issue.number}", version, _changed_at(issue))


def comment_text(comment: Comment) -> Sighting:
    return Sighting(f"comment {comment.id}", digest(comment.body), _changed_at(comment))


def list_read(shape: type[Issue | Comment], to: float = 0) -> Sighting:
    """How far a catch-up of several rounds has got in one list."""
    return Sighting("issues read" if issubclass(shape, Issue) else "comments read", "", to)


def all_of(issue: Issue) -> list[Sighting]:
    return [opening(issue), text(issue), state(issue), any_change(issue)]


def told_by(name: str, issue: Issue, comment: Comment | None) -> list[Sighting]:
    """What an event settles. One about a label shows the issue's text too, but makes nobody read it."""
    if name == "issues.opened":
        return all_of(issue)
    told = [any_change(issue)]
    if name == "issues.edited":
        told.append(text(issue))
    elif name in ("issues.closed", "issues.reopened"):
        told.append(state(issue))
    elif comment:
        told.append(comment_text(comment))
    return told


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def _changed_at(post: Issue | Comment) -> float:
    return post.updated_at.timestamp() if post.updated_at else 0
