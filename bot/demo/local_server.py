"""`trainmedic serve` as a child process on a free loopback port."""

import re
import subprocess
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self

from bot.demo.children import TRAINMEDIC, Child
from bot.demo.fake_github.github import Webhook
from bot.settings import read_settings
from bot.storage.deliveries import Delivery, Status, latest_deliveries
from bot.storage.runners import add_runner
from knowledge.database import open_database

_GIVE_UP_SECONDS = 120


class ServerTrouble(Exception):
    """The server has ended, or is not getting on."""


class LocalServer(Child):
    def __init__(self, home: Path, settings: Mapping[str, str], port: int = 0) -> None:
        super().__init__(home, ["serve", "--port", str(port)], settings)
        self.settings = read_settings(self._environ)
        self.engine = open_database(self.settings.database_url)
        self.url = ""

    def __enter__(self) -> Self:
        super().__enter__()
        try:
            self.wait_until(lambda: "listening on" in self.log)
        except BaseException:
            self.__exit__()
            raise
        self.url = re.findall(r"listening on (\S+)", self.log)[0]
        return self

    def __exit__(self, *_exception: object) -> None:
        self.engine.dispose()
        super().__exit__()

    def deliveries(self) -> list[Delivery]:
        with self.engine.connect() as connection:
            return latest_deliveries(connection, limit=1000)

    def add_runner(self, name: str, repository: str) -> str:
        """Return a new runner's token."""
        with self.engine.begin() as connection:
            return add_runner(connection, name, [repository])

    def deliver(self, webhook: Webhook) -> None:
        webhook.send(f"{self.url}/webhook").raise_for_status()

    def run(self, *arguments: str) -> None:
        """Run a command of trainmedic's with the server's settings."""
        command = [*TRAINMEDIC, *arguments]
        done = subprocess.run(
            command, env=self._environ, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        if done.returncode:
            raise ServerTrouble(f"trainmedic {arguments[0]} failed: {done.stderr.strip()[-300:]}")

    def finish(self) -> list[Delivery]:
        """Wait until no delivery is queued."""
        self.wait_until(lambda: all(d.outcome.status is not Status.QUEUED for d in self.deliveries()))
        return self.deliveries()

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _GIVE_UP_SECONDS
        while not condition():
            ended = self.process.poll() is not None
            if ended or time.monotonic() > deadline:
                last_line = self.log.strip().rpartition("\n")[2]
                raise ServerTrouble(
                    f"the server {'ended' if ended else 'is stuck'}; it last said: {last_line}"
                )
            time.sleep(0.05)
