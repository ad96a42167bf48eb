"""A real podman with a store of its own and no registry. Needs root, podman and runc."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

IMAGE = "localhost/trainmedic-test:1"


class Podman:
    """The image is empty. This machine's /usr and Python are mounted into each container."""

    image = IMAGE
    image_with_volume = f"{IMAGE}-volume"

    def __init__(self, folder, cgroup):
        self.variables = {}
        self.engine_options = [
            *(f"--root={folder}/store", f"--runroot={folder}/run", f"--tmpdir={folder}/tmp"),
            *("--storage-driver=vfs", "--cgroup-manager=cgroupfs", "--events-backend=none", "--runtime=runc"),
        ]
        shown = {"/usr", "/etc/alternatives", sys.prefix, sys.base_prefix}
        shown |= {
            name for name in ("/bin", "/lib", "/lib64") if Path(name).exists() and not Path(name).is_symlink()
        }
        self.run_options = [
            *("--cgroups=no-conmon", f"--cgroup-parent={cgroup}"),
            *("--ulimit=nofile=1024:1024", "--ulimit=nproc=4096:4096"),
            *(f"--volume={path}:{path}:ro" for path in sorted(shown)),
        ]
        with tarfile.open(folder / "image.tar", "w") as image:
            for name in ("/bin", "/lib", "/lib64", "/etc"):
                if Path(name).exists():
                    image.add(name, recursive=False)
        path = f"ENV PATH={sys.prefix}/bin:/usr/bin:/bin"
        self.ask("import", "--change", path, str(folder / "image.tar"), IMAGE)
        changes = ["--change", path, "--change", "VOLUME /scratch"]
        self.ask("import", *changes, str(folder / "image.tar"), self.image_with_volume)

    @property
    def toml(self):
        """For a runner's config. It ends in a table, so other settings go before it."""
        return (
            f'executor = "podman"\n[container]\nimage = "{IMAGE}"\nnetwork = "host"\n'
            f"engine_options = {json.dumps(self.engine_options)}\n"
            f"run_options = {json.dumps(self.run_options)}\n"
        )

    def ask(self, *arguments):
        command = ["podman", *self.engine_options, *arguments]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def left_over(self):
        return self.ask("ps", "--all", "--quiet").split()


@contextmanager
def own_cgroup():
    """A path for --cgroup-parent, below this process's own memory cgroup. It is removed afterwards."""
    assert os.getuid() == 0, "the container tests need root"
    paths = dict(line.split(":", 2)[1:] for line in Path("/proc/self/cgroup").read_text().splitlines())
    cgroup = Path(paths.get("memory") or paths[""]) / f"trainmedic-test-{secrets.token_hex(4)}"
    # runc makes this path in every hierarchy. Only what is not there yet is ours to remove.
    roots = [Path("/sys/fs/cgroup"), *Path("/sys/fs/cgroup").iterdir()]
    levels = [
        root / level.relative_to("/")
        for root in roots
        if (root / "cgroup.procs").exists()
        for level in (cgroup, *cgroup.parents)
    ]
    ours = [level for level in levels if not level.exists()]
    try:
        yield cgroup
    finally:
        for level in ours:
            with suppress(OSError):
                level.rmdir()


@pytest.fixture(scope="session")
def podman():
    folder = Path(tempfile.mkdtemp(prefix="podman-"))  # short, as podman demands
    try:
        with own_cgroup() as cgroup:
            yield (rig := Podman(folder, cgroup))
            rig.ask("rm", "--all", "--force", "--time=0")
    finally:
        shutil.rmtree(folder, ignore_errors=True)
