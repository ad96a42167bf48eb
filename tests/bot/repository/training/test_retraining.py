from dbos import DBOSClient, DBOSPortableJSONSerializer

from bot.demo.local_server import LocalServer
from bot.repository.training import retrain
from bot.storage.queue import APPLICATION
from knowledge.learning.tables import models


def test_the_server_keeps_a_schedule_and_replaces_a_model_that_was_set_aside(trained):
    bot = trained.bot
    with bot.engine.begin() as connection:
        connection.execute(models.update().values(base="before an upgrade"))
    with LocalServer(bot.settings.home, bot.environ) as server:
        server.wait_until(lambda: "training for example/trainer: a new model runs" in server.log)
        client = DBOSClient(
            system_database_engine=bot.engine,
            application_name=APPLICATION,
            serializer=DBOSPortableJSONSerializer(),
        )
        assert client.get_schedule("retrain")["schedule"] == "17 3 * * *"
    assert "model 2" in trained.run("train", "--history")


def test_a_rollback_pauses_nightly_training_until_a_maintainer_trains(trained):
    def tonight():
        return retrain(trained.bot.settings, trained.archive, trained.name)

    trained.run("train", "--rollback")
    assert tonight().startswith("paused")
    trained.run("train")
    trained.correct(trained.fill([121]))
    assert tonight() == "a new model runs"


def test_a_broken_config_skips_the_night_and_keeps_the_model(trained, repository):
    repository.files[".github/trainmedic.toml"] = b"label_kinds = ["
    assert "not valid TOML" in retrain(trained.bot.settings, trained.archive, trained.name)
    assert "running" in trained.run("train", "--history")
