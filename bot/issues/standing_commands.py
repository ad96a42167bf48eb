"""The commands that stay in force. Read from the thread, they outlast reordering and a lost database."""

import re
from collections.abc import Iterator
from contextlib import suppress

from bot.errors import UsageError
from bot.github.objects import Comment
from bot.issues.command import Role
from bot.issues.context import IssueContext
from bot.issues.events import reason_in_author
from bot.issues.invocation import parse_command
from bot.issues.links import linked_comment
from bot.reply.receipt import is_receipt
from classifier.kinds import LABELS


def muted_by(context: IssueContext) -> Role | None:
    """Anyone can undo a mute of their own. Another's takes GitHub's word that one has write access."""
    if context.config.silence_label.lower() in map(str.lower, context.issue.labels):
        return Role.MAINTAINER
    role, undone_by = None, set()
    for comment, name, _ in _commands(context, "mute|unmute"):
        if name == "unmute":
            if context.maintainers.surely_wrote(comment):
                break
            undone_by.add(comment.user)
        elif comment.user not in undone_by:
            if context.maintainers.wrote(comment):
                return Role.MAINTAINER
            if context.is_reporter(comment.user):
                role = Role.REPORTER
    return role


def corrected_kind(context: IssueContext) -> tuple[str, Comment] | None:
    """The latest `/medic kind` of a maintainer."""
    for comment, _, arguments in _commands(context, "kind"):
        if (kind := kind_in(arguments)) in LABELS and context.maintainers.surely_wrote(comment):
            return kind, comment
    return None


def named_fix(context: IssueContext) -> Comment | None:
    """The comment that a maintainer's latest `/medic solved` names, or else the reporter's."""
    reporters: Comment | None = None
    for comment, _, arguments in _commands(context, "solved"):
        with suppress(UsageError):
            fix = fix_in(context, arguments)
            if context.maintainers.surely_wrote(comment):
                return fix
            if context.is_reporter(comment.user):
                reporters = reporters or fix
    return reporters


def is_withdrawn(context: IssueContext, command: Comment) -> bool:
    """Whether a maintainer's `/medic withdraw` has come after it."""
    later = (comment for comment, _, _ in _commands(context, "withdraw") if comment.id > command.id)
    return any(map(context.maintainers.surely_wrote, later))


def kind_in(arguments: str) -> str:
    return arguments.strip("`").lower().removeprefix("crash:")


def fix_in(context: IssueContext, arguments: str) -> Comment:
    fix = linked_comment(context, arguments)
    if not re.search(r"\w", re.sub(r"(?im)^[ \t]*(?:/medic|>).*", "", fix.body or "")):
        raise UsageError("That comment has no words of its own that could state a fix.")
    return fix


def _commands(context: IssueContext, names: str) -> Iterator[tuple[Comment, str, str]]:
    """With their names and arguments, the latest first. An answer that is no receipt is a refusal."""
    mention = re.compile(rf"/medic\s+(?:{names})\b", re.IGNORECASE)
    for comment in reversed(context.comments):
        if mention.search(comment.body or "") and not reason_in_author(comment):
            command = parse_command(comment.body or "")
            answer = context.own_comments().get(f"command-{comment.id}")
            is_refused = answer and not is_receipt(answer.body)
            if command and not command.is_cut and not is_refused and re.fullmatch(names, command.name):
                yield comment, command.name, command.arguments
