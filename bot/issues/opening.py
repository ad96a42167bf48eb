"""Reading an event's issue as it is now."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import sqlalchemy as sa

from bot.github.account import Account
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.extras import Extras
from bot.github.objects import Issue, IssueEvent
from bot.issues.context import IssueContext, is_newer
from bot.settings import Settings
from bot.storage.deliveries import Delivery
from bot.storage.posts import posts_on


class OutOfReach(Exception):
    """The issue is moved, deleted or locked, as the message says. That is no failure."""


@contextmanager
def open_issue(
    settings: Settings, engine: sa.Engine, account: Account, event: IssueEvent, delivery: Delivery
) -> Iterator[IssueContext]:
    """Raises OutOfReach, also for what the block finds out."""
    # A new issue can be late to show, so a 404 to a read is not the last word: the write will tell.
    is_new, extras = delivery.arrival.event == "issues.opened", Extras(delivery.failures)
    try:
        with account.connect(event.repository.full_name, event.installation) as github:
            read = partial(_read, github, settings, event)
            announced = event.issue, event.repository.full_name
            issue, name = (
                extras.read_if_there("the issue's current text", read, announced) if is_new else read()
            )
            if delivery.arrival.event == "issues.edited" and is_newer(event.issue, issue):
                issue = event.issue
            try:
                comments = github.comments(name, issue.number)
            except Refused as error:
                # A write that may have gone through is never repeated blindly.
                posts = posts_on(engine, event.repository.id, issue.number).values()
                if error.status != 404 or not is_new or any(post.unconfirmed_writes for post in posts):
                    raise
                comments = []
            repository = event.repository.model_copy(update={"full_name": name})
            yield IssueContext(
                settings, engine, github, account, delivery, event, extras, repository, issue, comments
            )
    except Refused as error:
        if error.status in (404, 410) and "/issues/" in str(error):
            raise OutOfReach(f"the issue was deleted, or the bot cannot see it ({error})") from None
        if error.status == 403 and "locked" in error.said:
            raise OutOfReach("the issue is locked") from None
        raise


def _read(github: GitHub, settings: Settings, event: IssueEvent) -> tuple[Issue, str]:
    """The issue, and its repository's present name."""
    issue = github.issue(event.repository.full_name, event.issue.number)
    repository = issue.repository or event.repository.full_name
    # When only the repository's name has changed, the issue keeps its id.
    moved = repository.lower() != event.repository.full_name.lower() and issue.id != event.issue.id
    if moved or not settings.serves(repository):
        raise OutOfReach(f"the issue has moved to {repository}")
    return issue, repository
