"""What a command declares, and what it is given."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

from bot.github.errors import GitHubError, Postponed
from bot.github.objects import Comment, User
from bot.issues.invocation import Invocation
from bot.storage.posts import PostKey

if TYPE_CHECKING:
    from bot.issues.context import IssueContext

log = logging.getLogger(__name__)

NOT_IN_PREVIEW = "is not run in preview."


class Role(Enum):
    """Who may use a command. Each role takes in those below it."""

    ANYONE = "anyone"
    REPORTER = "the reporter, and people with write access"
    MAINTAINER = "people with write access"


class Refusal(Exception):
    """A well-formed command that is not carried out. It is answered with this message, in Markdown."""


@dataclass(frozen=True)
class Request:
    """One command, given in one comment."""

    context: "IssueContext"
    invocation: Invocation
    comment: Comment
    author: User

    @property
    def answer_key(self) -> PostKey:
        """Names the comment that answers this command, for a command that means to edit it later."""
        return self.context.key(f"command-{self.comment.id}")

    @property
    def is_exempt_from_caps(self) -> bool:
        """A flood must not lock the maintainers out."""
        return self.context.settings.hourly_caps and self.context.maintainers.surely_wrote(self.comment)

    def holds(self, role: Role) -> bool:
        if role is Role.ANYONE or (role is Role.REPORTER and self.context.is_reporter(self.author)):
            return True
        try:
            return self.context.maintainers.confirms(self.author)
        except Postponed:
            raise
        except GitHubError as error:
            log.warning("a command is refused, as its author's permission is unknown: %s", error)
            return False


@dataclass(frozen=True)
class Command:
    # As shown by `/medic help`: "/medic search QUERY".
    usage: str
    summary: str
    role: Role
    # Returns the answer in Markdown, or None to post nothing. After a kill or a redelivery it can be called
    # again for the same comment, so whatever it starts must be keyed on `request.comment.id`.
    run: Callable[[Request], str | None]
    # Only a command that changes nothing, or one that teaches, is run in preview.
    read_only: bool = False
    # In preview it changes what the bot knows, and nothing on GitHub.
    teaches: bool = False
    # Who may use it, for a command that asks for more than its role in some of its forms.
    who: str | None = None
