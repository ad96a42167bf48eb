import pytest

from bot.errors import InputError
from bot.runner.admission import fit_to_machine
from bot.runner.config import load_config
from bot.runner.errors import RefusedError
from bot.runner.protocol import GIB, MIB, Limits


@pytest.mark.parametrize(
    ("settings", "job", "reason"),
    [
        ({}, {"mounts": [{"path": "/"}]}, "not inside one of the runner's `mounts`"),
        ({}, {"variables": {"LD_PRELOAD": "x.so"}}, "not among the runner's `variables`"),
        ({"variables": ["*"]}, {"variables": {"CUDA_VISIBLE_DEVICES": "0,1"}}, "set by the runner"),
        ({"scripts": False}, {"script": "print()"}, "takes no scripts"),
        ({}, {"setup": {"commands": [["make"]], "network": True}}, "setup_network = false"),
        ({}, {"setup": {"commands": [["make"]], "seconds": 4000}}, "4000 seconds of set-up"),
        ({}, {"environment": "nightly"}, "no environment called nightly; it has default"),
        ({}, {"image": "debian:12"}, "names an image"),
        (
            {"executor": "docker", "images": ["pytorch/*"]},
            {"image": "debian:12"},
            "not among the runner's `images`",
        ),
        ({"limits": {"memory": "1GiB"}}, {"limits": {"memory_bytes": 2 * GIB}}, "2.0GiB of memory, and this"),
        ({}, {"limits": {"seconds": 7200}}, "7200 seconds, and this runner allows 3600"),
        ({"gpus": []}, {"gpus": 1}, "asks for 1 GPUs, and this runner has 0"),
        ({"executor": "slurm"}, {"gpus": 1}, "allows 0"),
        ({}, {"limits": {"shm_bytes": MIB}}, "cannot enforce a limit on shm"),
    ],
)
def test_what_the_owner_did_not_allow_runs_nothing(bench, tmp_path, settings, job, reason):
    bench.settings |= settings
    result = bench.run(["touch", str(tmp_path / "ran")], **job)
    assert result.status == "refused"
    assert reason in result.reason
    assert not (tmp_path / "ran").exists()


def test_a_mount_cannot_follow_a_link_or_a_similar_name_out_of_the_list(bench, tmp_path):
    for name in ("data", "data-private"):
        (tmp_path / name).mkdir()
    (tmp_path / "data/link").symlink_to(tmp_path / "data-private")
    bench.settings["mounts"] = [tmp_path / "data"]
    statuses = [
        bench.run(["true"], mounts=[{"path": str(tmp_path / name)}]).status
        for name in ("data", "data/link", "data-private")
    ]
    assert statuses == ["finished", "refused", "refused"]


def test_a_mount_cannot_be_named_by_a_link_from_outside_the_list(bench, tmp_path):
    (tmp_path / "data").mkdir()
    for name in ("listed", "unlisted"):
        (tmp_path / name).symlink_to(tmp_path / "data")
    bench.settings["mounts"] = [tmp_path / "listed"]
    statuses = [
        bench.run(["true"], mounts=[{"path": str(tmp_path / name)}]).status
        for name in ("listed", "data", "unlisted")
    ]
    assert statuses == ["finished", "finished", "refused"]


def test_a_listed_folder_that_holds_the_token_is_refused(bench, tmp_path):
    (home := tmp_path / "home").mkdir()
    bench.settings |= {"mounts": [home], "token_file": home / "token"}
    assert "own folder or token" in bench.run(["true"], mounts=[{"path": str(home)}]).reason


def test_a_limit_is_refused_where_it_cannot_hold_and_a_default_is_only_set_where_it_can():
    with pytest.raises(RefusedError, match="cannot enforce a limit on memory"):
        fit_to_machine(Limits(memory_bytes=64 * MIB), {"processes"})
    assert fit_to_machine(Limits(), {"processes"}) == Limits(processes=4096)


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('executor = "none"', "pass --no-isolation"),
        ('mounts = ["/"]', "may not be given /"),
        ('mounts = ["data"]', "mounts.0: must be an absolute path"),
        ("[limits]\nmemroy = 1", "limits.memroy: not a known setting"),
        ("labels = [", "not valid TOML"),
    ],
)
def test_a_mistake_in_the_config_is_named(tmp_path, toml, message):
    (tmp_path / "runner.toml").write_text(toml)
    with pytest.raises(InputError, match=message):
        load_config(tmp_path / "runner.toml")


def test_a_config_that_is_not_unicode_is_refused_by_name(tmp_path):
    (tmp_path / "runner.toml").write_bytes(b'name = "caf\xe9"')
    with pytest.raises(InputError, match=r"runner\.toml is not valid TOML"):
        load_config(tmp_path / "runner.toml")
