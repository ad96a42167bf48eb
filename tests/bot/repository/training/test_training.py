import io
import json
from dataclasses import replace

import numpy as np
import pytest
import sqlalchemy as sa

from bot.answer import answer
from bot.demo.fake_github.tracker import User
from bot.repository.knowledge import RepositoryKnowledge
from knowledge.causes.base import load_knowledge
from knowledge.learning.lessons import Teacher
from knowledge.learning.tables import corrections, models
from knowledge.learning.versions import Versions, adapted

OUT_OF_MEMORY = "```\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n```"


def kind_of(project, body, knowledge=None, name=None):
    knowledge = adapted(project.bot.engine, name or project.name, knowledge or load_knowledge())
    return answer("Training fails", body, (), RepositoryKnowledge(knowledge)).kind


def test_the_server_answers_with_what_corrections_taught(project, repository, outcome_of):
    def answered():
        return outcome_of(repository.open_issue("Help", project.report("network", 99), User("newcomer"))).kind

    assert answered() != "network"
    project.correct(project.fill(range(101, 121)))
    said = project.run("train")
    assert "Tried on the newest 6 that were labelled by maintainers:" in said
    assert answered() == "network"


def test_other_errors_and_other_repositories_keep_their_answers(trained):
    assert kind_of(trained, trained.report("storage")) == "storage"
    assert kind_of(trained, OUT_OF_MEMORY) == "gpu-oom"
    assert kind_of(trained, trained.report("storage"), name="example/other") != "storage"


@pytest.mark.parametrize("from_checkout", [False, True])
def test_mapped_issue_labels_teach_too(project, repository, tmp_path, from_checkout):
    config = b'[label_kinds]\n"Area: Ledger" = "network"\n'
    if from_checkout:
        (tmp_path / ".github").mkdir()
        (tmp_path / ".github/trainmedic.toml").write_bytes(config)
    else:
        repository.files[".github/trainmedic.toml"] = config
    project.fill(range(2, 26, 2), labels=("area: ledger", "bug"))
    said = project.run("train", *(["--project", tmp_path] if from_checkout else []))
    assert "12 threads (issue label 12)" in said
    assert kind_of(project, project.report("network")) == "network"


def test_corrections_overrule_a_rule_that_labels_many_more_threads(project):
    for number in range(1, 41):
        project.add(number, OUT_OF_MEMORY)
    project.correct(dict.fromkeys(range(4, 41, 4), "config"))
    project.run("train")
    assert kind_of(project, OUT_OF_MEMORY) == "config"


def test_a_thread_is_learned_as_filed_and_labelled_by_what_it_later_showed(project):
    project.add(1, "My training crashes after a while with an error.", OUT_OF_MEMORY)
    project.add(2, "My training crashes after a while with an error.")
    unedited = Teacher(load_knowledge(), {}, {}).lesson(project.archive.get(project.name, 2))
    project.add(2, f"My training crashes after a while with an error.\n{OUT_OF_MEMORY}")
    for stored in project.archive.threads(project.name):
        lesson = Teacher(load_knowledge(), {}, {}).lesson(stored)
        assert (lesson.source, lesson.kinds) == ("later in the thread", {"gpu-oom"})
        assert lesson.counts.buckets.tolist() == unedited.counts.buckets.tolist()


def test_a_model_that_does_worse_on_the_newest_threads_does_not_run(trained):
    trained.correct(dict.fromkeys(range(101, 115), "hang"))
    assert "Nothing changes: it does worse than the running model." in trained.run("train")
    assert kind_of(trained, trained.report("network")) == "network"


def test_too_few_labels_or_nothing_new_change_nothing(project):
    project.correct(project.fill(range(1, 10)))
    assert "fewer than 10 threads have a label" in project.run("train")
    project.correct(project.fill([10]))
    assert "now runs" in project.run("train")
    assert "nothing is new" in project.run("train")


def test_rollback_steps_back_through_the_models_to_the_base(trained):
    trained.correct(trained.fill(range(121, 125)))
    trained.run("train")
    assert "Rolled back model 2. Model 1 now answers" in trained.run("train", "--rollback")
    states = [line.split("  ")[3].strip() for line in trained.run("train", "--history").splitlines()[1:]]
    assert states == ["rolled back", "running"]
    assert "The base model now answers" in trained.run("train", "--rollback")
    assert kind_of(trained, trained.report("network")) != "network"
    assert "no model of its own" in trained.run("train", "--rollback", exit_code=2)


def test_a_model_is_stored_as_plain_arrays(trained):
    with trained.bot.engine.connect() as connection:
        row = connection.execute(sa.select(models)).one()
    arrays = dict(np.load(io.BytesIO(row.arrays), allow_pickle=False))
    assert (row.format, arrays["weights"].dtype) == (1, np.int8)


def test_a_model_is_set_aside_when_the_base_is_replaced(trained):
    base = load_knowledge()
    blend = replace(base.model.blend, bias=base.model.blend.bias + 0.01)
    upgraded = replace(base, model=replace(base.model, blend=blend))
    assert Versions(trained.bot.engine, trained.name, upgraded).current().state == "set aside"
    assert kind_of(trained, trained.report("network"), upgraded) != "network"


@pytest.mark.parametrize("damage", [{"format": 99}, {"base": "older"}, {"arrays": b"PK\x03\x04 cut short"}])
def test_an_unusable_model_leaves_the_base_to_answer_until_the_next_training(trained, damage):
    with trained.bot.engine.begin() as connection:
        connection.execute(models.update().values(damage))
    assert kind_of(trained, trained.report("network")) != "network"
    assert "now runs" in trained.run("train")
    assert kind_of(trained, trained.report("network")) == "network"


def test_what_was_learned_follows_a_renaming_and_goes_with_forget(trained):
    trained.archive.rename(trained.name, "example/Renamed")
    assert kind_of(trained, trained.report("network"), name="example/renamed") == "network"
    trained.run("forget", "example/renamed#101")
    assert trained.run("correct", "example/renamed").splitlines()[0] == "102,network"
    trained.run("forget", "example/renamed")
    with trained.bot.engine.connect() as connection:
        assert [connection.execute(sa.select(table)).all() for table in (corrections, models)] == [[], []]


def test_an_empty_archive_or_a_broken_config_is_refused(project, repository):
    assert "no threads are stored" in project.run("train", exit_code=2)
    project.fill([1])
    assert "no threads of example/other" in project.run("train", "example/other", exit_code=2)
    repository.files[".github/trainmedic.toml"] = b'[label_kinds]\noom = "gpu-om"\n'
    assert "the closest is 'gpu-oom'" in project.run("train", exit_code=2)


def test_diagnose_uses_the_model_of_the_repository_that_it_is_given(trained):
    def kind(*options):
        return json.loads(
            trained.run("diagnose", "-", "--json", *options, input=trained.report("network", 99))
        )["kind"]

    assert kind("--repo", trained.name) == "network" != kind()
