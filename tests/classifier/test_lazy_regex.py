import re
import subprocess
import sys

import pytest

from classifier.lazy_regex import lazy_regex


def test_it_matches_as_the_compiled_pattern_does():
    pattern = lazy_regex(r"rank (\d)", re.IGNORECASE)
    assert (pattern.findall("Rank 1, rank 2"), pattern.sub(r"\1", "RANK 3")) == (["1", "2"], "3")


def test_it_is_compiled_at_its_first_use_and_no_earlier():
    pattern = lazy_regex("(")
    with pytest.raises(re.error):
        pattern.search("")


def test_every_pattern_that_an_answer_may_use_compiles():
    program = "import re, classifier.lazy_regex as lazy; lazy.lazy_regex = re.compile; import bot.answer"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
