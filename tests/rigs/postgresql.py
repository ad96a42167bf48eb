"""A private PostgreSQL cluster on loopback, for tests and benchmarks."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import sqlalchemy as sa


class Cluster:
    """Runs inside a `with` block, and leaves nothing behind. Only a `durable` one waits for the disk."""

    def __init__(self, durable=False):
        # Debian keeps the server's programs off the PATH.
        folders = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
        initdb = shutil.which("initdb", path=os.pathsep.join(folders))
        assert initdb, "this needs PostgreSQL (Debian: postgresql)"
        self._programs = Path(initdb).parent
        # The server refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._durable = durable
        self._numbers = itertools.count()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="postgresql-"))
        try:
            if self._user:
                shutil.chown(self._folder, self._user)
            self._run("initdb", "--auth=trust", "--username=tester", "-E", "UTF8", "--locale=C", "--no-sync")
            with socket.create_server(("127.0.0.1", 0)) as probe:
                self.port = probe.getsockname()[1]
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_exception):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        """Start the server, on the same port and with the same data as before a `stop`."""
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -c fsync={self._durable}"
        self._run("pg_ctl", "start", "-w", "-l", self._folder / "log", "-o", options)

    def stop(self):
        """Stop the server as a crash would."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def new_database(self, template=None):
        """The URL of a new database: an empty one, or a copy of one to which nobody is connected."""
        name = f"database_{next(self._numbers)}"
        source = sa.make_url(template).database if template else "template0"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {source}")
        return self._url(name)

    def drop_database(self, url):
        self._execute(f"DROP DATABASE {sa.make_url(url).database} WITH (FORCE)")

    def _url(self, name):
        return f"postgresql://tester@127.0.0.1:{self.port}/{name}"

    def _execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL, check=True)
