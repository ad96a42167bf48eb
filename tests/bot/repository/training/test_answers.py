"""Teaching from the command line, and where the answers go."""

import json

import pytest

from bot.answer import answer
from bot.demo.fake_github.tracker import User
from bot.repository.knowledge import RepositoryFiles, repository_knowledge
from knowledge.search.scope import Scope
from knowledge.threads import ThreadComment

ANSWER = "Raise `ledger.retries`:\n\n```sh\ntrain --retries 5\n```\n\nThen restart."


@pytest.fixture
def taught(project):
    project.add(1, project.report("network", 17))
    project.add(2, project.report("network", 2048))
    project.add(3, project.report("storage"))
    assert "That covers 1 past thread in" in project.run("answer", project.name, 1, ANSWER)
    return project


def lead(project, *options):
    arguments = "diagnose", "-", "--json", *(options or ("--repo", project.name))
    return json.loads(project.run(*arguments, input=project.report("network", 5)))["statements"][:1]


def sources(project):
    return [statement["source"] for statement in lead(project)]


def test_an_answer_leads_is_listed_and_can_be_withdrawn(taught):
    assert lead(taught) == [
        {"id": "answer/1", "source": "answer", "role": "step", "text": ANSWER, "chance": 1}
    ]
    assert lead(taught, "--repo", "other/trainer") != lead(taught)
    assert "train --retries 5" in taught.run("answers", taught.name)
    taught.run("answer", taught.name, 1, "--withdraw")
    assert "answer" not in sources(taught)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((9, "Do so."), "not in the archive"),
        ((1, " "), "no words"),
        ((1, "x" * 5000), "4,000"),
        ((1,), "give one"),
    ],
)
def test_bad_input_is_refused(taught, arguments, said):
    assert said in taught.run("answer", taught.name, *arguments, exit_code=2)


def test_a_pipe_gets_the_answer_without_its_hidden_line(taught):
    text = taught.run("diagnose", "-", "--repo", taught.name, input=taught.report("network"))
    assert f"```\n\n{ANSWER}\n\nGiven in" in text and "<!--" not in text


@pytest.mark.parametrize("body", [f"/medic answer {ANSWER}", f"{ANSWER}\n\n/medic solved"])
def test_a_linked_comment_is_taught_without_its_command(project, body):
    project.add(1, project.report("network"), comments=(ThreadComment(body, "ada", id=7),))
    project.run("answer", project.name, 1, f"https://github.com/{project.name}/issues/1#issuecomment-7")
    assert lead(project)[0]["text"] == ANSWER


def test_an_answer_goes_with_forget_and_comes_back_with_import(taught, tmp_path):
    (tmp_path / "threads").write_text(exported := taught.run("export"))
    taught.run("forget", f"{taught.name}#1")
    assert "answer" not in sources(taught) and "retries" not in taught.run("export")
    taught.run("import", tmp_path / "threads")
    assert (sources(taught), taught.run("export")) == (["answer"], exported)


def test_a_private_threads_answer_is_not_shown_in_public_and_follows_a_renaming(taught):
    def leads(scope):
        known = repository_knowledge(RepositoryFiles(), taught.archive, scope)
        return bool(answer("", taught.report("network"), known=known).advice.answer)

    assert not leads(Scope(taught.name))
    taught.archive.set_visibility(taught.name, private=False)
    assert leads(Scope(taught.name)) and not leads(Scope(taught.name, before="2024-06-01T00:00:00Z"))
    taught.archive.rename(taught.name, "example/renamed")
    assert leads(Scope("example/renamed")) and not leads(Scope(taught.name, private=True))


def test_an_answer_is_written_out_as_a_cause_that_works(taught, tmp_path):
    taught.run("answers", taught.name, "--causes", tmp_path / ".github/trainmedic")
    found = taught.run("diagnose", "-", "--json", "--project", tmp_path, input=taught.report("network"))
    assert json.loads(found)["checklist"] == ["Raise `ledger.retries`: `train --retries 5`", "Then restart."]


def test_only_a_fix_that_says_something_is_proposed_and_one_command_accepts_it(project):
    project.add(1, project.report("network"), "I solved it by setting `ledger.retries=5`.")
    project.add(2, project.report("network"))
    project.add(3, project.report("storage"), "I fixed it by using your clue, and it works now. Thanks!")
    project.add(4, project.report("storage"))
    assert project.archive.get(project.name, 3).resolution.confirmed
    assert "Found 1 proposed answer" in project.run("train")
    assert "answer" not in sources(project) and f"{project.name} 1 --accept" in project.run(
        "answers", project.name
    )
    project.run("answer", project.name, 1, "--accept")
    assert sources(project) == ["answer"] and "proposed" not in project.run("answers", project.name)


def test_the_server_corrects_its_comment_and_erases_a_preview(project, bot, crash, outcome_of, clock):
    outcome_of(crash)
    project.add(crash.number, crash.body)
    assert "will correct" in project.run("answer", project.name, crash.number, ANSWER)
    bot.finish(clock)
    assert ANSWER in crash.comments[0].body
    crash.repository.files[".github/trainmedic.toml"] = b'mode = "preview"'
    assert ANSWER in outcome_of(crash.repository.open_issue(crash.title, crash.body, User("other"))).reply
    project.run("answer", project.name, crash.number, "--withdraw")
    bot.finish(clock)
    assert "retries" not in crash.comments[0].body + str([one.outcome for one in bot.deliveries()])
