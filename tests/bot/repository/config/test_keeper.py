import pytest

from bot.github.account import Account
from bot.github.errors import NoAnswer
from bot.github.objects import Repository
from bot.repository.config.file import PATH, RepositoryConfig
from bot.repository.config.keeper import CurrentConfig, current_config, remembered_config
from bot.storage.configs import ConfigState, config_problems, save_config_state
from tests.rigs.fake_github.faults import Fault


@pytest.fixture
def read(bot, repository):
    """Commit a file, or None to delete it, and ask for the config."""

    def read(data):
        repository.files = {} if data is None else {PATH: data}
        with Account(bot.settings.github).connect(repository.full_name) as github:
            return current_config(
                bot.engine, github, Repository(id=repository.id, full_name=repository.full_name)
            )

    return read


def problems(bot):
    with bot.engine.connect() as connection:
        return [(state.repository, state.problem) for state in config_problems(connection)]


def test_a_broken_file_keeps_the_last_good_one_and_is_listed_until_it_is_mended(bot, repository, read):
    assert read(b"threshold = 0.9") == CurrentConfig(RepositoryConfig(threshold=0.9))
    repository.rename("example/renamed")
    broken = read(b"threshold = 0.2\nfoter = 'x'")
    assert broken.config == RepositoryConfig(threshold=0.9)
    assert "did you mean footer? (the last good file stays in force)" in broken.warning
    assert problems(bot) == [("example/renamed", broken.warning)]
    assert remembered_config(bot.engine, repository.id) == broken
    assert read(b"threshold = 0.2") == CurrentConfig(RepositoryConfig(threshold=0.2))
    assert problems(bot) == []


def test_a_deleted_file_is_forgotten(read):
    read(b"threshold = 0.9")
    assert read(None) == CurrentConfig(RepositoryConfig())
    assert read(b"oops").config == RepositoryConfig()


@pytest.mark.parametrize(
    ("data", "mode"),
    [
        (b'mode = "preview"\nfoter = "x"', "preview"),
        (b'footer = "x\nmode = "preview"', "preview"),
        (b'mode = "preview', "preview"),
        (b'mode = "previw"', "preview"),
        (b'mdoe = "preview"', "preview"),
        (b"mode: preview", "preview"),
        (b'# caf\xe9\nmode = "preview"', "preview"),
        (bytes(range(256)), "preview"),
        ('mode = "preview'.encode("utf-16"), "preview"),
        (b'[label_kinds]\nmode = "preview"', "preview"),
        (b'[repro]\nruns_per_day = 3\nmode = "preview"', "preview"),
        (b'ignore_labels = "security"', "preview"),
        (b'ignore_lables = ["security"]', "preview"),
        (b'mode = "live"  # or "preview"\nfoter = "x', "live"),
        (b'# mode = "preview"\nalso_search = 3', "live"),
        (b'"\\u0000" = 1', "live"),
    ],
)
def test_a_first_file_that_is_broken_posts_only_if_nothing_in_it_was_meant_to_prevent_that(read, data, mode):
    found = read(data)
    assert (found.config.mode, "nothing is posted" in found.warning) == (mode, mode == "preview")
    assert found.warning.isprintable()


@pytest.mark.parametrize("mistake", [b"threshold = 7", b"threshold = ["])
def test_the_sound_keys_of_a_first_file_apply(read, mistake):
    assert read(b'ignore_labels = ["rfc"]\n' + mistake).config == RepositoryConfig(ignore_labels=("rfc",))


def test_a_broken_file_can_stop_the_posting_and_cannot_start_it(read):
    read(b'mode = "live"')
    assert read(b"mode = [").config.mode == "live"
    assert read(b'mode = "preview"\noops').config.mode == "preview"
    read(b'mode = "preview"')
    assert read(b'mode = "live"\noops').config.mode == "preview"


def test_without_access_to_contents_the_bot_goes_on_with_what_it_knows(github, read):
    forbidden = "GET .*/contents/.*", 403, "Resource not accessible by integration"
    github.faults.add(Fault(*forbidden))
    found = read(b"threshold = 0.9")
    assert found.config == RepositoryConfig(mode="preview")
    assert "needs read access to Contents" in found.warning and "cannot be read" in found.preview_reason
    read(b"threshold = 0.9")
    github.faults.add(Fault(*forbidden))
    assert read(b"").config == RepositoryConfig(threshold=0.9)
    read(b'mode = "preview"')
    github.faults.add(Fault(*forbidden))
    assert read(b"").config.mode == "preview"


def test_a_passing_failure_is_raised_and_changes_nothing(bot, github, repository, read):
    good = read(b'mode = "preview"')
    github.faults.add(Fault("GET .*/contents/.*", 502))
    with pytest.raises(NoAnswer):
        read(b"")
    assert remembered_config(bot.engine, repository.id) == good


def test_a_file_that_was_good_for_an_earlier_version_still_counts(bot):
    save_config_state(bot.engine, ConfigState(5, "a/b", good_text='mode = "preview"\nretired_key = 1'))
    assert remembered_config(bot.engine, 5).config == RepositoryConfig(mode="preview")
