"""The past of the demo's tracker, so that the pages have something to search and to count."""

from pathlib import Path

import yaml

from bot.demo.fake_github.tracker import Repository, User

_TRACEBACK = 'Traceback (most recent call last):\n  File "train.py", line 88, in <module>\n    fit()\n'


def add_past_threads(repository: Repository) -> None:
    threads = yaml.safe_load(Path(__file__).with_name("past.yaml").read_text(encoding="utf-8"))
    maintainer = User("maintainer")
    for day, thread in sorted(((day, t) for t in threads for day in t["dates"]), key=lambda pair: pair[0]):
        reporter = User(f"reporter-{len(repository.issues) + 1}")
        body = f"Training crashes with this error.\n\n```\n{_TRACEBACK}{thread['error']}\n```"
        issue = repository.open_issue(thread["title"], body, reporter)
        if fix := thread.get("fix"):
            issue.add_comment(maintainer, fix).association = "OWNER"
            issue.add_comment(reporter, "Thanks, that fixed it.")
            issue.state = "closed"
        for hour, comment in enumerate(issue.comments, 10):
            comment.created_at = comment.updated_at = f"{day}T{hour}:00:00Z"
        issue.created_at, issue.updated_at = f"{day}T09:00:00Z", f"{day}T12:00:00Z"
