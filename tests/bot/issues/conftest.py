from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from bot.demo.fake_github.tracker import User
from bot.github.account import Account
from bot.issues.routing import Router
from bot.reply.marker import purpose_of


def traceback(error):
    frame = '  File "train.py", line 7, in <module>\n    step()'
    return f"```\nTraceback (most recent call last):\n{frame}\n{error}\n```\n"


@pytest.fixture
def logs(crash):
    return SimpleNamespace(
        of=traceback,
        memory=crash.body,
        module=traceback("ModuleNotFoundError: No module named 'einops'"),
        disk=traceback("OSError: [Errno 28] No space left on device"),
        device=traceback(
            "RuntimeError: Expected all tensors to be on the same device, "
            "but found at least two devices, cuda:0 and cpu!"
        ),
    )


@dataclass
class Talk:
    """People on one issue. Each deed is sent to the bot, seen through, and gives the stored outcome."""

    github: object
    issue: object
    clock: object
    next_bot: object
    maintainer = User("maintainer")

    def deliver(self, webhook):
        bot, self.last = self.next_bot(), webhook
        self.github.requests.clear()
        is_queued = bot.receive(webhook).json["status"] == "queued"
        return bot.finish(self.clock) if is_queued else bot.deliveries()[-1].outcome

    def open(self):
        return self.deliver(self.github.opened(self.issue))

    def edit(self, body):
        self.issue.edit(body)
        return self.deliver(
            self.github.webhook("issues", self.github.shapes.issue_event(self.issue, "edited"))
        )

    def say(self, text, user=None):
        self.said = self.issue.add_comment(user or self.issue.user, text)
        return self.deliver(self.github.commented(self.issue, self.said))

    def configure(self, text):
        self.issue.repository.files[".github/trainmedic.toml"] = text.encode()

    def link(self, comment):
        return self.github.shapes.comment(self.issue, comment)["html_url"]

    @property
    def own(self):
        return [c for c in self.issue.comments if c.user in self.github.api.tokens.values()]

    @property
    def purposes(self):
        return [purpose_of(comment.body).partition("-")[0] for comment in self.own]

    @property
    def writes(self):
        """Those of the last deed."""
        return [request for request in self.github.requests if not request.startswith("GET")]


@pytest.fixture
def talk_with(github, repository, crash, clock):
    repository.permissions["maintainer"] = "write"
    return lambda bot, issue=crash: Talk(github, issue, clock, lambda: bot)


@pytest.fixture
def talk(talk_with, bot):
    return talk_with(bot)


@pytest.fixture
def forgetful(talk_with, start_bot, github):
    """As in a workflow: each event finds an empty database, and the token may not read /user."""
    actions = github.api.tokens["workflow"] = User("github-actions[bot]", "Bot")

    class WorkflowAccount(Account):
        def own_id(self, _github):
            return actions.id

    def next_bot():
        bot = start_bot(TRAINMEDIC_GITHUB_TOKEN="workflow", TRAINMEDIC_HOURLY_CAPS="1")
        settings = replace(bot.settings, serverless=True)
        bot.worker._router = Router(settings, bot.engine, WorkflowAccount(settings.github))
        return bot

    talk = talk_with(None)
    talk.next_bot = next_bot
    return talk
