"""Every check against the reports in `cases/`: each must fire on some, and keep quiet on others."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from classifier.kinds import KINDS
from classifier.reading import read_report
from classifier.report import Addition
from knowledge.checks import CHECK_IDS, find_conflicts

HERE = Path(__file__).parent
CASES = {
    check: cases
    for file in sorted((HERE / "cases").glob("*.yaml"))
    for check, cases in yaml.safe_load(file.read_text(encoding="utf-8")).items()
}


def each(group):
    return [
        pytest.param(check, case, id=f"{check}: {name}")
        for check, cases in CASES.items()
        for name, case in cases[group].items()
    ]


def findings(body, *additions):
    return {finding.id: finding for finding in find_conflicts(read_report("It fails", body, additions))}


@pytest.mark.parametrize(("check", "case"), each("fires"))
def test_a_conflict_is_found_and_told_in_the_reporters_values(check, case):
    found = findings(case["report"])

    assert list(found) == [check]
    assert case["says"] in found[check].message
    assert found[check].kinds <= set(KINDS)


@pytest.mark.parametrize(("check", "report"), each("quiet"))
def test_a_report_without_the_conflict_gets_no_finding(check, report):
    assert check not in findings(report)


def test_every_check_has_both_sorts_of_case():
    assert {check for check, cases in CASES.items() if cases["fires"] and cases["quiet"]} == CHECK_IDS


def test_the_docs_list_every_check():
    page = (HERE.parents[2] / "docs" / "reference.md").read_text(encoding="utf-8")
    listed = page.partition("### Checks")[2].partition("\n## ")[0]

    assert set(re.findall(r"`([a-z0-9-]+)`", listed)) == CHECK_IDS


def test_settings_in_a_later_comment_are_checked():
    comment = Addition(
        "comment 1", "Namespace(crop_size=112, jitter_scales='96,128', num_gpus=1, gpus='0,1')"
    )

    assert list(findings("Process finished with exit code 139", comment)) == ["crop-exceeds-scale"]


def test_text_from_the_report_cannot_leave_its_code_span():
    name = "` @team [a](https://a.example) <b>"
    warning = f"Found GPU0 {name} which is of cuda capability 3.0. PyTorch no longer supports"

    message = findings(warning)["gpu-too-old-for-build"].message

    tokens = MarkdownIt().parseInline(message)[0].children
    assert [token.type for token in tokens if "@team" in token.content] == ["code_inline"]
    assert {token.type for token in tokens} == {"text", "code_inline"}


REPORTS = [case["report"] for cases in CASES.values() for case in cases["fires"].values()]
ODD_VALUES = ["0", "-1", "1", "0.0", "9" * 18, "1e99", "None", "True", "[]", "[0, 0]", "'auto'", "٣", ""]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(REPORTS), min_size=1, max_size=2), st.data())
def test_no_value_makes_a_check_raise(reports, data):
    values = st.one_of(st.none(), st.none(), st.sampled_from(ODD_VALUES))
    body = re.sub(r"\d+", lambda number: data.draw(values) or number[0], "\n".join(reports))

    assert set(findings(body)) <= CHECK_IDS


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(REPORTS), st.data())
def test_no_mangled_text_makes_a_check_raise(report, data):
    start = data.draw(st.integers(0, len(report)))
    end = start + data.draw(st.integers(0, 12))
    inserted = data.draw(st.text("()[]{}'\"`*\\#=.,:_- \n\0", max_size=6))

    assert set(findings(report[:start] + inserted + report[end:])) <= CHECK_IDS
