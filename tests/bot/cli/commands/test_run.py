import json
import os
import signal
import subprocess
import sys
import venv

import pytest

from bot.answer import answer
from bot.cli.run_report import render_report
from bot.runner.protocol import GIB, MIB, Exit, Host, Result
from classifier.reading import read_report
from tests.rigs.waiting import processes_with, silent_once_ready, until

TRAINMEDIC = [sys.executable, "-m", "bot", "run"]
UNTIL_INTERRUPTED = "import sys, time; print('ready', sys.stdout.isatty()); time.sleep(600)"


def run(program, *options, **arguments):
    command = [*TRAINMEDIC, *options, "--", sys.executable, "-c", program]
    return subprocess.run(command, capture_output=True, text=True, **arguments)


def test_output_and_input_pass_through_and_the_report_is_masked():
    token = "ghp_" + "a1B2" * 9
    done = run("import sys; print(input()); print('warning', file=sys.stderr); sys.exit(3)", input=token)
    assert (done.returncode, done.stderr) == (3, "warning\n")
    passed_through, _, rest = done.stdout.partition("\n")
    assert passed_through == token
    assert token not in rest
    assert "[masked GitHub token]" in rest
    assert "GPU: not measured" in rest


def test_json_has_the_signal_the_peak_and_the_diagnosis():
    # A process that exits notes its own peak, so no sample has to fall on it.
    spike = [sys.executable, "-c", "b'x' * 200 * 2**20"]
    program = f"import ctypes, subprocess; print('step'); subprocess.run({spike}); ctypes.string_at(0)"
    done = run(program, "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (139, "step\n")
    assert result["exit"] == {"code": 139, "signal": "SIGSEGV"}
    assert result["host"]["peak_bytes"] == pytest.approx(205 * MIB, rel=0.1)
    assert result["diagnosis"]["kind"] == "native-crash"


def test_a_silent_command_is_stopped_and_diagnosed_as_a_hang(tmp_path):
    program = "import time\ndef wait(): open('ready', 'w'); time.sleep(600)\nwait()"
    command = [*TRAINMEDIC, "--json", "--silence=1.5", *silent_once_ready(sys.executable, "-c", program)]
    result = json.loads(subprocess.run(command, capture_output=True, cwd=tmp_path).stdout)
    assert (result["stopped_by"], result["diagnosis"]["kind"]) == ("hang", "hang")
    assert "line 2 in wait" in result["report"]


def test_a_timeout_ends_children_that_cleared_their_environment(tmp_path):
    script = f"env -i {sys.executable} -c 'import time; time.sleep(120)' {tmp_path}/mark & wait"
    done = subprocess.run([*TRAINMEDIC, "--timeout=0.5", "sh", "-c", script], capture_output=True)
    assert done.returncode == 137
    until(lambda: not processes_with(f"{tmp_path}/mark"), 60)


def test_the_command_inherits_what_the_shell_opened_for_it(tmp_path):
    (tmp_path / "config").write_text("lr: 0.1")
    with (tmp_path / "config").open() as file:
        done = run(f"print(open({file.fileno()}).read())", pass_fds=[file.fileno()])
    assert done.stdout.startswith("lr: 0.1\n")


@pytest.fixture
def interruptible():
    """A suite that a shell starts in the background ignores SIGINT, and so would all that it starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_an_interrupt_reaches_the_command(interruptible):
    command = [*TRAINMEDIC, "--json", sys.executable, "-c", UNTIL_INTERRUPTED]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        assert process.stderr.readline() == b"ready False\n"
        process.send_signal(signal.SIGINT)
        result = json.loads(process.communicate()[0])
    assert (process.returncode, result["exit"]["signal"]) == (130, "SIGINT")


def test_at_a_terminal_the_command_has_one_and_gets_ctrl_c_once(interruptible):
    keyboard, terminal = os.openpty()
    log_in = f"import os, sys; os.login_tty({terminal}); os.execv(sys.executable, sys.argv[1:])"
    command = [sys.executable, "-c", log_in, *TRAINMEDIC, "--json", sys.executable, "-c", UNTIL_INTERRUPTED]
    with subprocess.Popen(command, pass_fds=[terminal]) as process, os.fdopen(keyboard, "r+b", 0) as screen:
        assert screen.readline() == b"ready True\r\n"
        screen.write(b"\x03")
        result = json.loads(b"{" + b"".join(iter(screen.readline, b"}\r\n")).partition(b"{")[2] + b"}")
        assert process.wait(90) == 130
    os.close(terminal)
    assert result["log"].count("KeyboardInterrupt") == 1


def install(site, name, version, files, origin=None):
    (info := site / f"{name}-{version}.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    (info / "RECORD").write_text("".join(f"{path},,\n" for path in files))
    for path, text in files.items():
        (site / path).parent.mkdir(exist_ok=True)
        (site / path).write_text(text)
    if origin:
        (info / "direct_url.json").write_text(json.dumps({"url": origin, "dir_info": {"editable": True}}))


@pytest.fixture
def own_environment(tmp_path):
    """Its Python and its packages. It lies in a checkout that is installed in place."""
    checkout = tmp_path / "my tool"
    venv.create(checkout / ".venv", symlinks=True)
    (checkout / "tool.py").write_text("def fail(): raise ValueError('no such layer')")
    site = next(checkout.glob(".venv/lib/*/site-packages"))
    install(site, "Tool", "0.3.dev0", {"tool.pth": str(checkout)}, origin=checkout.as_uri())
    return checkout / ".venv/bin/python", site


def run_with(*command):
    return json.loads(subprocess.run([*TRAINMEDIC, "--json", *command], capture_output=True).stdout)


def test_the_libraries_in_the_traceback_are_listed_as_the_commands_own_python_has_them(own_environment):
    python, site = own_environment
    install(site, "PyYAML", "1.2.3", {"yaml/__init__.py": "def load(): 1 / 0"})
    install(site, "cloud_store", "2.0", {"cloud/store.py": "import yaml; yaml.load()"})
    install(site, "cloud_auth", "3.0", {"cloud/auth.py": ""})
    (site / "broken-1.dist-info").mkdir()
    (site / "broken-1.dist-info/RECORD").write_text("cloud/store.py,,")
    done = run_with(python, "-I", "-c", "import tool, cloud.auth, cloud.store")
    assert done["libraries"] == {"cloud-store": "2.0", "pyyaml": "1.2.3"}
    assert read_report("", done["report"]).setup.packages.items() >= done["libraries"].items()


def test_a_library_whose_only_frame_is_compiled_is_listed(own_environment):
    python, site = own_environment
    install(site, "arrays", "4.1", {"arrays/__init__.py": ""})
    done = run_with(python, "-c", "exec(compile('1 / 0', 'arrays/lib/table.pyx', 'exec'))")
    assert done["libraries"] == {"arrays": "4.1"}


def test_a_library_that_is_installed_in_place_is_listed(own_environment):
    python, _ = own_environment
    done = run_with("sh", "-c", '"$0" -c "import tool; tool.fail()"', python)
    assert done["libraries"] == {"tool": "0.3.dev0"}


def test_a_missing_command_exits_as_a_shell_does():
    done = subprocess.run([*TRAINMEDIC, "no-such-trainer"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        127,
        "Error: cannot run no-such-trainer: No such file or directory\n",
    )


@pytest.mark.parametrize(
    ("measured", "kind"),
    [
        ({"exit": Exit(code=137, signal="SIGKILL"), "host": Host(oom_killed=True)}, "host-oom"),
        ({"exit": Exit(code=137, signal="SIGKILL"), "host": Host(oom_killed=False)}, "terminated"),
        ({"exit": Exit(code=139, signal="SIGSEGV")}, "native-crash"),
        ({"exit": Exit(code=137, signal="SIGKILL"), "stopped_by": "hang", "silent_seconds": 300}, "hang"),
    ],
)
def test_the_pasted_report_is_understood(measured, kind):
    report = render_report(
        "python train.py", Result(status="finished", seconds=400, log="epoch 1", **measured), {}
    )
    assert answer("Problem with training", report).kind == kind


def test_exiting_with_137_is_not_diagnosed_as_a_lack_of_ram():
    result = Result(status="finished", seconds=4, exit=Exit(code=137), host=Host(oom_killed=False))
    report = render_report("python train.py", result, {})
    assert "returned 137 by itself" in report
    assert answer("", report).kind != "host-oom"


def test_the_ending_is_not_read_as_a_part_of_the_error():
    error = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (2x3 and 2x3)"
    log = f'Traceback (most recent call last):\n  File "train.py", line 1, in <module>\n{error}\n'
    report = render_report(
        "python train.py", Result(status="finished", seconds=4, exit=Exit(code=1), log=log), {}
    )
    assert answer("", report).to_json()["evidence"][0]["text"] == error


@pytest.mark.system
def test_only_the_gpu_that_the_command_used_is_reported(nvml):
    program = f"""
import os, pathlib, time
pathlib.Path("{nvml.state}").write_text(f"process 1 {{os.getpid()}} {2 * GIB}")
before = os.path.getsize("{nvml.calls}")
while os.path.getsize("{nvml.calls}") < before + 8: time.sleep(0.05)
"""
    result = json.loads(run(program, "--json", env=os.environ | nvml.variables).stdout)
    assert [(gpu["uuid"], gpu["peak_bytes"]) for gpu in result["gpus"]] == [("GPU-stub-1", 2 * GIB)]
    assert "GPU: Stub T4, peak 2.0 GiB of 16.0 GiB" in result["report"]
