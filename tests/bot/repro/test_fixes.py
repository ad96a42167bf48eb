import pytest

from bot.demo.fake_github.tracker import User
from bot.repository.config.file import PATH

PROFILE = """
[repro.profiles.train]
command = ["train", "{{workers}}", "{{batch_size}}", "{{eval_batch_size}}", "{{image_size}}",
           "{{sequence_length}}", "{{learning_rate}}", "{{subdivisions}}"]
environment = ["new"]
labels = ["lab"]

[repro.profiles.train.parameters]
workers = { type = "int", default = 4, min = 0, max = 8 }
batch_size = { type = "int", default = 8, min = 1, max = 64 }
eval_batch_size = { type = "int", default = 32, min = 1, max = 64 }
image_size = { type = "int", default = 640, min = 32, max = 640 }
sequence_length = { type = "int", default = 512, min = 8, max = 512 }
learning_rate = { type = "float", default = 0.1, min = 0.0001, max = 1.0 }
subdivisions = { type = "int", default = 8, min = 1, max = 64 }
"""
MEMORY = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
NAN = "ValueError: Loss is nan, stopping training"
SMALLER = ["batch_size=4", "image_size=320", "sequence_length=256", "workers=0"]


def fixes_for(desk, report):
    desk.repository.files[PATH] = PROFILE.encode()
    desk.issue = desk.repository.open_issue("Training fails", report, User("reporter"))
    text = desk.run("/medic repro fixes", lambda job: desk.out_of_memory)
    return [line.split("`")[1] for line in text.splitlines() if line.startswith("| `")]


@pytest.mark.parametrize(
    ("report", "fixes"),
    [
        (MEMORY, SMALLER),
        (f"Training DreamBooth with diffusers.\n{MEMORY}", SMALLER),
        (f"It runs out of memory during validation.\n{MEMORY}", ["eval_batch_size=16", *SMALLER]),
        (
            "RuntimeError: DataLoader worker (pid 41) is killed by signal: Killed.",
            ["workers=0", "batch_size=4"],
        ),
        (NAN, ["learning_rate=0.01", "workers=0", "batch_size=4"]),
    ],
)
def test_a_failure_gets_the_fixes_that_suit_it(desk, report, fixes):
    assert fixes_for(desk, report) == fixes


def test_a_setting_that_a_step_would_raise_is_not_halved(desk):
    frame = 'File "/env/site-packages/transformers/trainer.py", line 9, in train'
    report = f"Traceback (most recent call last):\n  {frame}\n{NAN}"
    assert fixes_for(desk, report) == ["learning_rate=0.01", "workers=0", "batch_size=4"]
