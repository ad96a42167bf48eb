import gzip
import random
import zlib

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


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        ("cp1252", "Die Datei für das Modell wurde nicht gefunden, größe"),
        ("cp1251", "Не удается найти указанный файл"),
        ("cp932", "指定されたファイルが見つかりません。"),
        ("cp949", "지정된 파일을 찾을 수 없습니다"),
    ],
)
def test_a_code_page_is_told_by_its_words(encoding, message):
    log = f'Traceback (most recent call last):\n  File "train.py", line 3\nFileNotFoundError: {message}\n'
    assert decode(log.encode(encoding)) == log


def test_a_character_cut_in_half_loses_only_itself():
    assert decode("██████".encode() + b"\xe2\x96\nKilled") == "██████\ufffd\nKilled"


@pytest.mark.parametrize("bar", ["\x1b[32m 50%|█████     |\x1b[0m\r", "1/9 [==>.....]" + "\b" * 45])
def test_terminal_codes_do_not_make_a_log_binary(bar):
    assert decode((bar * 200 + LOG).encode()) == bar * 200 + LOG


@pytest.mark.parametrize("line", ["loss ≈ 0.3 ± 0.1 →", "Ã", "🤗 Accelerate", "│ ❱ 12 │ step() │", "it’s"])
def test_valid_utf_8_is_never_taken_for_a_code_page(line):
    log = f"epoch 1\n{line}\nKilled\n"
    assert decode(log.encode()) == log


def test_runs_of_nul_do_not_make_a_log_binary():
    assert decode(b"step 1\n" + b"\0" * 5000 + b"Killed\n").endswith("Killed\n")


@pytest.mark.parametrize(
    "data",
    [
        random.Random(0).randbytes(4000),
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\nstream\n" + zlib.compress(random.Random(0).randbytes(400)),
        gzip.compress(LOG.encode() * 9, mtime=0),
    ],
    ids=["random", "pdf", "gzip"],
)
def test_binary_data_is_refused(data):
    with pytest.raises(UnreadableError, match="binary"):
        decode(data)
