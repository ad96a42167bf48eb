import gzip
import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main, sources

LOG = """\
$ python train.py --batch-size 32 --lr 0.001
epoch 1 step 5 loss 2.1 ██
Traceback (most recent call last):
  File "train.py", line 9, in <module>
    loss.backward()
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
"""


def diagnose(*arguments, stdin=None):
    return CliRunner().invoke(main, ["diagnose", *map(str, arguments)], input=stdin, catch_exceptions=False)


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "train.log"
    path.write_text(LOG, encoding="utf-8")
    return path


def test_a_log_gets_a_readable_answer(log):
    result = diagnose(log)
    assert result.exit_code == 0
    assert "Likely cause: the GPU ran out of memory" in result.stdout
    assert "`--batch-size` (now 32)" in result.stdout


def test_the_json_has_the_public_fields(log):
    found = json.loads(diagnose(log, "--json").stdout)
    public = "action kind cause confidence alternatives evidence exit facts config findings checklist"
    public += " statements missing similar reply"
    assert found.keys() >= set(public.split())
    assert (found["action"], found["kind"], found["evidence"][0]["line"]) == ("reply", "gpu-oom", 6)
    assert (found["facts"]["batch_size"], found["facts"]["learning_rate"], found["facts"]["gpu"]) == (
        32,
        0.001,
        None,
    )


@pytest.mark.parametrize(
    "data",
    [
        LOG.replace("\n", "\r\n").encode("utf-16"),
        LOG.replace("\n", "\r").encode("utf-8-sig"),
        gzip.compress(LOG.encode()),
    ],
    ids=["powershell", "carriage returns", "gzip"],
)
def test_another_encoding_gives_the_same_diagnosis(log, data):
    assert diagnose("-", "--json", stdin=data).stdout == diagnose(log, "--json").stdout


@pytest.fixture
def job(tmp_path):
    """The folder of a job whose rank 1 ran out of memory."""
    survivor = LOG.replace(LOG.splitlines()[-1], "RuntimeError: Connection closed by peer").encode()
    files = {
        "ranks/0/stderr.log": survivor,
        "ranks/1/stderr.log.gz": gzip.compress(LOG.encode()),
        "ranks/2/stderr.log": survivor,
        "config.yaml": b"num_workers: 6\nseed: 1\n",
        "last.pt": bytes(range(256)) * 9,
        "events.out.tfevents.1.box": bytes(range(256)) * 9,
        "fit.py": b"# ValueError: not a log\n",
    }
    for name, content in files.items():
        (path := tmp_path / "job" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return tmp_path / "job"


def test_a_folder_gives_the_root_among_its_logs_and_the_settings_of_its_config(job):
    result = diagnose(job, "--json")
    found = json.loads(result.stdout)
    assert (found["kind"], found["facts"]["batch_size"], found["facts"]["workers"]) == ("gpu-oom", 32, 6)
    assert (found["evidence"][0]["source"], found["evidence"][0]["line"]) == (
        f"{job}/ranks/1/stderr.log.gz",
        6,
    )
    assert result.stderr == ""


def test_of_several_files_a_binary_one_is_skipped_with_a_note(job):
    result = diagnose(*job.glob("ranks/*/*"), job / "last.pt", "--json")
    assert json.loads(result.stdout)["kind"] == "gpu-oom"
    assert "last.pt: it is binary" in result.stderr


def test_the_newest_run_of_a_folder_counts(log):
    old = log.with_name("zero.log")
    old.write_text(LOG.replace("size 32", "size 64"), encoding="utf-8")
    os.utime(old, (0, 0))
    assert json.loads(diagnose(log.parent, "--json").stdout)["facts"]["batch_size"] == 32


def test_a_folder_without_logs_is_refused(tmp_path):
    (tmp_path / "last.pt").write_bytes(b"x")
    result = diagnose(tmp_path)
    assert result.exit_code == 2 and f"no log in {tmp_path}" in result.stderr


def test_json_lines_get_one_answer_each_in_order():
    rows = [
        {"title": "", "body": LOG},
        {"title": "How do I cite this?", "body": None},
        {"body": "Killed\u2028"},
    ]
    lines = "\n\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    kinds = [json.loads(line)["kind"] for line in diagnose("--jsonl", "-", stdin=lines).stdout.splitlines()]
    assert kinds[:2] == ["gpu-oom", "none"] and len(kinds) == 3


def test_explain_shows_the_rules_and_the_terms(log):
    explanation = json.loads(diagnose(log, "--json", "--explain").stdout)["explanation"]
    assert (explanation["rules"][0]["kind"], explanation["rules"][0]["place"]) == ("gpu-oom", "root")
    assert any("memory" in term["term"] for term in explanation["terms"])
    assert "Rules that matched" in diagnose(log, "--explain").stdout


@pytest.fixture
def strict(tmp_path):
    """A checkout whose cut-off lets nothing pass."""
    (config := tmp_path / "strict" / ".github" / "trainmedic.toml").parent.mkdir(parents=True)
    config.write_text("cutoff = 1.0")
    return tmp_path / "strict"


def test_where_the_bot_would_keep_quiet_the_terminal_gets_general_steps(log, strict):
    found = json.loads(diagnose(log, "--json", "--project", strict).stdout)
    assert (found["action"], found["reply"], found["checklist"]) == ("silent", None, [])
    printed = diagnose(log, "--project", strict).stdout
    assert printed.startswith("**Probably: the GPU ran out of memory**")
    assert "these steps are only general" in printed and "`--batch-size` (now 32)" in printed


def test_explain_gives_each_statement_its_chance_and_why_it_was_left_out(log, strict):
    log.write_text(LOG.replace("size 32", "size 1"), encoding="utf-8")
    found = json.loads(diagnose(log, "--json", "--explain").stdout)
    statements, printed = found["explanation"]["statements"], diagnose(log, "--explain").stdout
    assert [s for s in statements if not s["left_out"]] == [
        s | {"left_out": None} for s in found["statements"]
    ]
    assert {None, "the setting is already 1"} <= {s["left_out"] for s in statements}
    for s in statements:
        assert f"{s['id']}: {s['left_out'] or 'shown'}\n       {s['text']}" in printed
        [chance] = [line.split()[0] for line in printed.splitlines() if f" {s['id']}: " in line]
        assert float(chance) == pytest.approx(s["chance"], abs=0.01)
    assert ": its chance is below the cut-off" in diagnose(log, "--explain", "--project", strict).stdout


def test_a_checkouts_causes_are_used_and_a_broken_one_is_named(log, tmp_path):
    own = tmp_path / ".github" / "trainmedic" / "own.yaml"
    own.parent.mkdir(parents=True)
    own.write_text("- {id: big-model, kind: gpu-oom, title: too big, signatures: [out of memory]}")
    assert json.loads(diagnose(log, "--json", "--project", tmp_path).stdout)["cause"] == "big-model"
    own.write_text("\n- {id: big-model}")
    assert "own.yaml, line 2: kind" in diagnose(log, "--project", tmp_path).stderr


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["absent.log"], None, "cannot read absent.log: No such file"),
        (["-", "absent.log"], LOG, "cannot read absent.log: No such file"),
        (["-", "https://github.com/a/b/issues/1"], LOG, "URL alone"),
        (["-"], b" \n", "standard input is empty"),
        (["-"], bytes(range(256)) * 4, "it is binary"),
        (["-"], gzip.compress(LOG.encode(), mtime=0)[:30], "cannot read standard input"),
        ([], None, "give one of"),
        (["--jsonl", "-"], '{"body": "a"}\n{oops', "line 2: not valid JSON"),
        (["--jsonl", "-"], "[1]", "line 1, item 1: expected an object"),
        (["--jsonl", "-"], '{"body": 3}', 'line 1: "body" must be text'),
    ],
)
def test_unusable_input_gets_one_line_and_exit_2(arguments, stdin, cause):
    result = diagnose(*arguments, stdin=stdin)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_input_past_the_limit_is_refused(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(sources, "MAX_BYTES", 2**20)
    (tmp_path / "big").write_bytes(pack(b"step\n" * 2**18))
    result = diagnose(tmp_path / "big")
    assert result.exit_code == 2 and "larger than 1 MiB" in result.stderr


def test_a_diagnosis_imports_nothing_heavy(log, tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINMEDIC_HOME", str(tmp_path / "absent"))
    command = [sys.executable, "-X", "importtime", "-m", "bot", "diagnose", log]
    imported = {
        line.split("|")[-1].strip()
        for line in subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    }
    assert "numpy" in imported
    assert not imported & {"sklearn", "scipy", "sqlalchemy", "flask", "github", "dbos", "torch"}
    assert "pydantic_settings" not in imported


def test_a_plain_diagnosis_loads_neither_the_database_nor_the_config_schema(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("TRAINMEDIC_HOME", str(tmp_path / "absent"))
    (tmp_path / "train.log").write_text("RuntimeError: CUDA out of memory")
    program = (
        "import sys; from bot.cli import main; main(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    )
    command = [sys.executable, "-c", program, "diagnose", str(tmp_path / "train.log")]
    # The first start fills the causes' cache.
    subprocess.run(command, capture_output=True, check=True)
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "knowledge.advice" in loaded
    assert not loaded & {"sqlalchemy", "sklearn", "github", "bot.repository.config.file", "pydantic", "yaml"}
