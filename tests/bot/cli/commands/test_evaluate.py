import json

from click.testing import CliRunner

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
