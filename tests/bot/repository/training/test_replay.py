import json

from click.testing import CliRunner

from bot.cli import main
from bot.repository.config.file import PATH
from knowledge.threads import ThreadComment
from tests.bot.repository.project.test_checkout import git
from tests.bot.repository.project.tinytrain import write

OUT_OF_MEMORY = "```\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n```"


def replayed(project, *options):
    rows = map(json.loads, project.run("replay", project.name, "--json", *options).splitlines())
    return {row["number"]: row["diagnosis"] for row in rows}


def test_it_shows_each_answer_and_a_tally_and_writes_nothing(project, github):
    project.add(1, OUT_OF_MEMORY, "I solved it by setting `batch_size=2`.")
    project.add(2, OUT_OF_MEMORY, association="OWNER")
    project.correct({1: "gpu-oom"})
    said = project.run("replay", project.name)
    assert "Likely cause: the GPU ran out of memory" in said
    assert "The thread's own fix: I solved it by setting `batch_size=2`." in said
    assert "Silent: a maintainer's own issue." in said
    assert "answered 1, asked for more on 0 and kept quiet on 1" in said
    assert "Maintainers gave a kind to 1 of those answered, and 1 agree" in said
    assert {request.split()[0] for request in github.requests} == {"GET"}
    assert "has no model" in project.run("train", "--history")


def test_later_threads_comments_and_edits_are_hidden(project):
    fix = ThreadComment(
        "I solved it by setting `ledger.retries=5`.", "reporter", created_at="2024-01-01T00:02:30Z"
    )
    project.add(1, project.report("network"), comments=(fix,))
    project.fill([2, 4])
    project.add(2, f"{project.archive.get(project.name, 2).thread.body}\n{OUT_OF_MEMORY}")
    said = replayed(project)
    assert said[1]["similar"] == []
    assert said[2]["kind"] != "gpu-oom"
    assert [(hit["number"], hit["resolution"]) for hit in said[2]["similar"]] == [(1, None)]
    assert "ledger.retries=5" in said[4]["reply"]


def test_it_learns_only_from_earlier_issues_and_never_uses_the_running_model(trained):
    assert replayed(trained, "--issue", 102)[102]["kind"] != "network"
    assert replayed(trained, "--last", 1)[120]["kind"] == "network"


def test_a_clone_gives_each_issue_the_project_of_its_day(project, tmp_path):
    clone = write(tmp_path / "clone", {"setup.py": "setup(name='books')", "books/__init__.py": ""})
    git(clone, "init")
    for day, module in ((1, "early"), (3, "late")):
        git(clone, "rm", "-rq", "--ignore-unmatch", "books/early.py")
        git(write(clone, {f"books/{module}.py": "class Ledger: ..."}), "add", ".")
        git(clone, "commit", "-m", "Place the ledger", day=day)
    error = "```\nImportError: cannot import name 'Ledger' from 'books'\n```"
    for number, day in enumerate(("2024-12-01", "2025-01-02", "2025-01-04"), 1):
        project.add(number, error, created_at=f"{day}T00:00:00Z")
    said = replayed(project, "--project", clone, "--last", 2)
    assert "from books.early import Ledger" in said[2]["reply"]
    assert "from books.late import Ledger" in said[3]["reply"]
    arguments = ["replay", project.name, "--project", str(clone), "--issue", "1"]
    early = CliRunner().invoke(main, arguments, env=project.bot.environ)
    assert "no commit before issue 1" in early.stderr
    assert "import Ledger" not in early.stdout


def test_an_issue_that_is_not_stored_is_refused(project):
    project.fill([1])
    assert "issue 5 of example/trainer is not" in project.run(
        "replay", project.name, "--issue", 5, exit_code=2
    )


def test_it_leaves_alone_what_the_bot_would(project, repository):
    repository.files[PATH] = b'ignore_labels = ["Security"]\nignore_authors = ["Nightly"]'
    ways = [
        {},
        {"labels": ("security",)},
        {"labels": ("medic:mute",)},
        {"author": "nightly"},
        {"author": "ci[bot]"},
    ]
    for number, fields in enumerate(ways, 1):
        project.add(number, OUT_OF_MEMORY, **fields)
    rows = list(map(json.loads, project.run("replay", project.name, "--json").splitlines()))
    assert [row["action"] for row in rows] == ["reply"] + ["silent"] * 4
    assert "ignore_labels" in rows[1]["reason"]


def test_it_goes_by_the_repositorys_threshold(project, repository):
    project.add(1, OUT_OF_MEMORY)
    repository.files[PATH] = b"threshold = 1.0"
    assert replayed(project)[1]["action"] == "ask"
