"""Fails when a figure on the held-out reports is beyond its limit in accuracy_limits.toml.

Usage: python benchmarks/accuracy_gate.py reports-check.jsonl.gz
"""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

LIMITS = Path(__file__).with_name("accuracy_limits.toml")

if __name__ == "__main__":
    command = [sys.executable, "-m", "bot", "evaluate", "--json", sys.argv[1]]
    figures = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    figures |= figures["by_source"][0]
    limits = tomllib.loads(LIMITS.read_text(encoding="utf-8"))
    beyond = [name for name, floor in limits["floors"].items() if figures[name] < floor]
    beyond += [name for name, ceiling in limits["ceilings"].items() if figures[name] > ceiling]
    for name, limit in (limits["floors"] | limits["ceilings"]).items():
        print(f"{name}: {figures[name]}, limit {limit}")
    sys.exit(f"Beyond the limit: {', '.join(beyond)}. Mend the cause." if beyond else 0)
