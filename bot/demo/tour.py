"""Opening the demo's issues, and showing what came back."""

from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console, Group, RenderableType
from rich.markdown import Markdown
from rich.panel import Panel
from rich.text import Text

from bot.demo.fake_github.github import FakeGitHub
from bot.demo.fake_github.issue_pages import issue_pages
from bot.demo.fake_github.tracker import Issue, Repository
from bot.demo.issue_files import ISSUES, open_issue
from bot.demo.local_server import LocalServer, ServerTrouble
from bot.demo.past import add_past_threads
from bot.demo.reproduction import reproduce
from bot.demo.showroom import DOOR, fill_pages, sign_in_door
from bot.storage.deliveries import Outcome, Status
from bot.storage.sign_ins import new_link


def run_demo(console: Console, port: int | None = None) -> None:
    """With a port, it fills the web pages and serves them there until it is stopped."""
    with FakeGitHub() as github, TemporaryDirectory(prefix="trainmedic-demo-") as home:
        repository = github.add_repository("example/trainer")
        console.print(f"The fake GitHub is at {github.shapes.origin}. Starting the server...")
        own = {"TRAINMEDIC_REPOS": "example", "TRAINMEDIC_SIGN_IN_URL": github.shapes.origin + DOOR}
        server = LocalServer(Path(home), github.settings() | own, port or 0)
        github.add_pages(issue_pages(github.api.repositories))
        github.add_pages(sign_in_door(server))
        with server:
            if port is not None:
                add_past_threads(repository)
                server.run("sync", repository.full_name)
            _answer_issues(console, github, repository, server)
            console.print(
                reproduce(github, repository, server, Path(home, "runner"), with_leak=port is not None)
            )
            if port is None:
                console.print("Next, see the web pages: trainmedic demo --serve")
                console.print("Or try a log of your own: trainmedic diagnose train.log")
                return
            console.print("Filling the pages...")
            fill_pages(github, repository, server)
            console.print("The pages are up until Ctrl-C. This link signs one browser in:")
            console.print(server.url + new_link(server.engine), soft_wrap=True)
            server.process.wait()
            raise ServerTrouble("the server has ended")


def _answer_issues(console: Console, github: FakeGitHub, repository: Repository, server: LocalServer) -> None:
    issues = [open_issue(repository, file) for file in ISSUES]
    for issue in issues:
        server.deliver(github.opened(issue))
    console.print(f"Opened {len(issues)} issues, and sent their webhooks to {server.url}.")
    outcomes = {delivery.arrival.issue_number: delivery.outcome for delivery in server.finish()}
    for issue in issues:
        if (outcome := outcomes[issue.number]).status is Status.FAILED:
            raise ServerTrouble(f"issue {issue.number} was not answered: {outcome.reason}")
        console.print()
        console.print(Text(f"#{issue.number} {issue.title}", style="bold"))
        console.print(_comments(issue, outcome))
    answered = sum(bool(issue.comments) for issue in issues)
    console.print(f"\n{answered} of {len(issues)} issues got a comment.\n")


def _comments(issue: Issue, outcome: Outcome) -> RenderableType:
    if not issue.comments:
        return Text(f"No comment: {outcome.reason}.")
    return Group(
        *(Panel(Markdown(c.body), title="trainmedic commented", title_align="left") for c in issue.comments)
    )
