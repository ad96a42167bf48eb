"""A sandbox that Ubuntu's AppArmor stops, played by a stand-in that fails with bubblewrap's words."""

import pytest

from bot.cli.doctor.sandbox import check_runner

UID_MAP = "bwrap: setting up uid map: Permission denied"


@pytest.mark.parametrize(
    ("said", "is_restricted", "is_named"),
    [
        (UID_MAP, True, True),
        ("bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted", True, True),
        (UID_MAP, False, False),
        ("bwrap: execvp /bin/sh: Permission denied", True, False),
    ],
)
def test_doctor_gives_the_profile_only_when_apparmor_is_the_cause(
    stand_in, tmp_path, monkeypatch, said, is_restricted, is_named
):
    program = stand_in("bwrap", f"echo {said} >&2; exit 1").with_suffix("")
    (switch := tmp_path / "switch").write_text(f"{is_restricted:d}\n")
    monkeypatch.setattr("bot.runner.executors.bubblewrap.APPARMOR_SWITCH", switch)
    (config := tmp_path / "runner.toml").write_text(f'folder = "{tmp_path}/runner"')
    *_, check = check_runner(config)
    assert (check.name, check.outcome) == ("bubblewrap", "fail")
    assert said in check.detail
    assert (f'"{program}" flags=(unconfined) {{ userns, }}' in check.detail) == is_named
