"""Build the image with podman, and have it answer a webhook of the fake GitHub, on SQLite and on PostgreSQL.

python -m benchmarks.image [--no-build] [--build-option=OPTION ...]

It needs root, podman, runc and PostgreSQL; the build needs the base image, apt and pip. The container is
confined as in compose.yaml, but shares this machine's network, so port 8000 must be free.
"""

import json
import os
import secrets
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

import click
import psycopg
import sqlalchemy as sa
import yaml
from psycopg import sql

from bot.demo.fake_github.tracker import User
from tests.rigs.fake_github.github import FakeGitHub
from tests.rigs.podman import own_cgroup
from tests.rigs.postgresql import Cluster

ROOT = Path(__file__).parents[1]
IMAGE = "localhost/trainmedic-check"
PODMAN = ["podman", "--cgroup-manager=cgroupfs", "--events-backend=none", "--runtime=runc"]
WEBHOOK = "http://127.0.0.1:8000/webhook"


def podman(*arguments: str, variables: Mapping[str, str] | None = None) -> str:
    done = subprocess.run(
        [*PODMAN, *arguments], env={**os.environ, **(variables or {})}, capture_output=True, text=True
    )
    if done.returncode:
        raise click.ClickException(f"podman {arguments[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def expect(holds: object, what: str) -> None:
    if not holds:
        raise click.ClickException(f"not so: {what}")
    click.echo(f"  {what}")


def comes_true(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + 240
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(1)
    return bool(holds)


def confinement() -> list[str]:
    service = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["trainmedic"]
    return [
        f"--read-only={service['read_only']}",
        "--read-only-tmpfs=false",
        *(f"--tmpfs={path}" for path in service["tmpfs"]),
        *(f"--cap-drop={name}" for name in service["cap_drop"]),
        *(f"--security-opt={option.removesuffix(':true')}" for option in service["security_opt"]),
    ]


@contextmanager
def container(cgroup: Path, volume: str, variables: Mapping[str, str]) -> Iterator[str]:
    socket.create_server(("127.0.0.1", 8000)).close()  # Fails if the port is somebody else's.
    options = [
        *("--cgroups=no-conmon", f"--cgroup-parent={cgroup}", "--network=host", f"--volume={volume}:/data"),
        *("--ulimit=nofile=1024:1024", "--ulimit=nproc=4096:4096", *confinement()),
        *(f"--env={name}" for name in variables),
    ]
    name = podman("run", "--detach", *options, IMAGE, "serve", "--host", "127.0.0.1", variables=variables)
    try:
        check = [*PODMAN, "healthcheck", "run", name]
        is_healthy = comes_true(lambda: subprocess.run(check, capture_output=True).returncode == 0)
        expect(is_healthy, "its health check passes")
        yield name
        podman("stop", "--time=30", name)
        expect(podman("inspect", "--format={{.State.ExitCode}}", name) == "0", "SIGTERM ends it with 0")
    except BaseException:
        subprocess.run([*PODMAN, "logs", "--tail=30", name])
        raise
    finally:
        podman("rm", "--force", "--time=0", name)


def serve(cgroup: Path, database: Mapping[str, str], dialect: str) -> None:
    click.echo(f"On {dialect}:")
    volume = podman("volume", "create")
    report = files("bot.demo").joinpath("issues/1-shared-gpu.txt").read_text()
    try:
        with FakeGitHub() as github:
            issue = github.add_repository("example/trainer").open_issue(
                "It crashes", report, User("reporter")
            )
            variables = {**github.settings(), **database, "no_proxy": "127.0.0.1"}
            with container(cgroup, volume, variables) as name:
                expect(podman("exec", name, "id", "-u") == "10001", "it runs as user 10001")
                found = "from importlib.util import find_spec; print(find_spec('torch'))"
                expect(podman("exec", name, "python", "-c", found) == "None", "it holds no torch")
                expect(github.opened(issue).send(WEBHOOK).ok, "it takes a webhook")
                expect(comes_true(lambda: issue.comments), "it posts a comment")
                expect("out of memory" in issue.comments[0].body, "the comment names the cause")
                lines = podman("exec", name, "trainmedic", "doctor", "--json").splitlines()
                details = [json.loads(line)["detail"] for line in lines]
                expect(any(dialect in detail for detail in details), f"doctor passes, and finds {dialect}")
            with container(cgroup, volume, variables) as name:
                listed = podman("exec", name, "trainmedic", "deliveries")
                expect("posted" in listed, "a new container knows the delivery")
    finally:
        podman("volume", "rm", "--force", volume)


def with_password(url: str) -> dict[str, str]:
    """A user who must give a password, handed over as compose.yaml does it."""
    password, address = f"p@ss/{secrets.token_hex(8)}#", sa.make_url(url)
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(sql.SQL("CREATE ROLE trainmedic LOGIN PASSWORD {}").format(password))
        connection.execute(f"ALTER DATABASE {address.database} OWNER TO trainmedic")
        rules = Path(connection.execute("SHOW hba_file").fetchone()[0])
        rules.write_text("host all trainmedic 127.0.0.1/32 scram-sha-256\n" + rules.read_text())
        connection.execute("SELECT pg_reload_conf()")
    return {"TRAINMEDIC_DATABASE_URL": str(address.set(username="trainmedic")), "PGPASSWORD": password}


@click.command(help=__doc__)
@click.option("--build/--no-build", default=True, help="--no-build uses the image of the last run.")
@click.option("--build-option", multiple=True, help="Passed to `podman build`, such as --pull=never.")
def main(build: bool, build_option: tuple[str, ...]) -> None:
    if build:
        options = ["--format=docker", "--isolation=chroot", "--layers", f"--tag={IMAGE}", *build_option]
        podman("build", *options, str(ROOT))
    click.echo(f"The image takes {int(podman('inspect', '--format={{.Size}}', IMAGE)) / 1e6:.0f} MB.")
    with own_cgroup() as cgroup:
        serve(cgroup, {}, "SQLite")
        with Cluster() as cluster:
            serve(cgroup, with_password(cluster.new_database()), "PostgreSQL")


if __name__ == "__main__":
    main()
