import pytest

from bot.answer import answer
from bot.repro.failure import failure_of
from bot.repro.reported import read_reported, stated_ram
from bot.runner.protocol import Result
from knowledge.causes.base import load_knowledge

SEGFAULT = {"exit": {"code": 139, "signal": "SIGSEGV"}, "log": "epoch 1\n"}
KILLED = {"exit": {"code": 137, "signal": "SIGKILL"}, "log": "epoch 1\n"}


def traceback(line):
    return f'Traceback (most recent call last):\n  File "train.py", line 3, in <module>\n    main()\n{line}\n'


def matches(report, result):
    reported = read_reported(answer("Training crashes", report).advice).failure
    return reported.matches(failure_of(Result(status="finished", **result), load_knowledge()))


@pytest.mark.parametrize(
    ("theirs", "ours", "same"),
    [
        ("KeyError: 'image_id'", "KeyError: 'image_id'", True),
        ("KeyError: 'image_id'", "KeyError: 'labels'", False),
        ("KeyError: 'image_id' right after the first epoch", "KeyError: 'image_id'", True),
        ("KeyError: 7\n  0%|  | 0/10", "KeyError: 3", True),
        ("KeyError: '7'", "KeyError: 7", False),
        ("KeyError: 'conv1'", "KeyError: 'conv2'", False),
        ("ValueError: bad value", "TypeError: bad value", False),
        ("ModuleNotFoundError: No module named 'apex'", "ModuleNotFoundError: No module named 'timm'", False),
        (
            "RuntimeError: mat1 and mat2 shapes cannot be multiplied (64x512 and 256x10)",
            "[rank1]: RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x512 and 256x10)",
            True,
        ),
        (
            "RuntimeError: size mismatch, m1: [64 x 512], m2: [256 x 10]",
            "RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x512 and 256x10)",
            True,
        ),
        (
            r"FileNotFoundError: [Errno 2] No such file or directory: 'C:\\work\\data\\labels.json'",
            "FileNotFoundError: [Errno 2] No such file or directory: '/srv/job/labels.json'",
            True,
        ),
        (
            "FileNotFoundError: [Errno 2] No such file or directory: 'data/labels.json'",
            "FileNotFoundError: [Errno 2] No such file or directory: 'data/weights.pt'",
            False,
        ),
        (
            "RuntimeError: CUDA error: out of memory",
            "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB.",
            True,
        ),
    ],
)
def test_two_exceptions_are_one_failure_only_if_they_say_the_same(theirs, ours, same):
    assert matches(f"```\n{traceback(theirs)}```", {"exit": {"code": 1}, "log": traceback(ours)}) is same


def raised(error, *frames):
    lines = [
        f'  File "{path}", line {9 + n}, in {name}\n    {code}' for n, (path, name, code) in enumerate(frames)
    ]
    return "\n".join(["Traceback (most recent call last):", *lines, error, ""])


INDEX = "IndexError: list index out of range"
MAIN = ("train.py", "<module>", "main()")
LOADER = ("data.py", "load", "first = boxes[0]")
SAVER = ("save.py", "prune", "os.remove(checkpoints[-3])")


@pytest.mark.parametrize(
    ("error", "theirs", "ours", "same"),
    [
        (INDEX, LOADER, LOADER, True),
        (INDEX, LOADER, SAVER, False),
        ("AssertionError", LOADER, SAVER, False),
        ("AttributeError: 'NoneType' object has no attribute 'shape'", LOADER, SAVER, False),
        (INDEX, LOADER, ("data.py", "load", "label = names[class_id]"), False),
        (INDEX, LOADER, ("moved.py", "read", "first = boxes[0]"), True),
        (INDEX, ("/usr/lib/python3.9/site-packages/lab/data.py", *LOADER[1:]), LOADER, True),
        (INDEX, LOADER, ("/srv/job/trainmedic_script.py", "<module>", "[][0]"), True),
        ("ValueError: the second shard is empty", LOADER, SAVER, True),
    ],
)
def test_a_generic_error_is_the_same_failure_only_in_the_same_place(error, theirs, ours, same):
    result = {"exit": {"code": 1}, "log": raised(error, MAIN, ours)}
    assert matches(f"```\n{raised(error, MAIN, theirs)}```", result) is same


def test_the_comment_names_both_places_of_a_generic_error(desk):
    desk.issue.body = f"```\n{raised(INDEX, MAIN, LOADER)}```"
    text = desk.run("/medic repro", lambda job: {"exit": {"code": 1}, "log": raised(INDEX, MAIN, SAVER)})
    assert text.startswith("**Failed differently")
    assert "same error, but in `data.py:10`, at `first = boxes[0]`. This run's is in `save.py:10`" in text


@pytest.mark.parametrize(
    ("report", "result", "same"),
    [
        ("```\nepoch 1\nSegmentation fault (core dumped)\n```", SEGFAULT, True),
        ("```\nProcess finished with exit code 139\n```", SEGFAULT, True),
        ("```\nIllegal instruction (core dumped)\n```", SEGFAULT, False),
        ("```\nepoch 1\nKilled\n```\nIt runs out of RAM.", KILLED | {"host": {"oom_killed": True}}, True),
        ("```\nepoch 1\nKilled\n```\nIt runs out of RAM.", KILLED | {"host": {"oom_killed": False}}, False),
        ("```\nepoch 1\nKilled\n```\nIt runs out of RAM.", SEGFAULT, False),
        ("Training hangs forever after the first epoch, with no error.", {"stopped_by": "hang"}, True),
        (f"```\n{traceback('KeyError: 3')}```", SEGFAULT, False),
    ],
)
def test_a_death_without_an_exception_is_known_by_what_was_measured(report, result, same):
    assert matches(report, result) is same


@pytest.mark.parametrize(
    ("text", "gibibytes"),
    [
        ("i7, 32GB RAM, GTX 1080 8GB", 32),
        ("It eats all of my 64 GB of RAM.", 64),
        ("RAM: 16 GiB", 16),
        ("       total  used\nMem:    125G   3G", 125),
        ("It uses 12 GB of RAM. The machine has 48G system memory.", 48),
        ("GPU RAM: 11 GB, 8GB VRAM, 24 GB of GPU RAM", None),
        ("I am using a server with: 96gb of ram", 96),
        ("The loader occupies 3G cpu memory", None),
        ("- GPU model and memory: T4, or P100\n- GPU model and memory: P100 16GB RAM", None),
        ("a GPU with 11 GB RAM", None),
    ],
)
def test_the_reporters_ram_is_not_what_the_run_or_the_card_holds(text, gibibytes):
    assert stated_ram(text) == (gibibytes and gibibytes * 2**30)
