from classifier import patterns
from classifier.patterns import Pattern, PatternIndex, UntrustedPattern


def test_the_index_finds_a_pattern_that_begins_inside_a_word():
    index = PatternIndex(
        [(Pattern("Error: tensor"), 1), (Pattern("left|right"), 2), (Pattern("absent words"), 3)]
    )
    assert sorted(owner for owner, _, _ in index.search("ValueError: Tensors on the RIGHT")) == [1, 2]


def test_a_slow_untrusted_pattern_times_out_and_says_so(caplog):
    assert UntrustedPattern(r"(a|aa)+$").search("a" * 200 + "!") is None
    assert "timed out" in caplog.text


def test_only_an_untrusted_pattern_is_skipped_when_time_is_up(monkeypatch):
    monkeypatch.setattr(patterns, "TIMEOUT_SECONDS", 0)
    source, text = r"loss\W{1,3}nan", "loss: 1, " * 1000 + "loss: nan"
    assert UntrustedPattern(source).search(text) is None
    assert Pattern(source).search(text)[0] == "loss: nan"
