import pytest

from bot.repository.knowledge import RepositoryFiles
from bot.repro.stated import read_stated
from bot.repro.trying import local_case
from tests.bot.repro.reports import report, traceback


def stated_in(text):
    case = local_case(text, RepositoryFiles())
    return read_stated(case.environment, case.scripts, ())


@pytest.mark.parametrize(
    ("code", "data", "model"),
    [
        ('AutoModel.from_pretrained("gpt2")\nload_dataset("imdb", split="train")', "imdb", "gpt2"),
        ('SFTTrainer("tiny", load_dataset("json", data_files={"train": "a.jsonl"}))', "a.jsonl", "tiny"),
        ("python train.py --data coco.yaml --weights yolov5s.pt", "coco.yaml", "yolov5s.pt"),
        ("Trainer(model=model, train_dataset=dataset)", None, None),
    ],
)
def test_the_data_and_the_model_are_read_from_calls_and_settings(code, data, model):
    stated = stated_in(report(f"```\n{code}\n```"))
    assert (stated.data, stated.model) == (data, model)


def test_the_libraries_of_a_traceback_that_is_cut_off_count_under_their_packages_names():
    log = traceback("", ["sklearn/base.py", "google/protobuf/message.py", "six.py"])
    assert list(stated_in(report(log=log)).libraries.values()) == ["scikit-learn", "protobuf", "six"]


def test_the_library_of_a_failed_import_counts():
    log = traceback(
        "ImportError: cannot import name 'a' from 'peft' (/env/site-packages/peft/__init__.py)", []
    )
    assert stated_in(report(log=log)).libraries == {"peft": "peft"}
