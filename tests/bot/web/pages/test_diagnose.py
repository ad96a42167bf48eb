import io

import pytest

from bot.issues.archived_teaching import give_answer
from bot.web.pages.limits import MOST_BYTES
from bot.web.pages.marked_log import marked_log
from classifier.reading import read_report
from knowledge.archive.archive import Archive
from tests.bot.conftest import OUT_OF_MEMORY
from tests.bot.web.pages.conftest import solved_thread, store

LOG = f"python train.py --batch_size 64\n{OUT_OF_MEMORY}"


def test_the_reply_the_marked_line_and_the_settings_are_shown(maintainer, repository):
    repository.files[".github/trainmedic.toml"] = b"cutoff = 0"
    store(maintainer.bot, solved_thread(7))
    page = maintainer.post("/diagnose", log=LOG, repo=repository.full_name).text
    assert "<strong>Likely cause: the GPU ran out of memory" in page
    assert "<mark>RuntimeError: CUDA out of memory." in page
    assert "<dt>batch_size</dt><dd>64</dd>" in page
    assert "/issues/7" in page


def test_a_file_from_a_windows_console_is_read(maintainer):
    page = maintainer.post("/diagnose", file=(io.BytesIO(LOG.encode("utf-16")), "train.log")).text
    assert "<mark>RuntimeError: CUDA out of memory." in page


def test_a_file_that_cannot_be_read_is_named_and_what_was_pasted_stays(maintainer):
    page = maintainer.post("/diagnose", log="my notes", file=(io.BytesIO(b"\x89PNG\0\0\1\2"), "a.png")).text
    assert "a.png cannot be read" in page and "my notes</textarea>" in page


def test_a_chosen_repositorys_own_causes_and_answers_are_known(maintainer, repository):
    name, spool = repository.full_name, "SpoolError: the spool went sour before the first step"
    repository.files[".github/trainmedic/own.yaml"] = (
        b"- {id: sour, kind: data, title: it is sour, signatures: [spool went sour], steps: [Rewind it.]}"
    )
    store(maintainer.bot, solved_thread(7))
    give_answer(Archive(maintainer.bot.engine), name, 7, "Pass `--small`.")
    page = maintainer.post("/diagnose", log=spool, repo=name).text
    assert "Rewind it." in page and "About this cause" not in page
    assert f"<option selected>{name}<" in page
    assert "Pass <code>--small</code>." in maintainer.post("/diagnose", log=LOG, repo=name).text


def test_nothing_is_stored(maintainer, monkeypatch):
    def stored():
        return {
            path: path.read_bytes()
            for path in maintainer.bot.settings.home.rglob("*.db*")
            if "shm" not in path.name
        }

    before = stored()
    monkeypatch.delattr("werkzeug.formparser.SpooledTemporaryFile")
    assert maintainer.post("/diagnose", file=(io.BytesIO(LOG.encode()), "train.log")).status_code == 200
    assert stored() == before


def test_markup_stays_text_and_credentials_are_masked(maintainer):
    token = "ghp_" + "a1" * 18
    page = maintainer.post(
        "/diagnose", log=f"--name <script>x</script> {token}\nKeyError: '<b>![](//x)'\n{LOG}"
    ).text
    assert "&lt;script&gt;x" in page
    assert not any(text in page for text in ("<script>x", "<b>", token))


@pytest.mark.parametrize(
    ("form", "status", "words"),
    [
        ({"log": " "}, 400, "Paste a log"),
        ({"file": b"\x89PNG\0\0\1\2"}, 400, "it is binary"),
        ({"log": "x" * MOST_BYTES}, 413, "more than 4 MiB"),
        ({"log": "Could you add support for AdamW?"}, 200, "would keep quiet"),
    ],
)
def test_what_cannot_be_diagnosed_is_told_why(maintainer, form, status, words):
    files = {"file": (io.BytesIO(form["file"]), "a.png")} if "file" in form else {}
    response = maintainer.post("/diagnose", **form | files)
    assert (response.status_code, words in response.text) == (status, True)


def test_in_a_long_log_the_marked_line_keeps_its_number():
    log = (
        "".join(f"step {n} loss 0.5\r\n" for n in range(50_000))
        + "rank 0: KeyError: 'mask'\r\n"
        + "done\r\n" * 99
    )
    lines = marked_log(read_report("", log))
    [root] = [line for line in lines if "KeyError" in line.marked]
    assert root.number == 50_001
    assert len(lines) < 70


@pytest.mark.parametrize(
    ("config", "words"),
    [
        (b"threshold = 1.0", ["Perhaps: the GPU ran out of memory", "No known advice fits."]),
        (
            b"cutoff = 1.0",
            ["Probably: the GPU ran out of memory", "steps are only general", '<li class="task">'],
        ),
    ],
)
def test_where_the_chosen_repository_would_keep_quiet_the_answer_is_general(
    maintainer, repository, config, words
):
    # With no figures, it gives the checks nothing to say.
    log = "RuntimeError: CUDA out of memory."
    store(maintainer.bot, solved_thread(7, body="Please add a dark theme.", title="Dark theme"))
    assert "Likely cause" in maintainer.post("/diagnose", log=log, repo=repository.full_name).text
    repository.files[".github/trainmedic.toml"] = config
    page = maintainer.post("/diagnose", log=log, repo=repository.full_name).text
    assert [phrase for phrase in words if phrase not in page] == []
    assert "Likely cause" not in page and "<mark>RuntimeError: CUDA out of memory." in page
