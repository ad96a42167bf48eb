import pkgutil
from importlib import import_module

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import bot.storage
from bot.errors import InputError
from bot.settings import read_settings
from bot.storage.schema import prepare_database
from bot.storage.tables import metadata
from knowledge.archive.tables import FULL_TEXT
from knowledge.archive.tables import metadata as archive_metadata
from knowledge.learning.tables import metadata as learning_metadata


def is_portable(name, _type, _parents):
    return not (name or "").startswith(FULL_TEXT)


@pytest.fixture
def settings(tmp_path):
    return read_settings({"TRAINMEDIC_HOME": str(tmp_path / "new home")})


@pytest.fixture
def engine(dialect, request, tmp_path):
    """A database that the migrations alone have made, without the job queue's tables."""
    url = request.getfixturevalue("postgresql").new_database() if dialect == "postgresql" else ""
    settings = read_settings({"TRAINMEDIC_HOME": str(tmp_path), "TRAINMEDIC_DATABASE_URL": url})
    engine = prepare_database(settings)
    yield engine
    engine.dispose()


def test_the_migrations_build_the_tables_that_the_code_uses(engine):
    for module in pkgutil.iter_modules(bot.storage.__path__, "bot.storage."):
        import_module(module.name)
    with engine.connect() as connection:
        assert (
            compare_metadata(
                MigrationContext.configure(connection, opts={"include_name": is_portable}),
                [metadata, archive_metadata, learning_metadata],
            )
            == []
        )


def test_a_new_database_is_private_and_in_wal_mode(settings):
    with prepare_database(settings).connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    assert settings.home.stat().st_mode & 0o777 == 0o700


def test_a_database_from_a_newer_version_is_refused(new_storage):
    settings = read_settings(new_storage())
    with prepare_database(settings).begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(InputError, match="newer trainmedic"):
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
