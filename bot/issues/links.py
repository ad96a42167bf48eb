"""The comment that a command's link names. The link is only read, and never followed."""

import re

from bot.errors import UsageError
from bot.github.objects import Comment
from bot.issues.context import IssueContext
from bot.issues.invocation import COMMENT_LINK
from bot.reply.marker import purpose_of


def only_link(words: str) -> int | None:
    """The comment's id, where the words are no more than the link to it."""
    link = None if re.search(r"\s", words) else COMMENT_LINK.search(words)
    return link and int(link[1])


def linked_comment(context: IssueContext, arguments: str) -> Comment:
    """Raises UsageError unless it is a person's comment on this issue. Ids are unique across GitHub."""
    if not (link := COMMENT_LINK.search(arguments)):
        raise UsageError("Give the link to a comment: it is under **Copy link** in the comment's `···` menu.")
    comment = next((comment for comment in context.comments if comment.id == int(link[1])), None)
    if comment is None:
        raise UsageError("That comment is not on this issue. Say here what it says, and link that comment.")
    if purpose_of(comment.body) and comment.user and comment.user.id == context.own_id:
        raise UsageError("That comment is the bot's own. If it helped, give it a 👍.")
    return comment
