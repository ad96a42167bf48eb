import json

import pytest
from click.testing import CliRunner

from bot.cli import main


class Findings:
    def __init__(self, result):
        assert isinstance(result.exception, SystemExit | None), result.exception
        self.status, self.output = result.exit_code, result.output
        self.checks = [json.loads(line) for line in result.stdout.splitlines()]

    def said(self, outcome):
        return "\n".join(f"{c['name']}: {c['detail']}" for c in self.checks if c["outcome"] == outcome)


@pytest.fixture
def doctor():
    return lambda *parts, **env: Findings(CliRunner().invoke(main, ["doctor", "--json", *parts], env=env))
