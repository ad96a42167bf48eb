"""What root does inside the emulated machine. It changes the machine's settings, so run it nowhere else."""

import json
import os
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable
from pathlib import Path

PASSED = "Every check passed."
CHECKS: dict[str, Callable[[], None]] = {}
_USER = 1000
_PYTHON = "/opt/trainmedic/bin/python"
_LIMITS = ("memory limit", "process limit")
# As GitHub's runner installs its own.
_GITHUBS_UNIT = ("KillMode=process",)


class NotSoError(Exception):
    pass


def check(function: Callable[[], None]) -> Callable[[], None]:
    CHECKS[function.__name__] = function
    return function


def expect(holds: object, what: str, seen: object = "") -> None:
    if not holds:
        raise NotSoError(f"not so: {what}\n{seen}")
    print(f"  {what}")


def shell(line: str) -> str:
    done = subprocess.run(["sh", "-c", line], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise NotSoError(f"{line} failed:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def in_unit(line: str, *properties: str, user: int = _USER) -> str:
    """Unless the line starts with `exec`, a shell shares the unit with it."""
    options = " ".join(f"--property={each}" for each in properties)
    return shell(
        f"systemd-run --quiet --wait --pipe --collect --uid={user} {options} sh -c '{line}; exit $?'"
    )


def doctor(*properties: str, toml: str = "", start: str = "", user: int = _USER) -> dict[str, str]:
    """Each check as "outcome: detail"."""
    Path("/etc/runner.toml").write_text(toml)
    line = f"{start} {_PYTHON} -m bot doctor runner --json --config /etc/runner.toml || true"
    found = map(json.loads, in_unit(line, *properties, user=user).splitlines())
    return {each["name"]: f"{each['outcome']}: {each['detail']}" for each in found}


def expect_limits(found: dict[str, str]) -> None:
    held = all(found.get(name) == "ok: it held" for name in (*_LIMITS, "/dev/shm limit"))
    expect(held, "the limits on memory, processes and /dev/shm hold", found)
    expect(not any(each.startswith("fail") for each in found.values()), "doctor finds no fault", found)
    expect_nothing_left()


def expect_nothing_left() -> None:
    deadline = time.monotonic() + 60
    while (left := list(Path("/sys/fs/cgroup").rglob("trainmedic-*"))) and time.monotonic() < deadline:
        time.sleep(1)
    expect(not left, "no scope and no cgroup is left", left)


def expect_refusal(found: dict[str, str], remedy: str) -> None:
    is_named = all("are refused" in found.get(name, "") and remedy in found[name] for name in _LIMITS)
    expect(is_named, f"limits are refused, and doctor names `{remedy}`", found)


def linger() -> None:
    shell(f"loginctl enable-linger {_USER} && systemctl start user@{_USER}.service")


def container_toml(engine: str, *options: str) -> str:
    run_options = json.dumps(["--volume=/usr:/usr:ro", *options])
    return f'executor = "{engine}"\n[container]\nimage = "localhost/empty:1"\nrun_options = {run_options}'


@check
def delegated_unit() -> None:
    """The unit of docs/runner.md."""
    expect_limits(doctor("Delegate=yes", "OOMPolicy=continue", start="exec"))


@check
def login() -> None:
    """A user's terminal, without lingering."""
    shell(f"loginctl disable-linger {_USER}")
    found = doctor("PAMName=login")
    expect_limits(found)
    expect("enable-linger" in found.get("lingering", ""), "doctor says what the Action would lack", found)


@check
def githubs_unit() -> None:
    """A service that is not delegated, and whose other processes share its cgroup."""
    shell(f"loginctl disable-linger {_USER}")
    expect_refusal(doctor(*_GITHUBS_UNIT), f"loginctl enable-linger {_USER}")
    linger()
    expect_limits(doctor(*_GITHUBS_UNIT))


@check
def githubs_unit_as_root() -> None:
    """The same, with a scope from the system's own systemd."""
    expect_limits(doctor(*_GITHUBS_UNIT, user=0))


@check
def confined_unit() -> None:
    """The same, where the owner has limited the unit."""
    linger()
    confined = (*_GITHUBS_UNIT, "MemoryMax=1G")
    expect_refusal(doctor(*confined), "DelegateSubgroup=trainmedic-runner")
    expect_limits(doctor(*confined, "Delegate=yes", "DelegateSubgroup=trainmedic-runner"))


@check
def rootless_docker() -> None:
    """Docker as the user's own service."""
    linger()
    run = f"/run/user/{_USER}"
    daemon = (
        "/usr/share/docker.io/contrib/dockerd-rootless.sh --iptables=false --ip6tables=false --bridge=none"
    )
    service = "systemd-run --user -p Delegate=yes -p Type=notify -p NotifyAccess=all -p TimeoutStartSec=900"
    in_unit(f"XDG_RUNTIME_DIR={run} {service} --unit=docker -E PATH=/usr/sbin:/usr/bin {daemon}")
    host = f"DOCKER_HOST=unix://{run}/docker.sock"
    in_unit(f"{host} docker import /opt/empty.tar localhost/empty:1")
    expect_limits(doctor(toml=container_toml("docker"), start=host))
    found = doctor(toml=container_toml("docker", f"--user={_USER}:{_USER}"), start=host)
    expect(found["docker"].startswith("fail"), "under the runner's own id, a job does not run", found)
    in_unit(f"XDG_RUNTIME_DIR={run} systemctl --user stop docker")


@check
def docker() -> None:
    """Docker as root's service, which the user may call."""
    daemon = "/usr/sbin/dockerd --iptables=false --ip6tables=false --bridge=none"
    shell(f"systemd-run --unit=dockerd -p Delegate=yes -p Type=notify -p TimeoutStartSec=900 {daemon}")
    shell("docker import /opt/empty.tar localhost/empty:1")
    expect_limits(doctor("SupplementaryGroups=docker", toml=container_toml("docker")))
    shell("systemctl stop dockerd")


@check
def rootless_podman() -> None:
    """Podman under the user's systemd."""
    linger()
    run = f"XDG_RUNTIME_DIR=/run/user/{_USER}"
    in_unit(f"{run} podman import /opt/empty.tar localhost/empty:1")
    expect_limits(doctor(toml=container_toml("podman"), start=run))


@check
def apparmor_profile() -> None:
    """The command that doctor gives for Ubuntu. This kernel has AppArmor, but not Ubuntu's restriction."""
    program = "from bot.runner.executors.bubblewrap import *; print(apparmor_remedy('/usr/bin/bwrap'))"
    shell(shell(f'{_PYTHON} -c "{program}"').split("`")[1].replace("sudo ", ""))
    label = in_unit("bwrap --unshare-all --ro-bind / / --proc /proc cat /proc/self/attr/current")
    expect(label == "bwrap (unconfined)", "the profile loads, and bubblewrap runs under it", label)


def prepare(python: str) -> None:
    os.environ["PATH"] = "/usr/sbin:/usr/bin"
    shell(
        f"systemctl start systemd-logind systemd-user-sessions && useradd --create-home --uid {_USER} medic"
    )
    shell("echo /mnt/python/lib >/etc/ld.so.conf.d/python.conf && ldconfig")
    shell(f"{python} -m venv --without-pip /opt/trainmedic")
    (packages,) = Path("/opt/trainmedic").glob("lib/*/site-packages")
    (packages / "shared.pth").write_text("/mnt/checkout\n/mnt/packages\n")
    with tarfile.open("/opt/empty.tar", "w") as image:
        for name in ("/bin", "/lib", "/lib64", "/etc"):
            image.add(name, recursive=False)
    versions = "dpkg-query --show systemd bubblewrap apparmor docker.io podman"
    print(f"\nLinux {os.uname().release}, {shell('stat -fc %T /sys/fs/cgroup')}\n{shell(versions)}")


def main(python: str, *names: str) -> None:
    prepare(python)
    failed = []
    for name in names:
        print(f"{name}: {CHECKS[name].__doc__}")
        try:
            CHECKS[name]()
        except NotSoError as error:
            print(error, shell("journalctl --lines=25 --output=cat"), sep="\n")
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else PASSED)


if __name__ == "__main__":
    main(*sys.argv[1:])
