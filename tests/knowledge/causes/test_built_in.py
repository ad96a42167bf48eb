import pickle
from pathlib import Path

import pytest

from classifier.reading import read_report
from knowledge.causes import built_in, parsing

CAUSE = "- {id: stuck, kind: hang, title: %s, signatures: ['gears are stuck'], steps: [Oil them.]}"


@pytest.fixture
def sources(tmp_path, monkeypatch):
    """A package with one cause."""
    (folder := tmp_path / "causes").mkdir()
    (folder / "hang.yaml").write_text(CAUSE % "first")
    (folder / "cause.py").write_text("# first")
    monkeypatch.setattr(built_in, "_FOLDERS", (folder,))
    monkeypatch.setattr(
        built_in, "built_in_files", lambda: {p.name: p.read_text() for p in folder.glob("*.yaml")}
    )
    monkeypatch.setattr(built_in, "user_cache_path", lambda name: tmp_path / "cache" / name)
    return folder


@pytest.fixture
def start(sources, monkeypatch):
    """The titles of the causes that a new process would match, and whether it would parse their files."""
    read_files = parsing.read_files

    def start():
        calls = []
        monkeypatch.setattr(parsing, "read_files", lambda *a, **k: calls.append(a) or read_files(*a, **k))
        _, rules = built_in.built_in_causes.__wrapped__()
        hits = rules.match(read_report("", "RuntimeError: the gears are stuck"))
        return sorted(hit.rule.title for hit in hits), bool(calls)

    return start


def test_the_files_are_parsed_at_the_first_start_alone(start):
    assert [start(), start()] == [(["first"], True), (["first"], False)]


@pytest.mark.parametrize(
    ("name", "text", "titles"),
    [
        ("hang.yaml", CAUSE % "other", ["other"]),
        ("more.yaml", CAUSE.replace("id: stuck", "id: more") % "more", ["first", "more"]),
        ("cause.py", "# other", ["first"]),
    ],
)
def test_a_change_to_the_data_or_the_code_is_seen_at_the_next_start(start, sources, name, text, titles):
    start()
    (sources / name).write_text(text)
    assert [start(), start()] == [(titles, True), (titles, False)]


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data.replace(b"first", b"worst")])
def test_a_damaged_cache_is_replaced(start, damage):
    start()
    file = built_in._cache_file()
    file.write_bytes(damage(file.read_bytes()))
    assert [start(), start()] == [(["first"], True), (["first"], False)]


def test_a_cache_that_holds_anything_but_causes_is_not_loaded(start):
    start()
    data = pickle.dumps(Path("elsewhere"))
    built_in._cache_file().write_bytes(built_in._digest(built_in._sources_digest() + data) + b"\n" + data)
    assert start() == (["first"], True)


def test_a_cache_folder_that_cannot_be_written_is_done_without(start, tmp_path):
    (tmp_path / "cache").touch()
    assert [start(), start()] == [(["first"], True)] * 2


def test_with_no_home_nothing_is_written_into_the_working_directory(start, sources, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(built_in, "user_cache_path", lambda name: Path("~/.cache", name))
    assert start() == (["first"], True)
    assert list(tmp_path.iterdir()) == [sources]
