"""What of a thread belongs to the report."""

import re

from bot.github.objects import Comment
from bot.issues.context import IssueContext
from bot.issues.invocation import parse_command
from bot.issues.triggers import is_courtesy
from classifier.report import Addition

_COMMAND_LINE = re.compile(r"^[ \t]*/medic\b.*", re.IGNORECASE | re.MULTILINE)


def follow_ups(context: IssueContext) -> list[Addition]:
    """What the reporter has added. A query or a list of parameters under a command describes no failure."""
    kept = []
    for comment in context.comments:
        command = context.is_reporter(comment.user) and parse_command(comment.body or "")
        if context.is_reporter(comment.user) and (not command or command.name == "diagnose"):
            text = text_of(context, comment)
            kept.append(comment.model_copy(update={"body": None if is_courtesy(text) else text}))
    return context.issue.additions(kept)


def text_of(context: IssueContext, comment: Comment) -> str:
    """Without commands and what it quotes of the bot, which must not take its own words for evidence."""
    own = {_bare(line) for said in context.own_comments().values() for line in (said.body or "").splitlines()}
    lines = _COMMAND_LINE.sub("", comment.body or "").split("\n")
    return "\n".join(line for line in lines if not (line.lstrip().startswith(">") and _bare(line) in own))


def _bare(line: str) -> str:
    """GitHub's "Quote reply" writes Markdown anew, with other bullets and marks."""
    return re.sub(r"\[[xX]\]|\]\(\S*\)|^[> ]*```text|[\W_]", "", line)
