import os
import signal

import pytest

pytest_plugins = [
    "tests.rigs.databases",
    "tests.rigs.nvml",
    "tests.rigs.podman",
    "tests.rigs.routes",
    "tests.rigs.slurm",
]

# Tests run side by side, one to a core, and so do the processes that they start.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
for name in [name for name in os.environ if name.startswith("TRAINMEDIC_")]:
    del os.environ[name]
# A shell's `&` ignores Ctrl-C, and every process that a test starts would inherit that.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path_factory, monkeypatch):
    """No test sees the data of whoever runs it."""
    home = str(tmp_path_factory.mktemp("home"))
    monkeypatch.setenv("TRAINMEDIC_HOME", home)
    monkeypatch.setenv("XDG_DATA_HOME", home)


def pytest_make_parametrize_id(val, argname):
    """Packed bytes hold the time of packing, and parallel workers must agree on every test's id."""
    return argname if isinstance(val, bytes) else None
