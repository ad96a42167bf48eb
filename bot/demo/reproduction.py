"""The demo's repro run: a bundled job on a real runner, on the branch that has the bug and on its fix."""

import re
import sys
from functools import partial
from pathlib import Path

from rich.console import Group, RenderableType
from rich.markdown import Markdown
from rich.panel import Panel
from rich.text import Text

from bot.demo.children import Child
from bot.demo.fake_github.github import FakeGitHub
from bot.demo.fake_github.tracker import Issue, Repository, User
from bot.demo.issue_files import open_issue
from bot.demo.local_server import LocalServer, ServerTrouble
from bot.repository.config.file import PATH
from bot.repro.comment import is_final

_PROJECT = Path(__file__).with_name("project")
_BUG, _FIX = b"[points[start + offset] for offset in range(size)]", b"points[start : start + size]"
# A terminal cannot unfold them.
_FOLDED = re.compile(r"<details>.*?</details>", re.DOTALL)


def reproduce(
    github: FakeGitHub, repository: Repository, server: LocalServer, home: Path, *, with_leak: bool
) -> RenderableType:
    """Have a maintainer ask for two runs, or three `with_leak`, and return what there is to show."""
    if sys.platform != "linux":
        return Text("A runner needs Linux, so the repro run is left out.")
    from bot.runner.config import RunnerConfig
    from bot.runner.self_test import run_self_test, why_not

    program = (_PROJECT / "train.txt").read_bytes()
    repository.files |= {"train.py": program, PATH: (_PROJECT / "profile.toml").read_bytes()}
    repository.files["long_run.py"] = (_PROJECT / "leak.txt").read_bytes()
    github.api.commits.push(repository, "heads/short-batch", {"train.py": program.replace(_BUG, _FIX)})
    maintainer = User("maintainer")
    repository.permissions[maintainer.login] = "write"
    crash = open_issue(repository, _PROJECT / "issue.txt")
    asks = [(crash, "/medic repro"), (crash, "/medic repro ref=main,short-batch")]
    if with_leak:
        asks.append((open_issue(repository, _PROJECT / "leak-issue.txt"), "/medic repro long-run"))
    shown: list[RenderableType] = []
    if problem := why_not(run_self_test(RunnerConfig(folder=home / "self-test"), ["true"])):
        shown.append(
            Text(f"Bubblewrap cannot be used here, so this bundled job runs with no isolation: {problem}")
        )
    token = server.add_runner("demo-runner", repository.full_name)
    arguments = ["runner", "--server", server.url, *(["--no-isolation"] if problem else [])]
    with Child(home, arguments, {"TRAINMEDIC_RUNNER_TOKEN": token}) as runner:

        def is_done(issue: Issue) -> bool:
            if runner.process.poll() is not None:
                raise ServerTrouble(f"the runner ended; it said: {runner.log.strip()[-300:]}")
            return is_final(issue.comments[-1].body)

        for issue, command in asks:
            asked = issue.add_comment(maintainer, command)
            server.deliver(github.commented(issue, asked))
            server.wait_until(partial(is_done, issue))
            answer = Markdown(_FOLDED.sub("", issue.comments[-1].body))
            shown.append(Text(f"#{issue.number} {issue.title}", style="bold"))
            shown.append(Text(f"A maintainer commented: {command}"))
            shown.append(Panel(answer, title="trainmedic ran it", title_align="left"))
    return Group(*shown)
