from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.cleaning import clean, unify_line_ends
from classifier.credentials import mask_credentials
from classifier.reading import read_report
from classifier.report import Addition
from knowledge.causes.base import load_knowledge

LOGS = yaml.safe_load((Path(__file__).parent / "logs" / "root_causes.yaml").read_text(encoding="utf-8"))
LINES = sorted({line for text in LOGS.values() for line in text.replace("»", "").splitlines()})
GLUE = [
    "\n",
    "\n",
    "\n",
    "\r\n",
    "\r",
    " ",
    "",
    "\n\n",
    "\n```\n",
    "\n> ",
    "<br>",
    "\x1b[0m",
    "&lt;",
    "<!--",
    "-->",
]
PIECES = st.one_of(
    st.sampled_from(LINES), st.sampled_from(LINES).map(lambda line: line[::2]), st.text(max_size=20)
)
PASTES = st.lists(st.tuples(PIECES, st.sampled_from(GLUE)).map("".join), max_size=40).map("".join)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(PIECES, PASTES)
def test_any_paste_is_read_and_its_evidence_comes_from_it(title, body):
    report = load_knowledge().assess(read_report(title, body)).report
    seen = mask_credentials(clean(unify_line_ends(body)))
    for error in report.errors:
        assert 0 < len(error.text) <= 600
        if error.source == "title":
            assert error.text in report.title
        else:
            assert error.text in "\n".join(seen.split("\n")[error.line - 2 if error.line > 1 else 0 :])


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(LINES), max_size=30), st.sampled_from(["\r\n", "\r"]))
def test_line_ends_change_nothing(lines, line_end):
    assert read_report("", line_end.join(lines)) == read_report("", "\n".join(lines))


def test_a_later_comment_adds_its_error_and_settings():
    later = Addition("comment 1", "Namespace(batch_size=4)\nSegmentation fault (core dumped)")
    report = read_report("Training stops", "I do not know why.", [later])
    assert (report.root.source, report.root.line, report.setup.facts.batch_size) == ("comment 1", 2, 4)


def test_credentials_are_masked_before_anything_is_quoted():
    token = "hf_" + "aB3dE" * 7
    report = read_report(f"{token} is refused", f"ValueError: Invalid token {token}")
    assert token not in repr(report) + repr(report.origins)
    assert report.credentials == ("Hugging Face token",)


def test_the_reporters_sentences_are_read_once_whichever_error_is_the_root():
    report = read_report("", "I tried it twice.\n\nKeyError: 'boxes'\n\nValueError: the pool is empty")
    assert report.rooted_at(report.errors[1]).reporter is report.reporter
    assert report.reporter.attempts == "i tried it twice."
