import pytest

from bot.github.account import Account
from bot.github.errors import NoAnswer
from bot.repository.config.file import PATH, ConfigError, RepositoryConfig, parse_config, read_config
from bot.settings import read_github_settings
from tests.rigs.fake_github.faults import Fault


@pytest.fixture
def read(github, repository):
    with Account(read_github_settings(github.settings())).connect(repository.full_name) as connection:
        yield lambda: read_config(connection, repository.full_name)


def test_the_file_is_read_and_none_is_needed(repository, read):
    assert read() == RepositoryConfig()
    repository.files[PATH] = '\ufeffalso_search = ["a/b.js"]\r\n[label_kinds]\r\n"显存" = "gpu-oom"'.encode()
    assert (read().also_search, read().label_kinds) == (("a/b.js",), {"显存": "gpu-oom"})


def test_a_file_that_cannot_be_read_is_not_taken_for_absent(github, read):
    github.faults.add(Fault("GET .*", 403, "Resource not accessible by integration"))
    with pytest.raises(ConfigError, match=r"needs read access to Contents.*403"):
        read()
    github.faults.add(Fault("GET .*", 502))
    with pytest.raises(NoAnswer):
        read()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\n\nalso_search = oops", "at line 3"),
        (b"\nalso_search = [", "at its end, line 2"),
        (b"\n# caf\xe9", "not UTF-8 text (at line 2)"),
        ("# 显存不足\n".encode() + b'footer = "caf\xe9"', "not UTF-8 text (at line 2)"),
        (b"also_serch = []", "also_serch is not a known key; did you mean also_search?"),
        (b'also_search = "a/b"', "also_search: Input should be a valid array"),
        (b'also_search = ["a/b", "a/.."]', "also_search[1]: 'a/..' is not a repository's name"),
        (
            b'label_kinds.oom = "gpu_oom"',
            "label_kinds.oom: 'gpu_oom' is not a kind of failure; the closest is 'gpu-oom'",
        ),
        (b'ignore_authors = ["@octocat"]', "ignore_authors[0]: '@octocat' is not a login"),
        (b"known_good.python = 3.10", "known_good.python: Input should be a valid string: put it in quotes"),
        (b'known_good.torch = ">=2.4 <2.9"', "known_good.torch: '>=2.4 <2.9' is neither a version"),
        (b'known_good."a b" = "1"', "known_good.a b: this is not a package's name"),
        (b'footer = "<!-- trainmedic:diagnosis -->"', "footer: it cannot hold an HTML comment"),
        (b'footer = "```sh\\nmake"', "footer: it leaves a block of code open"),
        (b"threshold = nan", "threshold: Input should be a finite number"),
        (b'[label_kinds]\nmode = "preview"', "label_kinds.mode: mode belongs at the top of the file"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
        (b"#" * 70_000, "larger than 64 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_told_by_line_or_key(data, message):
    with pytest.raises(ConfigError) as caught:
        parse_config(data)
    assert str(caught.value).startswith(PATH)
    assert message in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_an_editor_on_windows_saves_it(encoding):
    assert parse_config('footer = "Grüße 👩‍💻 ✅"\r\n'.encode(encoding)).footer == "Grüße 👩‍💻 ✅"


def test_a_label_cannot_stand_for_the_unknown_kind():
    with pytest.raises(ConfigError, match="'unknown' is not a kind"):
        parse_config(b'[label_kinds]\ntriage = "unknown"')
