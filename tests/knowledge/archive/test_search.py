from dataclasses import replace

import pytest

from classifier.reading import read_report
from knowledge.causes.base import load_knowledge
from knowledge.search.scope import Scope
from knowledge.search.search import read_query, search
from knowledge.search.similar import Past

FIX = "I solved it by setting --shm-size=8g, and it works now."
SHAPES = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x512 and 256x10)"
MEMORY = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 10.76 GiB total capacity)"
LAUNCHER = """
ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 41)
Traceback (most recent call last):
  File "/env/site-packages/torch/distributed/launcher/api.py", line 245, in launch_agent
    raise ChildFailedError(
torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
Root Cause (first observed failure):
  exitcode  : 1 (pid: 41)
"""


def log(error, function="forward", after=""):
    frame = f'  File "model.py", line 9, in {function}\n    return self.{function}_step(batch)'
    return f"```\nTraceback (most recent call last):\n{frame}\n{error}\n{after}```"


def hits(archive, text, **scope):
    return search(archive, read_query("", text), Scope(**scope))


def numbers(archive, text, **scope):
    return [hit.thread.number for hit in hits(archive, text, **scope)]


def offered(archive, body, number=None, title="Training crashes", **scope):
    past = Past(archive, Scope("lab/trainer", private=True, **scope), number)
    return [hit.thread.number for hit in past.similar(load_knowledge().assess(read_report(title, body)))]


def test_words_an_error_line_and_a_log_each_find_their_thread(archive, thread):
    archive.save(
        [thread(1, "Help", log(SHAPES)), thread(2, "Help", log(MEMORY)), thread(3, "Resuming checkpoints")]
    )
    assert numbers(archive, "resume a checkpoint") == [3]
    assert numbers(archive, SHAPES.replace("32x512", "8x64"))[0] == 1
    assert numbers(archive, "step 1 loss 0.5\n" * 20_000 + log(MEMORY))[0] == 2


def test_punctuation_and_operators_are_just_text(archive, thread):
    archive.save([thread(1, "zebra")])
    for text in (
        'zebra"',
        "zebra* AND NOT (",
        "terms:zebra",
        "zebra'); DROP TABLE x; --",
        "!zebra & | <-> \\\0%",
    ):
        assert numbers(archive, text) == [1], text
    for text in ('"', "*", "NEAR(", "___", "†‡§", "\udcff"):
        assert numbers(archive, text) == [], text


def test_chinese_and_other_scripts_are_found(archive, thread):
    archive.save([thread(1, "训练时显存不足怎么办"), thread(2, "加载模型报错"), thread(3, "Ошибка памяти")])
    assert numbers(archive, "显存不足") == [1]
    assert numbers(archive, "用GPU加载模型，失败") == [2]
    assert numbers(archive, "ошибка") == [3]


def test_an_error_pasted_in_a_comment_is_found(archive, thread):
    archive.save([thread(1, "Question", "", f"Same for me:\n{log(SHAPES)}"), thread(2, "Help", log(MEMORY))])
    assert numbers(archive, log(SHAPES))[0] == 1
    assert offered(archive, log(SHAPES)) == [1]


def test_nothing_matches_on_a_messenger(archive, thread):
    archive.save(
        [thread(1, "Help", log("KeyError: 'mask'", "collate", LAUNCHER)), thread(2, "Help", log(MEMORY))]
    )
    assert numbers(archive, log(MEMORY, after=LAUNCHER))[0] == 2
    assert numbers(archive, f"```{LAUNCHER}```") == []
    assert numbers(archive, "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:") == []


def test_filters(archive, thread):
    archive.save(
        [
            thread(1, "zebra", log(SHAPES), FIX),
            thread(2, "zebra", log(MEMORY)),
            thread(3, "zebra", repo="a/b"),
        ]
    )
    assert numbers(archive, "zebra", repository="A/B") == [3]
    assert numbers(archive, "zebra", kind="gpu-oom") == [2]
    assert numbers(archive, "zebra", resolved=True) == [1]
    assert numbers(archive, "zebra", resolved=False, repository="lab/trainer") == [2]


def test_before_hides_later_threads_comments_and_fixes(archive, thread):
    archive.save(
        [thread(1, "zebra", "", "giraffe", FIX), thread(2, "zebra", created_at=None), thread(9, "zebra")]
    )
    assert numbers(archive, "zebra", before="2024-01-09T00:00:00Z") == [1]
    assert numbers(archive, "giraffe", before="2024-02-01T00:00:00Z") == []
    [early] = hits(archive, "giraffe", before="2024-02-02T00:00:00Z", resolved=False)
    assert (early.resolution, len(early.thread.comments)) == (None, 1)
    [late] = hits(archive, "giraffe", before="2024-02-02T00:00:01Z")
    assert "--shm-size=8g" in late.resolution.text


def test_private_threads_show_only_in_their_own_repository(archive, thread):
    archive.save([thread(1, "zebra", private=True), thread(2, "zebra", repo="lab/secret", private=True)])
    archive.save([thread(3, "zebra", repo="big/framework"), thread(4, "zebra", repo="not/named")])
    also = ("lab/secret", "big/framework")
    assert sorted(numbers(archive, "zebra", repository="lab/trainer", private=True, also=also)) == [1, 3]
    assert sorted(numbers(archive, "zebra")) == [3, 4]
    assert numbers(archive, "zebra", repository="lab/secret") == []


def test_private_threads_do_not_move_public_scores(archive, thread):
    archive.save([thread(1, "zebra giraffe")])
    [alone] = hits(archive, "zebra okapi")
    archive.save([thread(2, "okapi", private=True)])
    assert hits(archive, "zebra okapi")[0].likeness == alone.likeness


def test_a_pointer_is_followed_as_far_as_it_may_be_seen(archive, thread):
    target = thread(7, "Bus error", "", FIX)
    archive.save([thread(8, "zebra", "", "I solved it with the fix in #7, and it works now."), target])
    [hit] = hits(archive, "zebra")
    assert (hit.thread.number, hit.resolved_in, hit.resolution.link) == (8, 7, f"{target.url}#c1")
    archive.save([replace(target, private=True)])
    [hit] = hits(archive, "zebra")
    assert (hit.resolved_in, hit.resolution.points_to) == (8, 7)


def test_threads_that_point_to_each_other_end_the_walk(archive, thread):
    pointer = "I solved it with the fix in #{}, and it works now."
    archive.save([thread(7, "zebra", "", pointer.format(8)), thread(8, "okapi", "", pointer.format(7))])
    assert hits(archive, "zebra")[0].resolved_in == 8


def test_common_words_are_found_together_when_each_is_too_common_to_read(archive, thread, monkeypatch):
    monkeypatch.setattr("knowledge.search.candidates.MOST_MATCHES", 2)
    monkeypatch.setattr("knowledge.search.ranking.MOST_MATCHES", 2)
    animals = ["zebra", "okapi", "giraffe"]
    archive.save([thread(1, " ".join(animals)), *(thread(n, animals[n % 3]) for n in range(2, 14))])
    assert numbers(archive, "zebra okapi giraffe")[0] == 1


def test_a_reply_offers_three_close_threads_with_the_resolved_one_first(archive, thread):
    archive.save([thread(n, "Training crashes", log(SHAPES)) for n in (2, 3, 4)])
    archive.save([thread(1, "Help", log(SHAPES), FIX), thread(5, "Training crashes", log(MEMORY), FIX)])
    assert offered(archive, log(SHAPES)) == [1, 4, 3]


def test_a_reply_offers_nothing_for_the_same_exception_about_another_name(archive, thread):
    error = "AttributeError: 'Namespace' object has no attribute '{}'"
    archive.save([thread(1, "Help", log(error.format("cutoff")), FIX)])
    assert offered(archive, log(error.format("cutoff"))) == [1]
    assert offered(archive, log(error.format("features"))) == []


@pytest.mark.parametrize("link", ["#2", "lab/trainer#2", "https://github.com/Lab/Trainer/issues/2#c1"])
def test_a_reply_offers_neither_the_issue_itself_nor_one_that_it_links(archive, thread, link):
    archive.save([thread(n, "Help", log(SHAPES), FIX) for n in (1, 2, 3)])
    assert offered(archive, f"I have read {link} and other/project#1.\n{log(SHAPES)}", number=3) == [1]


def test_a_loggers_stamp_does_not_set_two_errors_apart(archive, thread):
    line = "```\n{}] Check failed: error == cudaSuccess (2 vs. 0)  out of memory\n```"
    archive.save([thread(1, "Help", "", line.format("F0102 03:04:05.678901 2345 lattice_filter.cu:437"))])
    assert offered(archive, line.format("F1130 21:22:23.242526 9876 syncedmem.cpp:64")) == [1]
