"""Getting a scope, on plain files and stand-ins for systemd's commands. benchmarks/hosts has a real one."""

import os
from types import SimpleNamespace

import pytest

from bot.runner.cgroups import Cgroup
from bot.runner.executors.delegation import Delegation, delegation, lingering_remedy

GITHUBS_UNIT = "system.slice/actions.runner.lab.gpu.service"
LOGIN = "user.slice/user-1000.slice/session-4.scope"
SCOPE = f"user.slice/user-1000.slice/user@1000.service/app.slice/trainmedic-{os.getpid()}.scope"
# As systemd 257 shows them.
UNCONFINED = "KillMode=process MemoryMax=infinity RestrictNetworkInterfaces='~'"


@pytest.fixture
def machine(tmp_path, stand_in, monkeypatch):
    """Puts this process into a unit that it shares, as the user 1000."""
    monkeypatch.setattr(os, "getuid", lambda: 1000)
    proc, root = tmp_path / "proc", tmp_path / "cgroup"

    def start(unit, *, lingers=True, settings=UNCONFINED):
        for path, members in ((unit, f"1\n{os.getpid()}\n"), (SCOPE, f"{os.getpid()}\n")):
            (root / path).mkdir(parents=True)
            (root / path / "cgroup.controllers").write_text("memory pids\n")
            (root / path / "cgroup.subtree_control").write_text("")
            (root / path / "cgroup.procs").write_text(members)
        (proc / "self").mkdir(parents=True)
        (proc / "self/mountinfo").write_text(f"35 24 0:30 / {root} rw - cgroup2 cgroup2 rw\n")
        (proc / "self/cgroup").write_text(f"0::/{unit}\n")
        stand_in("loginctl", f"echo {'yes' if lingers else 'no'}")
        stand_in("systemctl", f"case $* in *{unit.rpartition('/')[2]}) printf '%s\\n' {settings};; esac")
        moves = stand_in("busctl", f"echo 0::/{SCOPE} >{proc}/self/cgroup")
        return SimpleNamespace(proc=proc, scope=root / SCOPE, moves=moves)

    return start


def test_a_job_of_githubs_runner_moves_once_to_a_delegated_scope(machine):
    host = machine(GITHUBS_UNIT)
    for _ in range(2):
        assert delegation(host.proc) == Delegation(Cgroup(host.scope, host.scope))
    (call,) = host.moves.read_text().splitlines()
    assert call.startswith("--user call ")
    assert f" PIDs au 1 {os.getpid()} Delegate b true " in call
    assert lingering_remedy(host.proc) is None


def test_without_lingering_a_service_stays_and_the_remedy_is_named(machine):
    host = machine(GITHUBS_UNIT, lingers=False)
    found = delegation(host.proc)
    assert (found.parent, host.moves.exists()) == (Cgroup(), False)
    assert "`sudo loginctl enable-linger 1000`" in found.remedy


def test_a_terminal_gets_a_scope_without_lingering_and_is_told_what_a_service_would_lack(machine):
    host = machine(LOGIN, lingers=False)
    assert delegation(host.proc) == Delegation(Cgroup(host.scope, host.scope))
    assert "enable-linger 1000" in lingering_remedy(host.proc)


@pytest.mark.parametrize("setting", ["MemoryMax=1073741824", "IPAddressDeny=::/0", "KillMode=control-group"])
def test_a_scope_is_no_way_out_of_what_the_owner_has_set(machine, setting):
    host = machine(GITHUBS_UNIT, settings=setting)
    found = delegation(host.proc)
    assert (found.parent, host.moves.exists()) == (Cgroup(), False)
    assert setting in found.remedy
    assert "Delegate=yes" in found.remedy


def test_a_systemd_that_does_not_answer_is_named(machine, stand_in):
    host = machine(GITHUBS_UNIT)
    stand_in("busctl", "echo Failed to connect to bus >&2; exit 1")
    found = delegation(host.proc)
    assert found.parent == Cgroup()
    assert "dbus-user-session: Failed to connect to bus" in found.remedy


def test_a_slurm_job_never_leaves_its_cgroup(machine):
    host = machine("system.slice/slurmstepd.scope/job_7/step_batch/user/task_0")
    assert (delegation(host.proc).parent, host.moves.exists()) == (Cgroup(), False)
