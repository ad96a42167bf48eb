from datetime import datetime, timedelta

import pytest

from bot.demo.fake_github.tracker import User, tick
from bot.jobs.polling.rounds import watch
from bot.storage.deliveries import Status


@pytest.fixture
def poll():
    """Go round once, and return the events that it brought, such as "issues.opened 1"."""

    def poll(bot):
        before = len(bot.deliveries())
        watch(bot.settings, bot.engine)
        brought = (delivery.arrival for delivery in bot.deliveries()[before:])
        return [f"{arrival.event} {arrival.issue_number or ''}".strip() for arrival in brought]

    return poll


@pytest.fixture
def work(clock):
    """See every queued delivery through."""

    def work(bot):
        for delivery in bot.deliveries():
            wait = 0 if delivery.outcome.status is Status.QUEUED else None
            while wait is not None:
                clock.skipped += wait
                bot.attempts += 1
                wait = bot.worker.run_attempt(delivery.id, bot.attempts).again_in

    return work


@pytest.fixture
def report(repository, crash):
    """Open another crash report."""
    return lambda place=repository: place.open_issue(crash.title, crash.body, User("reporter"))


@pytest.fixture
def write():
    """Add a comment. GitHub gives one that was never edited the same two times."""

    def write(issue, user, text):
        comment = issue.add_comment(user, text)
        comment.created_at = comment.updated_at
        return comment

    return write


@pytest.fixture
def let_pass(github):
    """Put GitHub's clock ahead of all that has been written."""

    def let_pass(**time):
        github.api.listing.clock = lambda: (datetime.fromisoformat(tick()) + timedelta(**time)).isoformat()

    return let_pass


@pytest.fixture
def restart(start_bot):
    def restart(bot, **settings):
        return start_bot(**bot.environ | settings)

    return restart
