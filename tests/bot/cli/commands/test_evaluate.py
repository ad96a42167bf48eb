import json

import pytest
from click.testing import CliRunner

from bot.answer import answer
from bot.cli import main

OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
ROWS = [
    {"body": OOM, "kind": "gpu-oom", "line": "CUDA out of memory"},
    {"body": OOM, "kind": "config", "also": ["gpu-oom"], "line": "another line"},
    {"body": OOM, "kind": "storage"},
    {"body": "Segmentation fault (core dumped)", "kind": "native-crash"},
    {"title": "How do I cite this?", "kind": "none"},
]


def evaluate(rows, *options):
    return CliRunner().invoke(main, ["evaluate", "-", *options], input="\n".join(map(json.dumps, rows)))


def test_the_figures_count_right_and_wrong_answers():
    found = json.loads(evaluate(ROWS, "--json").stdout)
    assert [found[name] for name in ("kind", "root_line", "reply_precision", "reply_coverage", "noise")] == [
        0.75,
        0.5,
        0.75,
        1,
        0,
    ]
    assert found["confusions"] == [{"label": "storage", "answer": "gpu-oom", "reports": 1}]
    assert {"kind": "storage", "reports": 1, "right": 0} in found["by_kind"]
    assert found["thresholds"][0] == {"threshold": 0, "precision": 0.75, "coverage": 1}


def test_the_tables_are_printed():
    assert ["storage", "gpu-oom", "1"] in [line.split() for line in evaluate(ROWS).stdout.splitlines()]


def test_an_unknown_label_is_refused():
    result = evaluate([*ROWS, {"body": OOM, "kind": "oom"}])
    assert result.exit_code == 2 and "report 6: the kind 'oom' is not one of" in result.stderr


@pytest.mark.parametrize(
    "table",
    [
        "url,fix,fair,useless,wrong\ngood,{0},,,\nbad,,,,{0}\n",
        "Judged in May\r\nWrong; URL; Fix; Fair; Useless; Note\r\n;good;{0}\r\n\r\n{0};bad;;;;see, here\r\n",
    ],
)
def test_each_source_is_scored_by_the_verdicts_and_the_keys(tmp_path, table):
    ids = " ".join(statement.id for statement in answer("", OOM).advice.proposed)
    (tmp_path / "verdicts.csv").write_text(table.format(ids))
    rows = [
        {"url": "good", "body": OOM, "kind": "gpu-oom", "fix_keys": [["never said"], ["batch", "size"]]},
        {"url": "bad", "body": OOM, "kind": "gpu-oom", "fix_keys": [["batch", "never said"]]},
    ]
    found = json.loads(evaluate(rows, "--json", "--verdicts", str(tmp_path / "verdicts.csv")).stdout)
    whole, causes = found["by_source"][:2]
    assert (whole["source"], causes["source"]) == ("all", "cause")
    assert [causes[name] for name in ("speaks", "helps", "wrong", "fix_in_reply")] == [1, 0.5, 0.5, 0.5]


@pytest.mark.parametrize(
    ("keys", "message"), [("batch", "a list of lists"), ([["("]], "not a valid pattern")]
)
def test_unusable_keys_are_refused(keys, message):
    result = evaluate([{"body": OOM, "kind": "gpu-oom", "fix_keys": keys}])
    assert result.exit_code == 2 and "report 1" in result.stderr and message in result.stderr
