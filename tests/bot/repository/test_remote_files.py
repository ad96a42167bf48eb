import pytest

from bot.demo.fake_github.tracker import User
from bot.repository.remote_files import MOST_BYTES, MOST_FILES
from tests.rigs.fake_github.faults import Fault

CAUSE = b"""
- id: stale-shard-index
  kind: data
  title: the shard index is older than the shards
  explanation: The index is not rebuilt by itself.
  signatures:
    - 'shard index \\d+ is stale'
  steps:
    - Run `make reindex`.
  examples:
    match:
      - 'RuntimeError: shard index 3 is stale'
    no_match:
      - 'RuntimeError: shard index 3 is fine'
"""


@pytest.fixture
def stale_index(repository):
    repository.files[".github/trainmedic/shards.yaml"] = CAUSE
    log = 'Traceback (most recent call last):\n  File "train.py", line 9, in <module>\n    next(loader)\n'
    return repository.open_issue(
        "Training crashes", f"{log}RuntimeError: shard index 12 is stale", User("reporter")
    )


def test_a_repositorys_own_cause_answers(stale_index, outcome_of):
    outcome = outcome_of(stale_index)
    assert "make reindex" in stale_index.comments[0].body
    assert outcome.warnings == ()


def test_no_folder_is_no_trouble(crash, outcome_of):
    assert outcome_of(crash).warnings == ()


def test_other_files_are_not_fetched(github, repository, crash, outcome_of):
    repository.files = {".github/trainmedic/notes.md": b"", ".github/trainmedic/old.yaml/a.yaml": b""}
    outcome_of(crash)
    assert sum("/contents/" in request and ".toml" not in request for request in github.requests) == 1


@pytest.mark.parametrize(
    "content",
    [b"- id: [", b"- id: only", b"\x89PNG\x01\x02", b"#" * (MOST_BYTES + 1)],
    ids=lambda c: repr(c[:10]),
)
def test_an_unusable_file_is_reported_and_the_others_still_count(
    repository, stale_index, outcome_of, caplog, content
):
    repository.files[".github/trainmedic/broken.yaml"] = content
    outcome = outcome_of(stale_index)
    [warning] = outcome.warnings
    assert "broken.yaml" in warning
    assert warning in caplog.text
    assert "make reindex" in outcome.reply


@pytest.mark.parametrize("path", ["trainmedic", "shards.yaml"])
def test_a_403_is_reported_and_the_built_in_causes_answer(github, repository, crash, outcome_of, path):
    repository.files[".github/trainmedic/shards.yaml"] = CAUSE
    github.faults.add(Fault(f"GET .*/{path}", 403, "Resource not accessible by integration"))
    outcome = outcome_of(crash)
    assert (outcome.status, outcome.kind) == ("posted", "gpu-oom")
    assert "403 Resource not accessible" in outcome.warnings[0]


def test_a_502_does_not_lead_to_an_answer_without_the_files(github, stale_index, outcome_of):
    github.faults.add(Fault("GET .*/shards.yaml"))
    assert "make reindex" in outcome_of(stale_index).reply


def test_the_number_of_files_is_capped(github, repository, crash, outcome_of):
    repository.files = {f".github/trainmedic/{n:02}.yaml": b"\xff" for n in range(MOST_FILES + 5)}
    assert "only the first 20 are read" in outcome_of(crash).warnings[0]
    assert sum(request.endswith(".yaml") for request in github.requests) == MOST_FILES
