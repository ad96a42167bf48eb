"""The host memory of a process tree: by its cgroup where it has one to itself, else process by process."""

import os
import re
from contextlib import suppress
from pathlib import Path

import psutil

from bot.runner.cgroups import Cgroup, cgroup_of
from bot.runner.protocol import Host

_KILOBYTES = re.compile(r"^(\w+):\s+(\d+) kB", re.MULTILINE)


class HostMeter:
    def __init__(self, pid: int, cgroup: Cgroup | None = None, shm: Path = Path("/dev/shm")) -> None:
        self._pid = pid
        self._cgroup = cgroup if cgroup and cgroup.memory else None
        self._around = self._cgroup or cgroup_of()
        self._kills_before = self._oom_kills()
        self._shm = shm
        self._shm_before, self._shm_total = self._read_shm()
        self._shm_peak: int | None = None
        self._peak = 0
        self._most_cache = 0

    def pids(self) -> set[int]:
        if self._cgroup:
            return self._cgroup.members()
        try:
            return {self._pid, *(child.pid for child in psutil.Process(self._pid).children(recursive=True))}
        except psutil.Error:
            return set()

    def read(self, pids: set[int]) -> tuple[int | None, int | None]:
        """The tree's memory, and what it has added to /dev/shm."""
        used = self._read_cgroup(self._cgroup) if self._cgroup else self._read_processes(pids)
        if used and used > self._peak and not self._cgroup and len(pids) > 1:
            # A process that ends after it was read leaves its share to the others, so that it counts twice.
            used = min(used, self._read_processes(pids))
        self._peak = max(self._peak, used or 0)
        shm, _ = self._read_shm()
        if shm is not None:
            shm = max(0, shm - (self._shm_before or 0))
            self._shm_peak = max(self._shm_peak or 0, shm)
        return used or None, shm

    def summary(self, probe_peak: int, was_killed: bool) -> Host:
        # A spike between two samples still shows in the kernel's high-water marks.
        charged_peak = self._cgroup.charged_peak_bytes() if self._cgroup else None
        unsampled_peak = charged_peak - self._most_cache if charged_peak else probe_peak
        kills, oom_killed = self._oom_kills(), None
        if kills is not None and self._kills_before is not None:
            oom_killed = kills > self._kills_before
            if oom_killed and not self._cgroup and not was_killed:
                oom_killed = None  # the counter is shared, and the victim may have been someone else's
        return Host(
            peak_bytes=max(self._peak, unsampled_peak) or None,
            total_bytes=psutil.virtual_memory().total,
            limit_bytes=self._around.memory_limit(),
            shm_peak_bytes=self._shm_peak,
            shm_total_bytes=self._shm_total,
            oom_killed=oom_killed,
        )

    def _read_cgroup(self, cgroup: Cgroup) -> int | None:
        self._most_cache = max(self._most_cache, cgroup.cache_bytes())
        return cgroup.own_bytes()

    def _read_processes(self, pids: set[int]) -> int:
        total = 0
        for pid in pids:
            status = _sizes(pid, "status")
            if "RssAnon" not in status:  # not Linux, or the process has ended
                with suppress(psutil.Error):
                    total += psutil.Process(pid).memory_info().rss
                continue
            self._peak = max(self._peak, status["VmHWM"] - status["RssFile"])
            # Forked workers share pages with their parent. Counting shares is slow, and needless for one.
            shares = _sizes(pid, "smaps_rollup") if len(pids) > 1 else {}
            if len(pids) > 1 and not shares and "RssAnon" not in _sizes(pid, "status"):
                continue  # it has just ended
            total += shares.get("Pss_Anon", status["RssAnon"]) + shares.get("Pss_Shmem", status["RssShmem"])
        return total

    def _read_shm(self) -> tuple[int | None, int | None]:
        try:
            shm = os.statvfs(self._shm)
        except OSError:
            return None, None
        return (shm.f_blocks - shm.f_bfree) * shm.f_frsize, shm.f_blocks * shm.f_frsize

    def _oom_kills(self) -> int | None:
        if (kills := self._around.oom_kills()) is not None:
            return kills
        with suppress(OSError):
            if found := re.search(r"^oom_kill (\d+)", Path("/proc/vmstat").read_text(), re.MULTILINE):
                return int(found[1])
        return None


def _sizes(pid: int, name: str) -> dict[str, int]:
    try:
        text = Path(f"/proc/{pid}/{name}").read_text(errors="replace")
    except OSError:
        return {}
    return {key: int(kilobytes) * 1024 for key, kilobytes in _KILOBYTES.findall(text)}
