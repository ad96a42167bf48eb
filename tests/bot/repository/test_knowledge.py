"""Every entry point knows a repository alike."""

import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.demo.fake_github.tracker import User
from bot.repository.config.file import PATH
from tests.bot.conftest import OUT_OF_MEMORY
from tests.bot.repository.test_remote_files import CAUSE
from tests.bot.web.pages.conftest import Visitor, solved_thread

FILES = {
    PATH: b'cutoff = 0\nfooter = "Ask on the forum."\nalso_search = ["other/lib"]',
    ".github/trainmedic/own.yaml": CAUSE,
}
STALE_INDEX = "RuntimeError: shard index 12 is stale"


@pytest.fixture
def checkout(repository, store_threads, tmp_path):
    store_threads(
        solved_thread(1, "Unrelated", body="How do I cite this?"), solved_thread(1, repo="other/lib")
    )
    repository.files |= FILES
    for name, content in FILES.items():
        (path := tmp_path / "checkout" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return tmp_path / "checkout"


@pytest.mark.parametrize(("log", "advice"), [(STALE_INDEX, "make reindex"), (OUT_OF_MEMORY, "other/lib")])
def test_the_webhook_the_terminal_and_the_page_agree(bot, repository, checkout, outcome_of, log, advice):
    posted = outcome_of(repository.open_issue("Crash", log, User("newcomer"))).reply
    options = ["--json", "--title", "Crash", "--project", str(checkout), "--repo", repository.full_name]
    printed = CliRunner().invoke(main, ["diagnose", "-", *options], input=log, env=bot.environ).stdout
    page = Visitor(bot).sign_in().post("/diagnose", log=log, repo=repository.full_name).text
    assert json.loads(printed)["reply"] == posted.partition("\n\n<!--")[0]
    for text in (posted, page):
        assert advice in text and "Ask on the forum." in text
