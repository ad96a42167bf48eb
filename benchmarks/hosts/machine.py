"""A small Debian emulated by qemu: a real kernel with cgroup v2 and systemd, and no network."""

import hashlib
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from platformdirs import user_cache_path

SUITE = "trixie"
_PACKAGES = (
    *("linux-image-amd64", "systemd-sysv", "dbus", "dbus-user-session", "libpam-systemd", "udev"),
    *("apparmor", "bubblewrap", "python3-minimal", "libpython3-stdlib", "procps", "iproute2"),
    *("docker.io", "docker-cli", "rootlesskit", "slirp4netns", "uidmap", "podman", "crun"),
)
# Emulation is slow, and none of these is needed.
_MASKED = ("docker.service", "docker.socket", "containerd.service", "apparmor.service", "getty.target")


def system_folder() -> Path:
    """The kernel, its initrd and the root file system. They are made once, and kept."""
    name = hashlib.sha256(repr((SUITE, _PACKAGES)).encode()).hexdigest()[:12]
    folder = user_cache_path("trainmedic-hosts") / name
    if not (folder / "root.img").exists():
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as draft:
            root, image = Path(draft, "root"), Path(draft, "root.img")
            include = f"--include={','.join(_PACKAGES)}"
            subprocess.run(["mmdebstrap", "--variant=essential", include, SUITE, root], check=True)
            for file in ("vmlinuz", "initrd.img"):
                shutil.copy(root / file, folder / file)
            subprocess.run(["mkfs.ext4", "-q", "-d", root, image, "6G"], check=True)
            image.replace(folder / "root.img")
    return folder


def boot(command: str, shared: Mapping[str, Path]) -> Iterator[str]:
    """The console's lines while root runs `command`. Each shared folder is read-only at /mnt/NAME."""
    system = system_folder()
    kernel_options = [
        *("root=/dev/vda", "rw", "console=ttyS0", "quiet", "panic=-1", "mitigations=off"),
        *(f"systemd.mask={unit}" for unit in _MASKED),
        *(f"systemd.mount-extra={name}:/mnt/{name}:9p:ro,cache=loose,msize=512000" for name in shared),
        *("systemd.unit=multi-user.target", "systemd.wants=kernel-command-line.service"),
        *(f'systemd.run="{command}"', "systemd.run_success_action=poweroff-immediate"),
        "systemd.run_failure_action=poweroff-immediate",
        *("systemd.show_status=false", "systemd.default_timeout_start_sec=900"),
    ]
    qemu = [
        *("qemu-system-x86_64", "-accel", "tcg", "-cpu", "Nehalem", "-smp", "1", "-m", "2G", "-no-reboot"),
        *("-nic", "none", "-display", "none", "-monitor", "none", "-serial", "stdio"),
        *("-vga", "none", "-device", "virtio-rng-pci"),
        # The guest's clock counts its instructions, so that a busy host runs nothing into a time-out.
        *("-icount", "shift=1"),
        *("-kernel", f"{system}/vmlinuz", "-initrd", f"{system}/initrd.img"),
        *("-drive", f"file={system}/root.img,format=raw,if=virtio,snapshot=on"),
        *("-append", " ".join(kernel_options)),
    ]
    for name, folder in shared.items():
        qemu += ["-virtfs", f"local,path={folder},mount_tag={name},security_model=none,readonly=on"]
    with subprocess.Popen(
        qemu, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, errors="replace"
    ) as machine:
        assert machine.stdout
        try:
            yield from map(str.rstrip, machine.stdout)
        finally:
            machine.kill()
