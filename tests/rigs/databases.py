"""Fixtures that give a test a database of its own, and run the test once on each kind of database."""

import shutil
from pathlib import Path

import pytest

_TESTS = Path(__file__).parents[1]
# Elsewhere the database is incidental, and SQLite will do.
_ON_BOTH = [
    "knowledge",
    "bot/github/test_extras.py",
    "bot/issues",
    "bot/jobs",
    "bot/repository/sync",
    "bot/repository/test_remote_files.py",
    "bot/repository/votes",
    "bot/repro/test_leases.py",
    "bot/storage",
    "bot/web/pages/maintainer",
    "bot/web/test_search.py",
    "bot/web/test_status.py",
    "bot/web/test_webhook.py",
]
assert all((_TESTS / path).exists() for path in _ON_BOTH)


def pytest_generate_tests(metafunc):
    on_both = any(metafunc.definition.path.is_relative_to(_TESTS / path) for path in _ON_BOTH)
    chosen = any("dialect" in mark.args[0] for mark in metafunc.definition.iter_markers("parametrize"))
    if on_both and not chosen and "dialect" in metafunc.fixturenames:
        metafunc.parametrize("dialect", ["sqlite", pytest.param("postgresql", marks=pytest.mark.system)])


@pytest.fixture
def dialect():
    """Which database the test is on. `parametrize("dialect", ["sqlite"])` keeps a test to one."""
    return "sqlite"


@pytest.fixture(scope="session")
def postgresql():
    """The cluster that the tests share. A test that stops the server makes a `Cluster` of its own."""
    from tests.rigs.postgresql import Cluster

    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """A data folder whose SQLite file has every table."""
    home = tmp_path_factory.mktemp("empty")
    _make_tables({"TRAINMEDIC_HOME": str(home)})
    return home


@pytest.fixture(scope="session")
def postgresql_template(postgresql, tmp_path_factory):
    url = postgresql.new_database()
    _make_tables({"TRAINMEDIC_HOME": str(tmp_path_factory.mktemp("empty")), "TRAINMEDIC_DATABASE_URL": url})
    return url


@pytest.fixture
def new_storage(dialect, request, tmp_path):
    """Makes a data folder and a database with every table, and gives the variables that name them."""
    made = []

    def make():
        home = tmp_path / f"home-{len(made)}"
        made.append({"TRAINMEDIC_HOME": str(home)})
        if dialect == "sqlite":
            shutil.copytree(request.getfixturevalue("empty_database"), home)
        else:
            home.mkdir(mode=0o700)
            made[-1]["TRAINMEDIC_DATABASE_URL"] = cluster.new_database(template)
        return made[-1]

    if dialect == "postgresql":
        cluster, template = map(request.getfixturevalue, ["postgresql", "postgresql_template"])
    yield make
    if dialect == "postgresql":
        for environ in made:
            cluster.drop_database(environ["TRAINMEDIC_DATABASE_URL"])


def _make_tables(environ):
    from dbos import DBOS

    from bot.settings import read_settings
    from bot.storage.schema import prepare_database

    settings = read_settings(environ)
    prepare_database(settings).dispose()
    DBOS.migrate(settings.database_url)
