import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.jobs.schedules import periodic_jobs
from bot.settings import read_home, read_settings
from tests.rigs.releases import serving_registry, source_archive

HAS, LACKS = {"kiln/__init__.py": "def fire(): ..."}, {"kiln/__init__.py": ""}
REPORT = "Traceback (most recent call last):\nImportError: cannot import name 'fire' from 'kiln'"


@pytest.fixture
def registry(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with serving_registry() as registry:
        monkeypatch.setenv("PIP_INDEX_URL", registry.url)
        yield registry


def run(*arguments, **options):
    return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)


def test_an_added_package_is_shown_and_answers_reports_with_no_further_download(registry):
    registry.publish("kiln", "1.0", HAS)
    registry.publish("kiln", "2.0", LACKS)
    done = run("releases", "update", "Kiln")
    assert done.stdout == "kiln: added 1.0, 2.0\n" and "reading 2.0 (2 of 2)" in done.stderr
    assert run("releases", "show", "kiln.fire").stdout.split("\n")[1:3] == [
        "  there      1.0",
        "  absent     2.0",
    ]
    assert "kiln: 2 releases, from 1.0 to 2.0 (2026-01-01)" in run("releases", "show").stdout
    assert '"kiln<2.0"' in json.loads(run("diagnose", "-", "--json", input=REPORT).stdout)["reply"]
    assert len(registry.fetched) == 2


def test_one_file_is_read_for_each_series_and_for_each_stretch_of_a_long_one(registry):
    days = {"0.1": "2016", "1.0.0": "2024", "1.0.1": "2024", "1.0.2": "2025", "1.1rc1": "2025", "1.1": "2025"}
    for version, year in days.items():
        registry.publish("kiln", version, HAS, day=f"{year}-01-01", tag="cp311-cp311-win_amd64")
        registry.publish("kiln", version, HAS, day=f"{year}-01-01", tag="cp311-cp311-macosx_11_0_arm64")
    run("releases", "update", "kiln")
    assert registry.fetched == [
        f"kiln-{v}-cp311-cp311-macosx_11_0_arm64.whl" for v in ("1.0.1", "1.0.2", "1.1")
    ]


def test_a_later_update_reads_only_what_is_new_and_puts_it_in_order(registry):
    registry.publish("kiln", "1.0", HAS)
    registry.publish("kiln", "2.0", LACKS)
    run("releases", "update", "kiln")
    assert run("releases", "update", "kiln").stdout == "kiln: up to date\n"
    registry.publish("kiln", "1.1", HAS)
    assert run("releases", "update", "kiln").stdout == "kiln: added 1.1\n"
    assert "there      1.0 to 1.1\n  absent     2.0" in run("releases", "show", "fire").stdout
    assert len(registry.fetched) == 3


def test_a_failed_update_keeps_what_it_has_read_and_holds_up_no_other_library(registry):
    for version in ("1.0", "2.0"):
        registry.publish("kiln", version, HAS)
    registry.publish("tiles", "1.0", {"tiles.py": ""})
    registry.refused.add("kiln-2.0-py3-none-any.whl")
    done = run("releases", "update", "kiln", "tiles")
    assert done.exit_code == 2 and "cannot download kiln-2.0" in done.stderr and "tiles: added" in done.stdout
    registry.refused.clear()
    assert run("releases", "update", "kiln").stdout == "kiln: added 2.0\n"


def test_a_download_that_was_cut_short_is_fetched_again(registry, tmp_path):
    registry.publish("kiln", "1.0", HAS)
    (tmp_path / "trainmedic/releases").mkdir(parents=True)
    (tmp_path / "trainmedic/releases/kiln-1.0-py3-none-any.whl").write_bytes(b"PK")
    assert run("releases", "update", "kiln").stdout == "kiln: added 1.0\n"


def test_a_source_archive_is_read_and_not_built(registry, tmp_path):
    files = {"setup.py": f"open({str(tmp_path / 'ran')!r}, 'w')", "src/kiln/__init__.py": "def fire(): ..."}
    registry.upload("kiln", "kiln-1.0.tar.gz", source_archive("kiln", "1.0", files))
    run("releases", "update", "kiln")
    assert "there      1.0" in run("releases", "show", "kiln.fire").stdout
    assert not (tmp_path / "ran").exists()


def test_a_damaged_file_of_the_index_is_written_anew(registry):
    registry.publish("kiln", "1.0", HAS)
    run("releases", "update", "kiln")
    (read_home() / "releases/kiln.zip").write_bytes(b"PK")
    assert run("diagnose", "-", input=REPORT).exit_code == 0
    assert run("releases", "update", "kiln").stdout == "kiln: added 1.0\n"


def test_the_index_of_pips_configuration_is_used(registry, monkeypatch, tmp_path):
    registry.publish("kiln", "1.0", HAS)
    (tmp_path / "pip.conf").write_text(f"[global]\nindex-url = {registry.url}\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.delenv("PIP_INDEX_URL")
    monkeypatch.setattr("unearth.finder.PackageFinder.add_index_url", only(registry.url))
    assert run("releases", "update", "kiln").stdout == "kiln: added 1.0\n"


def only(allowed):
    from unearth import PackageFinder

    add = PackageFinder.add_index_url
    return lambda finder, url: add(finder, url) if url == allowed else pytest.fail(f"{url} would be asked")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["update", "kiln"], "no release of kiln"),
        (["update", "../kiln"], "give a package's name alone"),
        (["update", "tiles"], "cannot read tiles-1.0-py3-none-any.whl"),
        (["show", "numpy.no_such_name"], "no release in the index is known to have"),
        (["show", "a b"], "no release in the index is known to have"),
    ],
)
def test_a_mistake_is_named(registry, arguments, said):
    registry.upload("tiles", "tiles-1.0-py3-none-any.whl", b"not a zip")
    done = run("releases", *arguments)
    assert done.exit_code == 2 and said in done.stderr


def test_the_server_updates_weekly_only_when_switched_on(registry):
    def job(**variables):
        settings = read_settings(
            {"TRAINMEDIC_HOME": str(read_home()), "TRAINMEDIC_RETRAIN": "0", **variables}
        )
        return settings, [one for one in periodic_jobs(settings, None) if one.name == "releases"]

    assert job()[1] == []
    registry.publish("kiln", "1.0", HAS)
    run("releases", "update", "kiln")
    registry.publish("kiln", "2.0", LACKS)
    settings, (weekly,) = job(TRAINMEDIC_UPDATE_RELEASES="1")
    with pytest.raises(RuntimeError, match="not updated: accelerate"):
        weekly.work(settings, None)
    assert not weekly.at_start and "absent     2.0" in run("releases", "show", "kiln.fire").stdout
