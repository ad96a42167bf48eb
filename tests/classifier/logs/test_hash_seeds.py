"""The same text gets the same scores in every process."""

import os
import subprocess
import sys

LOG = "RuntimeError: the loader could not open its shard because another worker holds the lock on that file"
PROGRAM = """
import sys
from classifier.logs.ranking import line_features
from classifier.reading import read_sources
candidates = [c for source in read_sources("", sys.argv[1]) for c in source.candidates]
print(line_features(candidates, ""))
"""


def features(seed):
    command, environ = [sys.executable, "-c", PROGRAM, LOG], os.environ | {"PYTHONHASHSEED": seed}
    return subprocess.run(command, env=environ, capture_output=True, text=True, check=True).stdout


def test_an_errors_weights_are_added_in_one_order_whatever_the_hash_seed():
    assert features("1") == features("2")
