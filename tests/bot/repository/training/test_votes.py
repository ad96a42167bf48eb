import pytest

from bot.answer import answer
from bot.repository.knowledge import RepositoryKnowledge
from bot.storage.ballots import Ballot, save_ballot
from knowledge.causes.base import load_knowledge
from knowledge.learning.lessons import Teacher, Vote
from knowledge.learning.versions import adapted

OUT_OF_MEMORY = "```\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n```"


@pytest.mark.parametrize(("voter", "learns"), [("maintainers_vote", True), ("reporters_vote", False)])
def test_only_maintainers_votes_can_teach_another_kind(project, voter, learns):
    for number, kind in project.fill(range(101, 121)).items():
        vote = {"up": 1, "reporter_id": number, voter: 1}
        save_ballot(project.bot.engine, Ballot(1, number, project.name, number, kind, "a", 0, None, **vote))
    project.run("train")
    knowledge = adapted(project.bot.engine, project.name, load_knowledge())
    assert (
        answer("Training fails", project.report("network"), (), RepositoryKnowledge(knowledge)).kind
        == "network"
    ) == learns


def label(project, body, vote, corrections=None):
    project.add(1, body)
    teacher = Teacher(load_knowledge(), corrections or {}, {}, votes={1: vote} if vote else {})
    lesson = teacher.lesson(project.archive.get(project.name, 1))
    return lesson.source, set(lesson.kinds)


def test_a_thumbs_down_keeps_the_answer_from_being_taught(project):
    assert label(project, OUT_OF_MEMORY, None) == ("rule", {"gpu-oom"})
    assert label(project, OUT_OF_MEMORY, Vote("gpu-oom", False, False)) == ("unlabelled", set())
    assert label(project, OUT_OF_MEMORY, Vote("shape", False, True)) == ("rule", {"gpu-oom"})


def test_a_reporters_thumbs_up_firms_up_the_base_models_answer(project):
    body = project.report("network")
    kind = answer("Training fails", body).kind
    assert label(project, body, None) == ("unlabelled", set())
    assert label(project, body, Vote(kind, True, False)) == ("later in the thread", {kind})


def test_a_correction_outweighs_any_vote(project):
    assert label(project, OUT_OF_MEMORY, Vote("gpu-oom", True, True), {1: "config"}) == (
        "correction",
        {"config"},
    )
