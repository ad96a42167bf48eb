"""Fuzzes the way from bytes to a reply. Needs `pip install atheris`.

Usage: python benchmarks/fuzz_reading.py [libFuzzer options, such as -max_total_time=300]
"""

import json
import sys
import tempfile
from pathlib import Path

import atheris
import yaml

with atheris.instrument_imports(include=["bot", "classifier", "knowledge"]):
    from bot.answer import answer
    from classifier.decoding import UnreadableError, decode
    from knowledge.causes.catalogue import Catalogue

TESTS = Path(__file__).parent.parent / "tests"


def one_input(data):
    try:
        title, _, body = decode(data).partition("\n")
    except UnreadableError:
        return
    result = answer(title, body)
    report = result.advice.report
    json.dumps(result.to_json(), allow_nan=False)
    assert all(0 < len(error.text) <= 600 and error.text in report.whole for error in report.errors)


def seeds():
    yield from yaml.safe_load(
        (TESTS / "classifier/logs/root_causes.yaml").read_text(encoding="utf-8")
    ).values()
    yield from (
        cause.examples.match[0]
        for cause in Catalogue().causes.values()
        if cause.examples and cause.examples.match
    )
    # The tests of the settings readers and the checks hold a sample of every format.
    for path in [*TESTS.glob("classifier/setup/*.py"), *TESTS.glob("knowledge/checks/*.py")]:
        yield from (part.replace("\\n", "\n") for part in path.read_text(encoding="utf-8").split("\n\n\n"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_text(f"A title\n{seed}", encoding="utf-8")
        atheris.Setup([*sys.argv, "-max_len=4000", corpus], one_input)
        atheris.Fuzz()
