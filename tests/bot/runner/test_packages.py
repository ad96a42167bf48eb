import pytest

from tests.rigs.releases import serving_registry, source_archive

SHOW = "import tinylib; print('tinylib', tinylib.VERSION)"
EXECUTORS = ["none", pytest.param("bubblewrap", marks=pytest.mark.system)]


@pytest.fixture
def registry(bench):
    with serving_registry() as registry:
        bench.settings["package_index"] = registry.url
        for version in ("1.0.0", "1.10.0", "1.2.0", "2.0.0rc1"):
            registry.publish("tinylib", version, {"tinylib/__init__.py": f"VERSION = '{version}'"})
        yield registry


def versions(result):
    return {package.name: package.version for package in result.installed}


@pytest.mark.parametrize("bench", EXECUTORS, indirect=True)
def test_a_pin_is_installed_once_and_the_releases_are_listed_in_order(bench, registry):
    first = bench.run(SHOW, packages={"pins": {"tinylib": "1.2.0"}, "releases_of": ["tinylib"]})
    assert (first.passed, first.log.strip()) == (True, "tinylib 1.2.0")
    assert first.releases == {"tinylib": ("1.0.0", "1.2.0", "1.10.0")}
    assert [package.modules for package in first.installed if package.name == "tinylib"] == [("tinylib",)]
    assert versions(bench.run(SHOW, packages={"pins": {"tinylib": "1.2.0"}}))["tinylib"] == "1.2.0"
    assert registry.fetched == ["tinylib-1.2.0-py3-none-any.whl"]


@pytest.mark.system
@pytest.mark.parametrize("bench", ["bubblewrap"], indirect=True)
def test_a_job_with_a_pin_has_no_network(bench, registry):
    program = f"import urllib.request; urllib.request.urlopen('{registry.url}/tinylib/', timeout=60)"
    result = bench.run(program, packages={"pins": {"tinylib": "1.2.0"}})
    assert (result.status, result.exit.code) == ("finished", 1)
    assert "Connection refused" in result.log


def test_a_release_without_a_wheel_is_neither_fetched_nor_built(bench, registry):
    registry.upload("tinylib", "tinylib-1.5.0.tar.gz", source_archive("tinylib", "1.5.0", {"setup.py": ""}))
    result = bench.run(SHOW, packages={"pins": {"tinylib": "1.5.0"}})
    assert (result.status, registry.fetched) == ("not_installed", [])
    assert result.reason == "pip could not install tinylib==1.5.0 from wheels"


@pytest.mark.parametrize("bench", EXECUTORS, indirect=True)
def test_a_pin_replaces_what_the_set_up_step_installed_and_keeps_the_rest(bench, registry):
    for version in ("1.0", "2.0"):
        registry.publish("tinydep", version, {"tinydep.py": f"VERSION = '{version}'"})
    registry.publish("tinylib", "3.0", {"tinylib/__init__.py": "VERSION = '3.0'"}, ["tinydep"])
    install = ["pip", "--isolated", "install", "--no-index", "-f", "."]
    for name in ("tinydep-1.0-py3-none-any.whl", "tinylib-1.0.0-py3-none-any.whl"):
        (bench.source / name).write_bytes(registry.files[name][1])
    result = bench.run(
        f"{SHOW}; import tinydep; print(tinydep.VERSION)",
        setup={"commands": [[*install, "tinydep", "tinylib"]]},
        packages={"pins": {"tinylib": "3.0"}},
    )
    assert result.log.split() == ["tinylib", "3.0", "1.0"]
    assert (versions(result)["tinylib"], versions(result)["tinydep"]) == ("3.0", "1.0")


def test_a_pin_that_the_source_hides_does_not_count_as_installed(bench, registry):
    bench.write("tinylib/__init__.py", "VERSION = 'own'")
    result = bench.run(SHOW, packages={"pins": {"tinylib": "1.2.0"}})
    assert result.status == "not_installed"
    assert "would not load tinylib==1.2.0" in result.reason


def test_a_package_that_the_index_lacks_is_named(bench, registry):
    result = bench.run(SHOW, packages={"releases_of": ["otherlib"]})
    assert result.status == "setup_failed"
    assert "lists no release of otherlib" in result.reason


def test_without_an_index_a_pin_is_refused_but_the_versions_are_told(bench):
    assert "no `package_index`" in bench.run("pass", packages={"pins": {"tinylib": "1.0"}}).reason
    assert versions(bench.run("pass", packages={}))["pytest"] == pytest.__version__


@pytest.mark.parametrize(
    "pins", [{"tinylib": ">=1"}, {"tinylib": "1.0 --pre"}, {"-r": "1.0"}, {"tinylib @ file:///x": "1.0"}]
)
def test_a_pin_is_a_name_and_an_exact_version(bench, pins):
    with pytest.raises(ValueError, match="should match pattern"):
        bench.run("pass", packages={"pins": pins})
