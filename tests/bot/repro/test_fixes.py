import pytest

from bot.demo.fake_github.tracker import User
from bot.repository.config.file import PATH
from bot.repro.advised import advised_versions
from knowledge.statement import Statement
from tests.bot.repro.reports import with_releases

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


def test_the_settings_that_a_script_spells_out_are_tried(desk):
    script = "import lib\nlib.fit(per_device_train_batch_size=64, num_workers=2, epochs=3)\n"
    text = desk.run(
        f"/medic repro fixes gpus=1\n```python\n{script}```",
        lambda job: desk.out_of_memory if "=64" in job["script"] else {},
    )
    assert [job["script"] for job in desk.jobs] == [
        script,
        script.replace("64", "32"),
        script.replace("=2", "=0"),
        script,
        script.replace("64", "32"),
    ]
    assert text.startswith("**Reproduced, and cured by `per_device_train_batch_size=32` in the script**")


def test_the_values_and_pins_of_the_projects_answer_are_tried_within_the_profiles_bounds(desk):
    desk.command(
        "/medic answer Use `--batch-size 3`, not `--num-workers 99`. Or run "
        "`pip install 'tinylib<1.2' other==1.0`, or `pip install peft@https://example.test/peft.whl`."
    )
    play = with_releases("tinylib", ["1.0", "1.1", "1.2"], lambda version: desk.out_of_memory, "1.2")
    desk.run("/medic repro fixes", play)
    assert [job["packages"]["pins"] for job in desk.jobs if "packages" in job] == [{}, {"tinylib": "1.1"}]
    assert desk.jobs[2]["command"][2] == "--batch=3"
    assert not any("99" in job["command"] for job in desk.jobs)


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        (
            'You have `a==2`. Run `pip install "a>=1.2,<2"`, or `pip install -U b`.',
            [{"a": "<2,>=1.2"}, {"b": ""}],
        ),
        ("```sh\npip install A[torch]==1.0 b==2.0\n```", [{"a": "==1.0", "b": "==2.0"}]),
        ("> pip install `a==0.15.4`.", [{"a": "==0.15.4"}]),
        ("> Downgrading b to version 2.1.3 fixed it.", [{"b": "==2.1.3"}]),
        ("Run `pip install -r requirements.txt` or `pip install data==1.0`.", []),
    ],
)
def test_versions_are_read_from_a_statements_words(text, ways):
    assert advised_versions([Statement("x", "thread", "step", "x", text)], ["a", "b"]) == ways
