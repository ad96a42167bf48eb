import re

import pytest

from bot.storage.sign_ins import new_link
from knowledge.archive.archive import Archive
from knowledge.threads import Thread, ThreadComment
from tests.bot.conftest import OUT_OF_MEMORY


class Visitor:
    """A browser without scripts."""

    def __init__(self, bot):
        self.bot = bot
        self.client = bot.web.application.test_client()

    def sign_in(self):
        assert self.client.get(new_link(self.bot.engine)).status_code == 302
        return self

    def get(self, path, **query):
        return self.client.get(path, query_string=query or None)

    def post(self, path, **form):
        token = re.search(r'name="csrf_token" value="([^"]+)"', self.get("/diagnose").text)[1]
        return self.client.post(path, data={"csrf_token": token, **form})


@pytest.fixture
def maintainer(bot):
    return Visitor(bot).sign_in()


@pytest.fixture
def stranger(start_bot):
    """At a server whose operator has opened the public pages."""
    return Visitor(start_bot(TRAINMEDIC_PUBLIC_PAGES="1"))


def solved_thread(number, title="Out of memory in backward", repo="example/trainer", **fields):
    comments = (
        ThreadComment(
            "Set `batch_size` to 4 to fix the memory error.", "keeper", "OWNER", "2025-01-02T00:00:00Z"
        ),
        ThreadComment("Thanks, that fixed it!", "reporter", created_at="2025-01-03T00:00:00Z"),
    )
    defaults = {
        "url": f"https://github.com/{repo}/issues/{number}",
        "body": OUT_OF_MEMORY,
        "comments": comments,
    }
    defaults |= {
        "author": "reporter",
        "state": "closed",
        "created_at": "2025-01-01T00:00:00Z",
        "private": False,
    }
    return Thread(repo=repo, number=number, title=title, **defaults | fields)


def store(bot, *threads):
    Archive(bot.engine).save(threads)
