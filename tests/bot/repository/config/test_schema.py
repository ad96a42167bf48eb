import json
import re
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from bot.repository.config.file import ConfigError, RepositoryConfig, parse_config
from bot.repository.config.schema import config_schema

ROOT = Path(__file__).parents[4]
PUBLISHED = (ROOT / "docs/trainmedic.schema.json").read_text()
MANUAL = (ROOT / "docs/reference.md").read_text().partition("## The repository's config")[2].split("\n## ")[0]
EXAMPLES = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
PROFILE = '[repro.profiles.train]\ncommand = ["python", "train.py"]\n'

GOOD = [
    "",
    "threshold = 1",
    'ignore_authors = ["renovate[bot]", "a_b"]',
    'ignore_labels = ["显存", "good first issue", "x"]',
    'known_good = {torch = ">=2.4, <2.9", python = "3.11", "flash-attn" = "==2.*", cuda = "v12.1"}',
    'footer = "<b>Ask</b> in\\n```\\n#help\\n```"',
    PROFILE + 'environment = "cuda"\nmounts = ["/data", {path = "/m", link = "m"}]\nwarm_up = "1m"',
    PROFILE + 'image = "python:3"\nlimits = {time = "10m", silence = 90, memory = "8GiB", shm = 2000000}',
    PROFILE + 'variables.N = "{{n}}"\nparameters.n = {type = "choice", choices = [1, 2], default = 1}',
    (ROOT / "bot/demo/project/profile.toml").read_text(),
]
BAD = [
    'mode = "quiet"',
    "moed = 1",
    "threshold = 70",
    "threshold = true",
    'threshold = "0.5"',
    'kind_labels = "yes"',
    "kind_labels = 1",
    'ignore_labels = "wontfix"',
    'ignore_labels = [" wontfix"]',
    f"ignore_labels = {['a'] * 101}",
    'ignore_authors = ["@octocat"]',
    'silence_label = ""',
    f'ours_label = "{"x" * 51}"',
    'footer = "<!-- trainmedic:diagnosis -->"',
    'footer = "a\\u0000"',
    f'footer = "{"x" * 501}"',
    "replies_per_hour = 0",
    "replies_per_hour = true",
    'replies_per_author_per_hour = "5"',
    'known_good.torch = ""',
    'known_good.torch = "latest"',
    'known_good.torch = "^2.4"',
    "known_good.torch = 2.4",
    'known_good."a b" = "1"',
    'also_search = ["a/.."]',
    'label_kinds.oom = "gpu_oom"',
    "[repro.profiles.train]",
    PROFILE + 'limits.memory = "lots"',
    PROFILE + 'variables."a b" = "1"',
]


def parses(text):
    try:
        parse_config(text.encode())
    except ConfigError:
        return False
    return True


def test_the_published_schema_is_that_of_the_model():
    assert config_schema() == PUBLISHED, "run: trainmedic config schema > docs/trainmedic.schema.json"
    Draft202012Validator.check_schema(json.loads(PUBLISHED))


@pytest.mark.parametrize("text", GOOD + EXAMPLES + BAD, ids=lambda text: text[-40:])
def test_the_schema_and_the_parser_agree(text):
    fits = Draft202012Validator(json.loads(PUBLISHED)).is_valid(tomllib.loads(text))
    assert fits == parses(text) == (text not in BAD)


def test_the_manual_lists_and_shows_every_key():
    keys = set(RepositoryConfig.model_fields)
    assert set(re.findall(r"^\| `(\w+)` \|", MANUAL, re.MULTILINE)) == keys
    assert {key for example in EXAMPLES for key in tomllib.loads(example)} == keys
