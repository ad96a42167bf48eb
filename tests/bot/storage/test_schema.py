import pytest

from bot.errors import InputError
from bot.settings import read_settings
from bot.storage.schema import prepare_database


@pytest.fixture
def settings(tmp_path):
    return read_settings({"TRAINMEDIC_HOME": str(tmp_path / "new home")})


def test_a_new_database_is_private_and_in_wal_mode(settings):
    with prepare_database(settings).connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    assert settings.home.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(
    ("revision", "words"), [("future", "newer trainmedic"), ("0012", "open it once with 28621c7 first")]
)
def test_a_database_from_a_version_out_of_reach_is_refused(new_storage, revision, words):
    settings = read_settings(new_storage())
    with prepare_database(settings).begin() as connection:
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{revision}'")
    with pytest.raises(InputError, match=words):
        prepare_database(settings)


def test_a_current_database_opens_while_another_process_writes_to_it(settings):
    with prepare_database(settings).begin() as writer:
        writer.exec_driver_sql("BEGIN IMMEDIATE")
        with prepare_database(settings).connect() as reader:
            assert reader.exec_driver_sql("SELECT count(*) FROM deliveries").scalar() == 0


def test_a_file_that_is_no_database_gets_a_plain_message(settings):
    settings.home.mkdir()
    (settings.home / "trainmedic.db").write_text("not a database\n" * 100)
    with pytest.raises(InputError, match="file is not a database"):
        prepare_database(settings)


def test_a_folder_and_a_database_that_all_could_read_are_made_private(settings):
    engine = prepare_database(settings)
    with engine.connect() as connection:
        connection.exec_driver_sql("SELECT * FROM deliveries")
        paths = [settings.home, *settings.home.iterdir()]
        assert [path.stat().st_mode & 0o077 for path in paths] == [0] * 4
        for path in paths:
            path.chmod(path.stat().st_mode | 0o055)
        prepare_database(settings).dispose()
        assert [path.stat().st_mode & 0o077 for path in paths] == [0] * 4


def test_a_shared_folder_stays_shared_and_the_database_in_it_is_private(settings):
    settings.home.mkdir()
    settings.home.chmod(0o1777)
    prepare_database(settings).dispose()
    modes = [path.stat().st_mode & 0o7777 for path in (settings.home, settings.home / "trainmedic.db")]
    assert modes == [0o1777, 0o600]
