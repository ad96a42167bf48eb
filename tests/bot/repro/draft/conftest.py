from dataclasses import dataclass
from textwrap import dedent

import pytest

from bot.repository.config.file import parse_config
from bot.repository.config.profile import Profile
from bot.repository.knowledge import release_index
from bot.repro.draft import draft_profile


@dataclass(frozen=True)
class Draft:
    text: str
    profile: Profile

    @property
    def command(self):
        """With each parameter at its default."""
        defaults = {name: parameter.default for name, parameter in self.profile.parameters.items()}
        return " ".join(self.profile.arguments(defaults, with_script=False))


@pytest.fixture
def draft(tmp_path):
    def of(files, script=None, gpus=0):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(dedent(text))
        text = draft_profile(tmp_path, "train", script, gpus, release_index())
        return Draft(text, parse_config(text.encode()).repro.profiles["train"])

    return of
