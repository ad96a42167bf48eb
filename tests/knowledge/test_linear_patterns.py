"""The built-in patterns run with no time-out, which is safe because each is linear in the text."""

import math
import re
from dataclasses import is_dataclass

import pytest

from classifier import patterns
from classifier.patterns import Pattern, UntrustedPattern
from classifier.reading import read_report
from knowledge.causes.base import load_knowledge
from knowledge.causes.catalogue import Catalogue
from knowledge.causes.files import built_in_files
from knowledge.resolutions.cues import cue_patterns
from tests.rigs.backtracking import steps_per_character

# `.{0,9999}` is linear too, so the factor has a limit.
MOST_STEPS = 5000


def patterns_in(value):
    if isinstance(value, Pattern):
        yield value
    elif isinstance(value, tuple) or is_dataclass(value):
        for part in value if isinstance(value, tuple) else vars(value).values():
            yield from patterns_in(part)


def too_slow(compiled):
    steps = {each.pattern: steps_per_character(each.pattern, each.flags) for each in compiled}
    assert steps
    return {source: count for source, count in steps.items() if count > MOST_STEPS}


def test_every_pattern_of_a_built_in_cause_is_linear():
    found = patterns_in(tuple(Catalogue().causes.values()))
    assert too_slow(pattern.compiled for pattern in found) == {}


@pytest.mark.parametrize("language", ["english", "chinese"])
def test_every_cue_is_linear(language):
    assert too_slow(pattern for _, pattern in cue_patterns(language)) == {}


@pytest.mark.parametrize(
    "source",
    [
        # Exponential.
        r"(a|aa)+$",
        r"^(\w+\s?)*$",
        # Quadratic from one starting point.
        r"^\d+\d+x",
        r"^.*foo.*bar",
        r"^\s*,?\s*x",
        r"^(\w+)\1x",
        r"^(?:a|\d)*?\d*x",
        # Quadratic because the search starts again at every position.
        r"\w+Error",
        r"\s+$",
        r"error.*cuda",
        r"fail\w* to",
        r"Xid \([^)]*\): 79",
        r"\b[\w.]+ failed",
        r"(?<!\d)\w+x",
        r"(?m)^\s*x",
        r"(?: |x)\w+y",
        r" ?\w+y",
        r"x(?: and x)*y",
        # The same, inside a look-ahead.
        r"error(?!.*cuda)",
        r"(?=\w+)x",
        # Only with case folded, or outside ASCII.
        r"A[a-z]+1",
        r"错\w+x",
        r"(?a)\b(?u:\w+)x",
    ],
)
def test_a_pattern_that_is_not_linear_has_no_bound(source):
    assert steps_per_character(source, re.IGNORECASE) == math.inf


@pytest.mark.parametrize("source", [r"a.{0,300}b.{0,300}c", r"(?:a|a?){14}b", r"x.{0,40000}y"])
def test_a_linear_pattern_with_a_huge_factor_is_refused(source):
    assert list(too_slow([re.compile(source)])) == [source]


@pytest.mark.parametrize(
    "source",
    [r" \w+Error", r"\b\w+Error", r"(?<!\w)\w+x", r"Xid \([^()]*\): 79", r"error.*", r"(?s)\A(?=.*a).*b"],
)
def test_a_repeat_that_reads_each_character_once_is_accepted(source):
    assert steps_per_character(source, re.IGNORECASE) < 20


def test_the_built_in_causes_answer_however_little_time_there_is(monkeypatch):
    monkeypatch.setattr(patterns, "TIMEOUT_SECONDS", 0)
    own = "- {id: ours, kind: data, title: ours, signatures: [stale shard]}"
    report = read_report("", "RuntimeError: unable to write to file </torch_18_2807917>")
    assert load_knowledge({"own.yaml": own}).assess(report).cause.id == "shared-memory-full"


def test_only_a_repositorys_patterns_have_a_time_out_even_if_they_are_copies_of_ours():
    def classes(catalogue):
        return set(map(type, patterns_in(tuple(catalogue.causes.values()))))

    assert classes(Catalogue()) == {Pattern}
    assert classes(Catalogue(built_in_files())) == {UntrustedPattern}
