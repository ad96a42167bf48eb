import tomllib
from pathlib import Path

import pynvml
from packaging.requirements import Requirement

from bot.runner.instruments.nvml import Device
from bot.runner.protocol import Card


def test_a_driver_that_lacks_a_function_has_no_reading(monkeypatch):
    def lack(_handle):
        raise pynvml.NVMLLibraryMismatchError

    monkeypatch.setattr(pynvml, "nvmlDeviceGetComputeRunningProcesses", lack)
    assert Device(Card(name="T4"), "GPU-0", 0, None).processes() is None


def test_no_binding_without_that_error_can_be_installed():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
    (binding,) = (each for each in map(Requirement, project["dependencies"]) if each.name == "nvidia-ml-py")
    assert list(binding.specifier.filter(["12.535.161", "12.550.52"])) == ["12.550.52"]
