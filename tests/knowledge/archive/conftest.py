import pytest

from bot.settings import read_settings
from knowledge.database import open_database
from knowledge.learning.archive import LearningArchive
from knowledge.threads import Thread, ThreadComment


@pytest.fixture
def archive(new_storage):
    engine = open_database(read_settings(new_storage()).database_url)
    yield LearningArchive(engine)
    engine.dispose()


@pytest.fixture
def thread():
    """Makes a public thread, opened on its number's day of January 2024, with the reporter's comments."""

    def make(number, title, body="", *comments, repo="lab/trainer", **fields):
        url = f"https://github.com/{repo}/issues/{number}"
        posts = tuple(
            ThreadComment(
                text, "ada", id=index, created_at=f"2024-02-{index:02}T00:00:00Z", url=f"{url}#c{index}"
            )
            for index, text in enumerate(comments, 1)
        )
        usual = {"author": "ada", "created_at": f"2024-01-{min(number, 31):02}T00:00:00Z", "private": False}
        return Thread(url, repo, number, title, body, posts, **usual | fields)

    return make
