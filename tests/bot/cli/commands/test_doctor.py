import json
import os
import subprocess
import sys

import pytest


def doctor(tmp_path, toml, **variables):
    (tmp_path / "runner.toml").write_text(f'folder = "{tmp_path}/runner"\n{toml}')
    command = [
        sys.executable,
        "-m",
        "bot",
        "doctor",
        "runner",
        "--json",
        "--config",
        tmp_path / "runner.toml",
    ]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    return done.returncode, {check["name"]: check for check in map(json.loads, done.stdout.splitlines())}


def test_a_mistake_in_the_config_fails(tmp_path):
    status, checks = doctor(tmp_path, 'executor = "chroot"')
    assert (status, checks["config"]["outcome"]) == (1, "fail")


def test_a_missing_sandbox_fails_and_says_what_to_install(tmp_path):
    status, checks = doctor(tmp_path, "", PATH=str(tmp_path))
    assert status == 1
    assert "apt install bubblewrap" in checks["bubblewrap"]["detail"]


@pytest.mark.system
def test_the_limits_are_tried_and_what_does_not_work_is_named(tmp_path, nvml):
    status, checks = doctor(tmp_path, f'environments.old = "{tmp_path}/absent"', **nvml.variables)
    outcomes = {name: check["outcome"] for name, check in checks.items() if name != "user"}
    working = ("config", "bubblewrap", "isolation", "memory limit", "process limit", "/dev/shm limit")
    assert outcomes == dict.fromkeys([*working, "environment default"], "ok") | {
        "environment old": "fail",
        "GPU": "fail",
    }
    assert "needs a CUDA build of torch" in checks["GPU"]["detail"]
    assert status == 1


@pytest.mark.system
def test_a_container_that_the_owners_options_have_opened_fails(tmp_path, podman):
    opened = podman.toml.replace("run_options = [", f'run_options = ["--volume={tmp_path}:{tmp_path}:ro", ')
    status, checks = doctor(tmp_path, opened)
    assert status == 1
    assert checks["isolation"]["detail"].startswith("a job sees the runner's files")


@pytest.mark.system
def test_an_instance_of_mig_in_the_config_is_named_as_unsupported(tmp_path, nvml):
    _, checks = doctor(tmp_path, 'gpus = ["MIG-c6d4f1ef"]', **nvml.variables)
    assert "MIG is not supported, so no job gets MIG-c6d4f1ef" in checks["MIG"]["detail"]
    assert checks["GPU"]["detail"].startswith("none is offered")
