import gzip
import io
import tarfile
import zipfile

import pytest

from bot.attachments.archives import File, unpack
from bot.attachments.limits import AttachmentError


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def opened(name, content, max_bytes=20_000):
    files = unpack(File(name, content), max_bytes=max_bytes, max_file_bytes=16_000)
    return [(file.name, file.content) for file in files]


def test_gzip_is_known_by_its_content():
    assert opened("a.log.gz", gzip.compress(b"the log")) == [("a.log", b"the log")]
    assert opened("a.txt", gzip.compress(b"the log")) == [("a.txt", b"the log")]


def test_a_zip_gives_its_logs_first_and_no_source_or_weights():
    names = ["train.py", "cfg.yaml", "best.pt", "README.txt", "__MACOSX/._a.log", "inner.zip", "runs/a.log"]

    assert opened("r.zip", zipped(dict.fromkeys(names, b"x"))) == [
        ("r.zip/runs_a.log", b"x"),
        ("r.zip/cfg.yaml", b"x"),
    ]


def test_a_gzipped_tar_gives_its_files_and_not_its_links():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        log, link = tarfile.TarInfo("slurm-7.out"), tarfile.TarInfo("latest.log")
        log.size = 7
        link.type, link.linkname = tarfile.SYMTYPE, "slurm-7.out"
        archive.addfile(log, io.BytesIO(b"the log"))
        archive.addfile(link)

    assert opened("r.tgz", buffer.getvalue()) == [("r.tgz/slurm-7.out", b"the log")]


def test_gzip_that_unpacks_past_the_limit_is_refused():
    with pytest.raises(AttachmentError, match="more than 16000 bytes"):
        opened("a.log.gz", gzip.compress(b"x" * 1_000_000))


def test_the_members_of_a_zip_share_the_limits(caplog):
    sizes = {"a.log": 15_000, "b.log": 15_000, "c.log": 10, "d.log": 10, "e.log": 10}

    files = opened("r.zip", zipped({name: b"x" * size for name, size in sizes.items()}))

    assert [name for name, _ in files] == ["r.zip/a.log", "r.zip/c.log", "r.zip/d.log", "r.zip/e.log"]
    assert "r.zip/b.log: it does not fit" in caplog.text


def test_every_ranks_log_is_read_and_so_are_notebooks_and_gzipped_logs():
    files = {f"rank{n}.log": b"x" for n in range(64)} | {"run.ipynb": b"x", "old.log.gz": gzip.compress(b"x")}

    assert [content for _, content in opened("r.zip", zipped(files))] == [b"x"] * 66


def test_a_damaged_member_does_not_cost_the_others():
    files = {"a.log.gz": gzip.compress(b"the log")[:-9], "b.log": b"x"}

    assert opened("r.zip", zipped(files)) == [("r.zip/b.log", b"x")]


def test_a_member_whose_unpacking_cannot_be_bounded_is_left():
    with pytest.raises(AttachmentError, match="no log or config"):
        opened("r.zip", zipped({"a.log": b"x"}, zipfile.ZIP_BZIP2))


@pytest.mark.parametrize("content", [gzip.compress(b"the log")[:-9], zipped({"a.log": b"the log"})[:40]])
def test_a_damaged_archive_is_refused(content):
    with pytest.raises(AttachmentError, match="damaged"):
        opened("a", content)
