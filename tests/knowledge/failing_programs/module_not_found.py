"""Imports a module of the project while the project's root is not on the path."""

import os
import subprocess
import sys
from pathlib import Path

STEP = "put the folder that holds it on `PYTHONPATH`"


def main(fixed: bool) -> None:
    Path("detector.py").write_text("import torch\n\nmodel = torch.nn.Linear(2, 2)\n")
    Path("tools").mkdir()
    Path("tools/train.py").write_text("from detector import model\n")
    environment = {**os.environ, "PYTHONPATH": str(Path.cwd()) if fixed else ""}
    status = subprocess.call([sys.executable, "tools/train.py"], env=environment)
    if status:
        sys.exit(status)
