"""What Docker is asked to do, seen by a stand-in for its command. benchmarks/hosts tries real engines."""

import json
import threading

import pytest


@pytest.fixture
def docker(bench, stand_in, monkeypatch):
    """Plays an engine whose containers never start. Returns the words of each call of a subcommand."""
    bench.settings |= {"executor": "docker", "container": {"image": "trainer:1"}}
    monkeypatch.setattr("os.getuid", lambda: 1000)
    monkeypatch.setattr("os.getgid", lambda: 100)
    image = json.dumps([{"Id": "sha256:abc", "Config": {"Volumes": {"/scratch": {}, "/tmp": {}}}}])

    def play(*modes, run=":", rm=":"):
        about = json.dumps({"SecurityOptions": ["name=seccomp,profile=builtin", *modes]})
        answers = f"image) echo '{image}';; info) echo '{about}';; run) {run};; rm) {rm};;"
        calls = stand_in("docker", f"case $1 in {answers} esac")
        return lambda name: [w for w in map(str.split, calls.read_text().splitlines()) if w[0] == name]

    return play


def test_the_clients_proxies_and_the_images_volumes_are_kept_from_a_job(bench, docker):
    calls = docker()
    assert bench.run(["train", "--privileged"]).status == "runner_failed"
    (asked,) = calls("run")
    assert {"--env=HTTPS_PROXY=", "--env=https_proxy=", "--network=none"} <= set(asked)
    assert [word for word in asked if word.startswith("--tmpfs")] == ["--tmpfs=/scratch"]
    assert asked[-4:] == ["sha256:abc", "/job/tools/start.sh", "train", "--privileged"]


@pytest.mark.parametrize(("mode", "user"), [("name=cgroupns", "1000:100"), ("name=rootless", "0:0")])
def test_a_job_runs_as_whichever_id_is_the_runners_user(bench, docker, mode, user):
    calls = docker(mode)
    bench.run(["train"])
    assert [word for word in calls("run")[0] if word.startswith("--user")] == [f"--user={user}"]


def test_remapped_users_are_refused_until_the_named_option_is_given(bench, docker):
    calls = docker("name=userns")
    assert '"--userns=host"' in bench.run(["train"]).reason
    assert calls("run") == []
    bench.settings["container"]["run_options"] = ["--userns=host"]
    bench.run(["train"])
    assert len(calls("run")) == 1


def test_a_gpu_under_rootless_docker_has_its_module_loaded_and_its_setting_named(
    bench, docker, dev, stand_in
):
    stand_in("nvidia-modprobe", f"touch {dev}/nvidia-uvm")
    docker("name=rootless", run="echo nvidia-container-cli: mount error: bpf_prog_query failed")
    assert "nvidia-container-cli.no-cgroups" in bench.run(["train"], gpus=1).reason
    assert (dev / "nvidia-uvm").exists()


def test_a_container_that_is_made_just_after_a_cancel_is_removed(bench, docker, tmp_path):
    asked, container = tmp_path / "asked", tmp_path / "container"
    # The first removal finds nothing, and the container is there by the time that it has answered.
    docker(
        run="exec sleep 600", rm=f"if [ -e {asked} ]; then rm {container}; else touch {asked} {container}; fi"
    )
    (cancel := threading.Event()).set()
    assert bench.run(["train"], cancel).status == "cancelled"
    assert (asked.exists(), container.exists()) == (True, False)
