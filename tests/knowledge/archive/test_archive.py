from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import sqlalchemy as sa

from knowledge.archive.tables import metadata
from knowledge.search.scope import Scope
from knowledge.search.search import read_query, search
from knowledge.threads import ThreadComment

FIX = "I solved it by setting num_workers=0, and it works now."
TOKEN = "ghp_" + "a1B2c3" * 6


def found(archive, words, **scope):
    return [(h.thread.repo, h.thread.number) for h in search(archive, read_query("", words), Scope(**scope))]


def test_a_thread_comes_back_with_its_resolution(archive, thread):
    original = thread(1, "Loader hangs", "It stops in epoch 2.", FIX, labels=("bug",), repo="Lab/Trainer")
    archive.save([original])
    stored = archive.get("lab/TRAINER", 1)
    assert stored.thread == original
    assert (stored.resolution.comment, stored.resolution.link) == (0, f"{original.url}#c1")


def test_the_first_text_is_kept_until_an_edit_takes_some_of_it_back(archive, thread):
    archive.save([thread(1, "Loader hangs", "zebra", FIX)])
    for body in ("zebra, giraffe", "A zebra"):
        archive.save([thread(1, "[solved] Loader hangs", body)], keep_comments=True)
    assert archive.get("lab/trainer", 1).first_seen == ("Loader hangs", "zebra")
    archive.save([thread(1, "[solved] Loader hangs", "okapi")], keep_comments=True)
    stored = archive.get("lab/trainer", 1)
    assert (stored.thread.body, len(stored.thread.comments)) == ("okapi", 1)
    assert stored.first_seen == ("Loader hangs", "okapi")
    assert (found(archive, "zebra"), found(archive, "okapi")) == ([], [("lab/trainer", 1)])


def test_credentials_reach_no_table(archive, thread):
    archive.save([thread(1, f"Push fails with {TOKEN}", f"token {TOKEN}\0 \ud83d", f"mine is {TOKEN}")])
    with archive.engine.connect() as connection:
        rows = str([connection.execute(table.select()).all() for table in metadata.sorted_tables])
    assert "a1b2c3" not in rows.lower()
    assert archive.get("lab/trainer", 1).thread.body == "token [masked GitHub token]\ufffd \ufffd"


def test_the_resolution_follows_a_comment_through_edit_and_deletion(archive, thread):
    archive.save([thread(1, "Loader hangs", "It stops.")])
    comment = ThreadComment("Any news?", "ada", id=7, created_at="2024-03-01T00:00:00Z")
    assert archive.save_comments("lab/trainer", [(1, comment), (2, comment)]) == {2}
    assert archive.get("lab/trainer", 1).resolution is None
    archive.save_comments("lab/trainer", [(1, replace(comment, body=FIX))])
    assert archive.get("lab/trainer", 1).resolution.comment == 0
    archive.delete_comment("lab/trainer", 1, 7)
    assert archive.get("lab/trainer", 1).resolution is None
    assert found(archive, "num_workers") == []


def test_comments_saved_at_the_same_time_are_all_kept(archive, thread):
    archive.save([thread(1, "Loader hangs")])
    comments = [ThreadComment(f"note {n}", id=n, created_at="2024-03-01T00:00:00Z") for n in range(1, 9)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda comment: archive.save_comments("lab/trainer", [(1, comment)]), comments))
    assert archive.get("lab/trainer", 1).thread.comments == tuple(comments)


def test_threads_come_in_time_order_across_batches(archive, thread, monkeypatch):
    monkeypatch.setattr("knowledge.archive.archive._BATCH", 2)
    late = thread(1, "moved here", created_at="2024-06-01T00:00:00Z")
    archive.save(
        [thread(4, "d"), late, thread(9, "undated", created_at=None), thread(2, "b"), thread(3, "c")]
    )
    archive.save([thread(5, "elsewhere", repo="lab/other")])
    assert [stored.thread.number for stored in archive.threads("lab/trainer")] == [9, 2, 3, 4, 1]
    assert archive.repositories() == {"lab/other": 1, "lab/trainer": 5}


def test_forgetting_leaves_no_row_behind(archive, thread):
    archive.save([thread(1, "zebra crossing"), thread(2, "zebra stripes")])
    assert archive.forget("lab/trainer", 1) == 1
    assert found(archive, "zebra crossing") == [("lab/trainer", 2)]
    assert archive.forget("Lab/Trainer") == 1
    with archive.engine.connect() as connection:
        counts = [
            connection.scalar(sa.select(sa.func.count()).select_from(t)) for t in metadata.sorted_tables
        ]
    assert set(counts) == {0}


def test_a_renamed_repository_takes_its_threads_and_links_along(archive, thread):
    archive.save([thread(1, "zebra", "", FIX), thread(2, "stale"), thread(2, "fresh", repo="lab/coach")])
    archive.rename("lab/trainer", "lab/coach")
    assert archive.repositories() == {"lab/coach": 2}
    assert archive.get("lab/coach", 1).resolution.link == "https://github.com/lab/coach/issues/1#c1"
    assert archive.get("lab/coach", 2).thread.title == "fresh"
    archive.rename("lab/coach", "Lab/Coach")
    assert found(archive, "zebra", repository="lab/coach") == [("Lab/Coach", 1)]


def test_visibility_changes_what_is_found(archive, thread):
    archive.save([thread(1, "zebra")])
    archive.set_visibility("lab/trainer", private=True)
    assert archive.get("lab/trainer", 1).thread.private
    assert (found(archive, "zebra"), found(archive, "zebra", private=True)) == ([], [("lab/trainer", 1)])
    archive.set_visibility("lab/trainer", private=False)
    assert found(archive, "zebra") == [("lab/trainer", 1)]


KEY = "3f9a1c7e5b" * 4
NAMED, BARE = f"I have set WANDB_API_KEY={KEY}", f"RuntimeError: the server refused {KEY} (401)"


def all_rows(archive):
    with archive.engine.connect() as connection:
        return str([connection.execute(table.select()).all() for table in metadata.sorted_tables])


def test_a_secret_that_a_later_comment_names_leaves_the_thread_for_good(archive, thread):
    archive.save([thread(1, f"401 for {KEY}", BARE)])
    archive.save([thread(1, f"401 for {KEY}", f"{BARE}\nAny ideas?")])
    assert KEY in all_rows(archive)
    archive.save_comments("lab/trainer", [(1, ThreadComment(NAMED, "bob", id=7))])
    assert KEY not in all_rows(archive)
    archive.save([thread(1, f"401 for {KEY}", BARE)], keep_comments=True)
    assert KEY not in all_rows(archive)
    archive.save([thread(1, f"401 for {KEY}", BARE)])
    assert KEY not in all_rows(archive)
