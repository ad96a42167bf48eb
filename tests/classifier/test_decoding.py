import gzip
import random

import pytest

from classifier.decoding import UnreadableError, decode

LOG = (
    "Traceback (most recent call last):\nFileNotFoundError: 找不到指定的文件，请检查训练数据的路径是否正确\n"
)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"]
)
def test_text_is_read_in_the_encodings_that_consoles_write(encoding):
    assert decode(LOG.encode(encoding)) == LOG


def test_a_character_cut_in_half_loses_only_itself():
    assert decode("██████".encode() + b"\xe2\x96\nKilled") == "██████\ufffd\nKilled"


def test_runs_of_nul_do_not_make_a_log_binary():
    assert decode(b"step 1\n" + b"\0" * 5000 + b"Killed\n").endswith("Killed\n")


@pytest.mark.parametrize(
    "data",
    [
        random.Random(0).randbytes(4000),
        b"\0" * 100,
        b"%PDF-1.7\nstream",
        gzip.compress(LOG.encode() * 9, mtime=0),
    ],
    ids=["random", "zeros", "pdf", "gzip"],
)
def test_binary_data_is_refused(data):
    with pytest.raises(UnreadableError, match="binary"):
        decode(data)


@pytest.mark.parametrize(
    "data",
    [
        b"\x1b[A\x1b[2K\r" * 400 + b"Killed",
        (b"1/9 [==>.....]" + b"\b" * 45) * 200 + b"\nC:\\Users\\Jos\xe9\nKilled",
        "step 1\nKilled".encode("utf-16") + b"\n",
        b"\0" * 4096 + b"step 1 \xe2\x96\nKilled",
    ],
    ids=["terminal codes", "backspaces and a stray byte", "cut UTF-16", "NUL and a cut character"],
)
def test_a_damaged_log_keeps_its_last_line(data):
    assert "Killed" in decode(data)
