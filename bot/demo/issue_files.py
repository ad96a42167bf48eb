"""The demo's issues. Each file is a title, a blank line and a body."""

from pathlib import Path

from bot.demo.fake_github.tracker import Issue, Repository, User

ISSUES = sorted(Path(__file__).with_name("issues").glob("*.txt"))


def open_issue(repository: Repository, file: Path) -> Issue:
    title, _, body = file.read_text(encoding="utf-8").partition("\n\n")
    return repository.open_issue(title, body, User("reporter"))
