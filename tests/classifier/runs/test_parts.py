from itertools import permutations

import pytest

from classifier.additions import from_file
from classifier.reading import read_report

FRAMES = 'Traceback (most recent call last):\n  File "fit.py", line 8, in fit\n    work()\n'
NO_MEMORY = f"{FRAMES}torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.\n"
BAD_KEY = f"{FRAMES}KeyError: 'tag'\n"
CLOSED = f"{FRAMES}RuntimeError: [gloo/transport/tcp/pair.cc:598] Connection closed by peer [192.0.2.4]:80\n"
TIMED_OUT = (
    "[E ProcessGroupNCCL.cpp:563] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9)\n"
    "terminate called after throwing an instance of 'c10::DistBackendError'\nAborted (core dumped)\n"
)
STORE = f"{FRAMES}torch.distributed.DistStoreError: Timed out after 901 seconds waiting for clients.\n"
ROOTS = [NO_MEMORY, BAD_KEY, "Killed\n", "Segmentation fault (core dumped)\n"]
BANNERS = ["", "\n==> r{}.log <==\n", "\n===== rank {} =====\n", "$ cat logs/{}.err\n", "\n### Node {}\n"]


def steps(count):
    return "".join(f"{{'loss': 1.{n}, 'learning_rate': 1e-05, 'step': {n}}}\n" for n in range(1, count + 1))


def log(ending, batch=16, count=12, start="python fit.py --batch_size {}\nBuilding the model\n"):
    return start.format(batch) + steps(count) + ending


def last_line(text):
    return text.splitlines()[-1]


def read_files(texts, name="rank{}.log", body=""):
    return read_report("", body, [from_file(name.format(n), text) for n, text in enumerate(texts)])


@pytest.mark.parametrize("banner", BANNERS)
@pytest.mark.parametrize("root", ROOTS)
def test_the_rank_that_died_is_the_root_in_whatever_order_the_logs_are_joined(banner, root):
    for endings in permutations([root, CLOSED, TIMED_OUT, STORE]):
        text = "".join(banner.format(rank) + log(ending) for rank, ending in enumerate(endings))
        report = read_report("", text)
        assert report.root.text == last_line(root) == text.splitlines()[report.root.line - 1]


@pytest.mark.parametrize("root", ROOTS)
def test_the_root_is_found_among_joined_logs_that_hold_only_errors(root):
    for endings in permutations([root, CLOSED, TIMED_OUT]):
        assert [error.text for error in read_report("", "".join(endings)).errors] == [last_line(root)]


def test_a_lost_download_is_no_survivors_error():
    refused = f"{FRAMES}requests.exceptions.ConnectionError: Connection refused\n"
    assert read_files([log(refused), log(TIMED_OUT)]).root.text == last_line(refused)


def test_ranks_that_differ_only_in_their_own_flags_are_one_run():
    start = "python fit.py --local_rank {} --batch_size 16\n"
    text = "".join(log(ending, rank, start=start) for rank, ending in enumerate([BAD_KEY, TIMED_OUT]))
    assert read_report("", text).root.text == "KeyError: 'tag'"


def test_the_root_is_found_among_long_joined_logs():
    text = "".join(log("Killed\n" if rank == 5 else TIMED_OUT, count=3000) for rank in range(16))
    assert read_report("", text).root.text == "Killed"


@pytest.mark.parametrize("root", [NO_MEMORY, "Killed\n"])
@pytest.mark.parametrize(("ranks", "dead", "count"), [(8, 0, 12), (16, 15, 12), (64, 37, 900), (600, 3, 2)])
def test_the_root_is_found_in_any_of_many_files(ranks, dead, count, root):
    endings = [root if rank == dead else (CLOSED, TIMED_OUT)[rank % 2] for rank in range(ranks)]
    report = read_files([log(ending, count=count) for ending in endings])
    assert (report.root.text, report.root.source) == (last_line(root), f"rank{dead}.log")
    assert len({error.text for error in report.errors}) == len(report.errors)


def test_a_folder_named_like_a_host_does_not_make_its_files_one_rank():
    assert read_files([log(BAD_KEY), log(TIMED_OUT)], "node1/{}.log").root.text == "KeyError: 'tag'"


def test_the_same_rank_in_another_folder_is_another_run():
    assert "Watchdog" in read_files([log(BAD_KEY), log(TIMED_OUT)], "try{}/rank0.log").root.text


def test_settings_that_only_the_first_rank_prints_are_read():
    report = read_files([log(TIMED_OUT), *[steps(900) + CLOSED] * 60, steps(900) + NO_MEMORY])
    assert (report.root.source, report.setup.facts.batch_size) == ("rank61.log", 16)


def test_an_attached_root_beats_a_pasted_survivor():
    assert read_files([log("Killed\n")], body=f"It hangs:\n```\n{CLOSED}```").root.text == "Killed"


def test_a_time_out_is_the_root_when_no_rank_shows_more():
    assert "Watchdog" in read_files([log(TIMED_OUT)] * 3).root.text


def dated(day, ending):
    return log(ending, start=f"2025-06-{day} 09:58:00 INFO Building the model\n")


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (log(NO_MEMORY, 64), log(TIMED_OUT, 8)),
        (log(NO_MEMORY), log(TIMED_OUT, count=200)),
        (dated(10, NO_MEMORY), dated(11, TIMED_OUT)),
        (log("[rank0]: KeyError: 'tag'\n"), log(f"[rank0]:{TIMED_OUT}")),
        (log(NO_MEMORY), log(BAD_KEY)),
    ],
    ids=["other settings", "further steps", "a later start", "the same rank", "its own failure"],
)
def test_an_earlier_run_loses_to_the_later_one(earlier, later):
    expected = read_report("", later).root.text
    assert read_report("", earlier + later).root.text == expected
    assert read_files([earlier, later], "job-{}.out").root.text == expected


def test_files_that_say_when_they_began_are_put_in_that_order():
    assert read_files([dated(11, BAD_KEY), dated(10, NO_MEMORY)], "{}.log").root.text == "KeyError: 'tag'"


def test_an_error_that_comes_back_is_the_last_runs():
    text = log(NO_MEMORY, 64) + log(BAD_KEY, 48) + log(NO_MEMORY, 32)
    report = read_report("", text)
    assert (report.root.line, report.setup.facts.batch_size) == (text.count("\n"), 32)


def test_ranks_that_append_to_their_own_files_give_the_last_runs_root():
    report = read_files([log(BAD_KEY, 8) + log(CLOSED), log(CLOSED, 8) + log(NO_MEMORY)])
    assert (report.root.text, report.setup.facts.batch_size) == (last_line(NO_MEMORY), 16)


def test_a_jobs_two_streams_are_one_log():
    files = {"7.err": BAD_KEY, "7.out": log("", 4), "8.err": NO_MEMORY, "8.out": log("", 64)}
    report = read_report("", "", [from_file(name, text) for name, text in files.items()])
    assert (report.root.source, report.setup.facts.batch_size) == ("8.err", 64)


STARTS = [
    "python fit.py --batch_size {}\n",
    "$ torchrun --nproc_per_node 2 fit.py --batch_size={}\n",
    "Namespace(batch_size={}, lr=0.1)\n",
    "Reading the config\ntrain:\n  seed: 1\n  batch_size: {}\n  warmup: 5\n",
    "2025-06-30 09:58:00 INFO config: {{'batch_size': {}, 'seed': 1}}\n",
    "Training with a batch size of {}\n",
]


@pytest.mark.parametrize("count", [5, 9000])
@pytest.mark.parametrize("start", STARTS)
def test_the_settings_are_those_of_the_run_that_crashed(start, count):
    for endings in (["Done.\n", NO_MEMORY], [BAD_KEY, NO_MEMORY], ["Done.\n", NO_MEMORY, "Done.\n"]):
        text = "".join(log(ending, 2**n, count, start) for n, ending in enumerate(endings, 3))
        assert read_report("", text).setup.facts.batch_size == 16


def test_an_earlier_run_lends_its_machine_and_none_of_its_flags():
    earlier = log("", start="python fit.py --batch_size 4 --fp16\ntorch: 2.3.1\n")
    setup = read_report("", earlier + log(NO_MEMORY)).setup
    assert (setup.config, setup.facts.torch) == ({"batch_size": 16}, "2.3.1")


@pytest.mark.parametrize("start", STARTS)
def test_settings_in_the_middle_of_a_long_log_are_read(start):
    text = steps(30_000) + log(NO_MEMORY, 24, 30_000, start)
    assert read_report("", text).setup.config == read_report("", log(NO_MEMORY, 24, 3, start)).setup.config
    assert read_report("", text).setup.facts.batch_size == 24


def test_a_long_dump_in_the_middle_of_a_long_log_is_read_whole():
    dump = "".join(f"option_{letter}{n}: {n}\n" for letter in "abc" for n in range(40))
    text = f"{steps(9000)}{dump}batch_size: 24\n{dump.replace('option', 'other')}{steps(9000)}{NO_MEMORY}"
    assert len(read_report("", text).setup.config) == 241
