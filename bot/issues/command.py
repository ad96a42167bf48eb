"""What a command declares, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

import sqlalchemy as sa

from bot.github.client import GitHub
from bot.github.objects import Comment, Installation, Issue, Repository, User
from bot.issues.invocation import Invocation
from bot.settings import Settings
from bot.storage.posts import PostKey

if TYPE_CHECKING:
    from bot.issues.context import Visit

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

    invocation: Invocation
    author: User
    comment: Comment
    # The issue as it stood when the command was given.
    issue_then: Issue
    # The issue, all its comments and its repository, as they are now.
    issue: Issue
    comments: tuple[Comment, ...]
    repository: Repository
    installation: Installation | None
    # Names the comment that answers this command, for a command that means to edit it later.
    answer_key: PostKey
    github: GitHub
    engine: sa.Engine
    settings: Settings
    # The turn that the command is handled in, with the repository's config.
    visit: "Visit"

    @property
    def is_exempt_from_caps(self) -> bool:
        """A flood must not lock the maintainers out."""
        return self.settings.hourly_caps and self.visit.maintainers.surely_wrote(self.comment)


@dataclass(frozen=True)
class Command:
    # As shown by `/medic help`: "/medic search QUERY".
    usage: str
    summary: str
    role: Role
    # Returns the answer in Markdown, or None to post nothing. After a kill or a redelivery it can be called
    # again for the same comment, so whatever it starts must be keyed on `request.comment.id`.
    run: Callable[[Request], str | None]
    # Only a command that changes nothing there is run in preview.
    read_only: bool = False
    # Who may use it, for a command that asks for more than its role in some of its forms.
    who: str | None = None
