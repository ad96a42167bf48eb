"""Try the runner on a real kernel with cgroup v2 and systemd, and on real Docker and Podman.

python -m benchmarks.hosts [CHECK ...]

It needs root, an x86-64 Debian with qemu-system-x86 and mmdebstrap. The first run
builds the machine from Debian's packages. The checks are the functions of guest.py.
"""

import compileall
import sys
import sysconfig
from pathlib import Path

import click

from benchmarks.hosts.guest import CHECKS, PASSED
from benchmarks.hosts.machine import boot

ROOT = Path(__file__).parents[2]


@click.command(help=__doc__)
@click.argument("checks", nargs=-1, type=click.Choice(list(CHECKS)))
def main(checks: tuple[str, ...]) -> None:
    for package in ("bot", "classifier", "knowledge"):
        compileall.compile_dir(ROOT / package, quiet=1)  # or each emulated process would compile it anew
    shared = {
        "checkout": ROOT,
        "python": Path(sys.base_prefix),
        "packages": Path(sysconfig.get_path("purelib")),
    }
    python = f"/mnt/python/bin/python{sysconfig.get_python_version()}"
    guest = [
        "/usr/bin/python3",
        "-uI",
        "/mnt/checkout/benchmarks/hosts/guest.py",
        python,
        *(checks or CHECKS),
    ]
    has_passed = False
    for line in boot(" ".join(guest), shared):
        click.echo(line)
        has_passed |= line.endswith(PASSED)
    sys.exit(int(not has_passed))


main()
