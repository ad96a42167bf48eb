"""A command of trainmedic's as a child process."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

TRAINMEDIC = (sys.executable, "-P", "-m", "bot")


class Child:
    """Runs inside a `with` block, with the given settings and none of the user's."""

    def __init__(self, home: Path, arguments: Sequence[str], settings: Mapping[str, str]) -> None:
        home.mkdir(parents=True, exist_ok=True)
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("TRAINMEDIC_")}
        self._environ = {**inherited, **settings, "TRAINMEDIC_HOME": str(home), "no_proxy": "127.0.0.1"}
        self._arguments = arguments
        self._log = home / f"{arguments[0]}.log"
        self.output = home / f"{arguments[0]}.out"

    def __enter__(self) -> Self:
        with self._log.open("wb") as log, self.output.open("wb") as output:
            self.process = subprocess.Popen(
                [*TRAINMEDIC, *self._arguments],
                env=self._environ,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=log,
            )
        return self

    def __exit__(self, *_exception: object) -> None:
        """Give it time to clean up, and kill it if that is not enough."""
        self.process.terminate()
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")
