import json
from pathlib import Path

import pytest
import yaml

from classifier.reading import read_report
from classifier.wrappers import unwrapping
from classifier.wrappers.unwrapping import unwrap
from knowledge.causes.base import load_knowledge

START = """\
python fit.py --batch_size 24 --lr 0.003 --num_workers 6
torch: 2.3.1
model:
  max_seq_length: 512
  dropout: 0.1

step 1 loss 3.10
step 2 loss 2.75
"""
TRACEBACK = """\
Traceback (most recent call last):
  File "/srv/app/fit.py", line 40, in <module>
    fit(model)
  File "/srv/app/loop.py", line 12, in fit
    scores = model(tokens)
             ^^^^^^^^^^^^^
  File "/env/lib/python3.11/site-packages/torch/nn/modules/module.py", line 1541, in _call_impl
    return forward_call(*args, **kwargs)
RuntimeError: Error(s) in loading state_dict for Tagger:
\tsize mismatch for head.weight: copying a param with shape torch.Size([9, 768]) from checkpoint
"""
SHORT = (
    'Traceback (most recent call last):\n  File "a.py", line 3, in go\n    rows["tag"]\nKeyError: \'tag\'\n'
)
OWN_LOGGER = """\
2025-01-05 10:00:00,120 - fit - INFO - Namespace(batch_size=24, lr=0.003)
2025-01-05 10:00:01,500 - fit - WARNING - Cannot allocate memory for the cache, going on without
2025-01-05 10:00:09,000 - fit - INFO - epoch 1 step 10 loss 2.2
"""
LOGS = {
    "traceback": START + TRACEBACK,
    "short": SHORT,
    "own logger": OWN_LOGGER + SHORT,
    "rank": START + "".join(f"[rank1]: {line}\n" for line in SHORT.splitlines()),
    "killed": START + "Killed\n",
    "two lines": "Loading the shards\nSegmentation fault (core dumped)\n",
    "nan": START + "step 3 loss: nan\n",
    "native": START
    + "F0105 10:00:01.000000  41 blob.cpp:71] Check failed: count > 0\nAborted (core dumped)\n",
    "bar": START + "  0%|  | 0/9 [00:00<?, ?it/s]\r 11%|# | 1/9 [00:01<00:08,  1.0it/s]\n" + SHORT,
}
CAUSES = yaml.safe_load((Path(__file__).parents[1] / "logs/root_causes.yaml").read_text(encoding="utf-8"))


def clock(n):
    return f"09:{58 + n // 60 % 2}:{n % 60:02}"


def stamp(n):
    return f"2025-06-30T{clock(n)}.{n * 7919 % 10**6:06}Z"


PREFIXES = {
    "pod": lambda n: "[pod/fit-6d4f9/main] ",
    "pod and time": lambda n: f"[pod/fit-6d4f9/main] {stamp(n)} ",
    "pod and container": lambda n: "fit-6d4f9 main ",
    "container runtime": lambda n: f"{stamp(n)} {'stderr' if n > 2 else 'stdout'} F ",
    "compose": lambda n: "fit-1  | ",
    "coloured compose": lambda n: "\x1b[36mfit_1    |\x1b[0m ",
    "journal": lambda n: f"Jun 30 {clock(n)} hpc-a python3[{812 + n // 9}]: ",
    "monotonic journal": lambda n: f"[{98.5 + n:12.6f}] box fit[812]: ",
    "slurm": lambda n: " 3: ",
    "mpi": lambda n: f"[1,2]<{'stderr' if n > 2 else 'stdout'}>:",
    "host": lambda n: "gpu-a07: ",
    "torchrun": lambda n: "[default3]:",
    "ray": lambda n: "(Worker pid=77, ip=192.0.2.9) ",
    "workflow": lambda n: f"{stamp(n)} ",
    "workflow with steps": lambda n: f"fit (3.11)\tRun the training\t{stamp(n)} ",
    "clock": lambda n: f"[{clock(n)}] ",
    "image build": lambda n: f"#14 {n * 0.731:.3f} ",
    "line numbers": lambda n: f"{n + 7:6}\t",
    "grep": lambda n: f"{n + 7}:",
    "seconds": lambda n: f"{1751277480 + n}.25 ",
    "scheduler": lambda n: f"[2025-06-30, {clock(n)} UTC] {{relay.py:93}} INFO - ",
    "request ids": lambda n: f"{stamp(n)} [{n * 2654435761 % 16**8:08x}] ",
    "stacked": lambda n: f"fit-1  | {stamp(n)} 0: [default0]:",
    "quoted": lambda n: "> [pod/fit-6d4f9/main] ",
}
RECORDS = {
    "docker": lambda n, line: {"log": f"{line}\n", "stream": "stderr", "time": stamp(n)},
    "python": lambda n, line: {"asctime": stamp(n), "levelname": "INFO", "name": "fit", "message": line},
    "odd keys": lambda n, line: {
        "when": 1751277480.5 + n,
        "sev": "info",
        "by": "the first node",
        "said": line,
    },
    "nested": lambda n, line: {"@timestamp": stamp(n), "host": {"pid": 8}, "payload": {"text": line}},
    "prefix inside": lambda n, line: {"log": f"[default0]:{line}\n", "time": stamp(n)},
}
WRAPPERS = {
    **{name: lambda n, line, prefix=prefix: prefix(n) + line for name, prefix in PREFIXES.items()},
    **{name: lambda n, line, record=record: json.dumps(record(n, line)) for name, record in RECORDS.items()},
    "records behind a prefix": lambda n, line: f"[pod/fit-0/main] {json.dumps(RECORDS['python'](n, line))}",
    "records in records": lambda n, line: json.dumps(
        RECORDS["docker"](n, json.dumps(RECORDS["python"](n, line)))
    ),
}


def wrapped(log, wrapper):
    return "".join(f"{WRAPPERS[wrapper](n, line)}\n" for n, line in enumerate(log.split("\n")[:-1]))


def diagnosis(body, title=""):
    advice = load_knowledge().assess(read_report(title, body))
    report = advice.report
    return {
        "kind": advice.diagnosis.kind,
        "cause": advice.cause and advice.cause.id,
        "evidence": [error.text for error in report.errors],
        "frame": report.project_frame,
        "step": report.step,
        "facts": report.setup.facts,
        "settings": report.setup.config,
    }


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_wrapped_log_gives_the_plain_logs_diagnosis(wrapper):
    found = {name: diagnosis(wrapped(log, wrapper)) for name, log in LOGS.items()}
    assert found == {name: diagnosis(log) for name, log in LOGS.items()}


# Lines that all have a level, with no error among them, may as well be the program's own.
@pytest.mark.parametrize("wrapper", sorted(WRAPPERS.keys() - {"scheduler"}))
def test_a_log_that_shows_no_error_is_unwrapped_too(wrapper):
    assert unwrap(wrapped(START, wrapper)).text == START


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_wrapped_log_in_a_report_is_read_with_the_reports_line_numbers(wrapper):
    body = "My job stops.\n\n```\n{}```\nHow can I fix it?"
    report = read_report("Crash", body.format(wrapped(START + SHORT, wrapper)))
    assert (report.root.text, report.root.line) == ("KeyError: 'tag'", 15)
    assert report.text == body.format(START + SHORT)


@pytest.mark.parametrize(
    "wrapper", ["pod and time", "container runtime", "monotonic journal", "compose", "docker"]
)
def test_every_form_of_error_is_found_behind_a_wrapper(wrapper):
    logs = {name: START + text.replace("»", "") for name, text in CAUSES.items() if "```" not in text}
    roots = {name: diagnosis(wrapped(log, wrapper))["evidence"][:1] for name, log in logs.items()}
    assert roots == {name: diagnosis(log)["evidence"][:1] for name, log in logs.items()}


@pytest.mark.parametrize("wrapper", ["pod", "journal", "slurm", "docker"])
def test_sentences_around_an_unfenced_log_are_left_alone(wrapper):
    body = "Note: this is what I see\n{}\nThanks for looking."
    assert read_report("", body.format(wrapped(SHORT, wrapper))).text == body.format(SHORT)


@pytest.mark.parametrize(
    ("own", "other"),
    [
        ("fit-1  | ", "db-1   | "),
        ("[pod/fit-0/main] ", "[pod/fit-0/proxy] "),
        ("1: ", "0: "),
        ("alpha: ", "beta: "),
        ("Jun 30 09:58:01 box python[7]: ", "Jun 30 09:58:01 box sshd[9]: "),
    ],
)
def test_another_writers_lines_do_not_tear_the_log_apart(own, other):
    log = START + TRACEBACK
    lines = [f"{own}{line}\n{other}the service is up and has no work\n" for line in log.splitlines()]
    found, plain = diagnosis("".join(lines)), diagnosis(log)
    assert [found[key] for key in ("evidence", "frame", "settings")] == [
        plain[key] for key in ("evidence", "frame", "settings")
    ]
    assert read_report("", "".join(lines)).root.line == 33


@pytest.mark.parametrize(
    "wrap", [lambda rank, line: f"{rank}: {line}", lambda rank, line: json.dumps({"rank": rank, "msg": line})]
)
def test_interleaved_ranks_keep_their_own_tracebacks(wrap):
    survivor = SHORT.replace("line 3", "line 9").replace(
        "KeyError: 'tag'", "OSError: Connection reset by peer"
    )
    pairs = zip(survivor.splitlines(), SHORT.splitlines(), strict=True)
    report = read_report("", "".join(f"{wrap(0, one)}\n{wrap(1, two)}\n" for one, two in pairs))
    assert (report.root.text, report.root.line, report.project_frame.line) == ("KeyError: 'tag'", 8, 3)


def test_a_field_that_changes_within_a_traceback_names_no_writer():
    lines = (f"[worker {n % 3}] {line}\n" for n, line in enumerate((START + TRACEBACK).splitlines()))
    assert diagnosis("".join(lines)) == diagnosis(START + TRACEBACK)


def test_a_line_that_a_runtime_split_is_joined():
    parts = [*((line, "F") for line in SHORT.splitlines()[:-1]), ("KeyEr", "P"), ("ror: 'tag'", "F")]
    marked = "".join(f"{stamp(n)} stderr {mark} {text}\n" for n, (text, mark) in enumerate(parts))
    records = "".join(json.dumps({"log": text + "\n" * (mark == "F")}) + "\n" for text, mark in parts)
    assert diagnosis(marked) == diagnosis(records) == diagnosis(SHORT)


@pytest.mark.parametrize("wrapper", ["container runtime", "docker"])
def test_a_long_wrapped_log_is_read_as_the_plain_one(wrapper, monkeypatch):
    monkeypatch.setattr(unwrapping, "_PART", 100_000)
    steps = "".join(f"step {n} loss 1.{n}\n" for n in range(6000))
    log = steps + START + steps + SHORT + steps
    assert diagnosis(wrapped(log, wrapper)) == diagnosis(log)
    assert read_report("", wrapped(log, wrapper)).root.line == 12_012


@pytest.mark.parametrize(
    "text",
    [
        OWN_LOGGER,
        "1. Clone it\n2. Run it\n3. See the error\n",
        'layer {\n  name: "a"\n  top: "a"\n}\nlayer {\n  name: "b"\n  top: "b"\n}\n',
        "Epoch 1: loss 0.9\nEpoch 2: loss 0.7\nEpoch 3: stopping early\n",
        "pip install torch\npip install timm\npip list\n",
        "warp.cu(12): error: no such type\nwarp.cu(19): error: expected a name\n",
        "2025-01-05 10:00:00.1: I gpu.cc:12] Found a device\n2025-01-05 10:00:01.2: F gpu.cc:40] No memory\n",
        '{"text": "a good film", "label": 1}\n{"text": "a dull film", "label": 0}\n',
        '{\n  "log_level": "info",\n  "note": "my first run",\n  "batch_size": 8\n}\n',
    ],
)
def test_what_only_looks_repeated_is_no_wrapper(text):
    assert unwrap(text) is None


@pytest.mark.parametrize("wrapper", ["pod", "docker", "records in records"])
def test_credentials_are_masked_after_unwrapping(wrapper):
    secret = "Zq8" * 8
    report = read_report("", wrapped(f'{{"api_key": "{secret}"}}\n{SHORT}', wrapper))
    assert secret not in repr(report) + repr(report.origins)
    assert report.credentials
