import sqlite3

from knowledge.database import open_database


def test_a_sqlite_connection_keeps_only_its_latest_statements_prepared(tmp_path):
    prepared = []
    with open_database(f"sqlite:///{tmp_path / 'test.db'}").connect() as connection:
        # SQLite asks the authorizer when it prepares a statement, and not when it runs one.
        connection.connection.set_authorizer(lambda action, *_: prepared.append(action) or sqlite3.SQLITE_OK)
        for number in [*range(50), 49, 0]:
            connection.exec_driver_sql(f"SELECT {number}").all()
    assert prepared.count(sqlite3.SQLITE_SELECT) == 51
