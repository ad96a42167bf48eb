import json
from zlib import crc32

import numpy as np
import pytest
from click.testing import CliRunner

from bot.cli import main
from classifier.features import fields
from classifier.kinds import LABELS
from classifier.model import Model
from classifier.reading import read_report
from classifier.tfidf import count
from knowledge.learning import base_model as base_training

# No library prints these, so only training can tie them to their kinds.
FAILURES = {"storage": "the quokka drum jammed", "network": "the wombat line snapped"}


@pytest.fixture
def inputs(tmp_path, monkeypatch):
    monkeypatch.setattr(base_training, "written_examples", lambda catalogue: [])
    threads, labels = [], ["url,kind,also,line"]
    for tracker in range(6):
        for number, (kind, phrase) in enumerate(FAILURES.items()):
            url = f"https://github.com/example/project{tracker}/issues/{number}"
            threads.append(json.dumps({"url": url, "title": "It stops", "body": f"RuntimeError: {phrase}"}))
            labels.append(f"{url},{kind},,{len(phrase)}:{crc32(phrase.encode()):08x}")
    (tmp_path / "threads.jsonl").write_text("\n".join(threads))
    (tmp_path / "labels.csv").write_text("\n".join(labels))
    return tmp_path


def rebuild(folder, *files):
    arguments = ["rebuild-model", *files, "--labels", folder / "labels.csv", "--out", folder / "model"]
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_a_rebuilt_model_has_learned_its_labels_and_holds_only_numbers(inputs):
    result = rebuild(inputs, inputs / "threads.jsonl")
    assert ["root_line", "1.0"] in [line.split() for line in result.stdout.splitlines()]
    arrays = np.load(inputs / "model" / "kinds.npz", allow_pickle=False)
    assert all(np.issubdtype(array.dtype, np.number) for array in arrays.values())
    model = Model.from_arrays(arrays)
    for kind, phrase in FAILURES.items():
        assert (
            LABELS[model.tfidf.scores(count(fields(read_report("", f"OSError: {phrase}")))).argmax()] == kind
        )


def test_without_texts_it_says_where_to_get_them(inputs):
    result = rebuild(inputs)
    assert result.exit_code == 2 and "--fetch" in result.stderr


def test_a_broken_list_is_refused_with_its_line(inputs):
    (inputs / "labels.csv").write_text("url,kind,also,line\nhttps://github.com/a/b/issues/1,oom,,\n")
    assert "line 2: expected url,kind,also,line" in rebuild(inputs).stderr
