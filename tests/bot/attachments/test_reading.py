import gzip
import io
import json
import shutil

import pytest
from PIL import Image, ImageDraw, ImageFont

from bot.attachments import Limits, read_attachments
from classifier.reading import read_report
from classifier.report import Addition

ERROR = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"
LOG = f"Epoch 1\n{ERROR}\n"


def screenshot(ink="black", ground="white", kind="PNG", text=LOG):
    picture = Image.new("RGB", (640, 70), ground)
    ImageDraw.Draw(picture).text((10, 10), text, fill=ink, font=ImageFont.load_default(16))
    buffer = io.BytesIO()
    picture.save(buffer, kind)
    return buffer.getvalue()


@pytest.fixture
def stand_in_tesseract(tmp_path, monkeypatch):
    """Put a shell script on the PATH in tesseract's place."""

    def install(script):
        program = tmp_path / "tesseract"
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))

    return install


@pytest.mark.parametrize("content", [LOG.encode(), LOG.encode("utf-16"), gzip.compress(LOG.encode())])
def test_an_attached_log_gives_the_report_its_root_cause(server, content):
    body = f"It stops, see [train.log]({server.file('/files/1/train.log', content)})."

    additions = read_attachments("Crash", body, hosts=server.hosts)

    assert additions == [Addition("train.log", LOG)]
    assert read_report("Crash", body, additions).root.text == ERROR


def test_the_setting_names_the_hosts(server, monkeypatch):
    monkeypatch.setenv("TRAINMEDIC_ATTACHMENT_HOSTS", server.origin)

    assert read_attachments("", server.file("/a.log", b"x")) == [Addition("a.log", "x")]


def test_a_link_in_a_comment_is_read_and_only_once(server):
    url = server.file("/a.log", b"x")
    comments = [Addition("comment 1", f"Here: {url}."), Addition("comment 2", f"> {url}")]

    assert read_attachments("", "", comments, hosts=server.hosts) == [Addition("a.log", "x")]
    assert server.paths == ["/a.log"]


def test_other_hosts_videos_and_template_examples_are_not_fetched(server, other_server):
    elsewhere = other_server.file("/a.log", b"x")
    body = f"{elsewhere} {server.file('/a.mp4', b'x')} <!-- {server.file('/b.log', b'x')} -->"

    assert read_attachments("", body, hosts=server.hosts) == []
    assert server.requests == other_server.requests == []


def test_failed_attachments_are_logged_and_the_others_are_read(server, caplog):
    urls = [
        server.file("/private.log", b"", 404),
        server.file("/weights.txt", bytes(range(256)) * 10),
        server.file("/good.log", b"x"),
    ]

    assert read_attachments("", " ".join(urls), hosts=server.hosts) == [Addition("good.log", "x")]
    assert "private.log: the server answered 404" in caplog.text
    assert "weights.txt: it is binary" in caplog.text


def test_of_too_many_files_the_latest_are_read(server, caplog):
    body = " ".join(server.file(f"/{number}.log", b"x") for number in range(4))

    read_attachments("", body, hosts=server.hosts, limits=Limits(files=2))

    assert server.paths == ["/2.log", "/3.log"]
    assert "Skipped the first 2 attachments" in caplog.text


def test_the_root_is_found_in_the_first_of_many_attached_logs(server):
    logs = [LOG, *["Epoch 1\nRuntimeError: Connection closed by peer\n"] * 63]
    body = " ".join(server.file(f"/rank{rank}.log", log.encode()) for rank, log in enumerate(logs))

    root = read_report("Crash", body, read_attachments("Crash", body, hosts=server.hosts)).root

    assert (root.text, root.source) == (ERROR, "rank0.log")


def test_only_what_is_kept_of_a_long_file_counts_towards_the_text(server):
    steps = "step 1 loss 0.5\n" * 30_000
    body = " ".join(server.file(f"/{n}.log", (steps + LOG * (n == 3)).encode()) for n in range(4))

    additions = read_attachments("", body, hosts=server.hosts, limits=Limits(text_bytes=500_000))

    root = read_report("", body, additions).root
    assert (root.source, root.line) == ("3.log", 30_002)


def test_an_attached_notebook_is_read(server):
    cell = {
        "cell_type": "code",
        "source": "fit()",
        "outputs": [{"output_type": "error", "traceback": [ERROR]}],
    }
    body = server.file("/fit.ipynb", json.dumps({"cells": [cell]}).encode())

    assert read_report("", body, read_attachments("", body, hosts=server.hosts)).root.text == ERROR


@pytest.mark.parametrize("limits", [Limits(text_bytes=100), Limits(unpacked_bytes=100)])
def test_files_share_the_limits_on_text(server, limits):
    body = " ".join(server.file(f"/{number}.log", b"x" * 60) for number in range(2))

    additions = read_attachments("", body, hosts=server.hosts, limits=limits)

    assert [addition.name for addition in additions] == ["0.log"]


def test_nothing_is_fetched_once_the_time_is_spent(server):
    body = f"{server.drip('/slow.log', b'')} {server.file('/next.log', b'x')}"

    assert read_attachments("", body, hosts=server.hosts, limits=Limits(seconds=0.3)) == []
    assert "/next.log" not in server.paths


def test_a_file_name_cannot_carry_markdown(server):
    url = server.file("/%60@team%60%0A.log", b"x")

    assert read_attachments("", url, hosts=server.hosts)[0].name == "_team_.log"


def test_without_tesseract_a_screenshot_is_not_fetched(server, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    assert read_attachments("Crash", server.file("/a.png", screenshot()), hosts=server.hosts) == []
    assert server.requests == []


def test_a_screenshot_is_not_fetched_when_an_attached_log_shows_the_error(server, stand_in_tesseract):
    stand_in_tesseract("echo text")
    body = f"![]({server.file('/a.png', screenshot())}) {server.file('/a.log', LOG.encode())}"

    read_attachments("Crash", body, hosts=server.hosts)

    assert server.paths == ["/a.log"]


@pytest.mark.parametrize(
    ("content", "script", "limits", "reason"),
    [
        (screenshot(), "echo text", Limits(pixels=1000), "more than 1000 pixels"),
        (b"notes.png\n", "echo text", Limits(), "not a readable picture"),
        (screenshot(), "exit 1", Limits(), "tesseract failed"),
        (screenshot(), f"exec {shutil.which('sleep')} 60", Limits(step_seconds=1), "time limit"),
    ],
    ids=["too large", "no picture", "failure", "too slow"],
)
def test_a_screenshot_that_cannot_be_read_is_skipped(
    server, stand_in_tesseract, caplog, content, script, limits, reason
):
    stand_in_tesseract(script)

    assert read_attachments("Crash", server.file("/a.png", content), hosts=server.hosts, limits=limits) == []
    assert reason in caplog.text


@pytest.mark.system
@pytest.mark.parametrize(
    "look", [("black", "white", "PNG"), ("#ff3030", "#1e1e1e", "PNG"), ("white", "#300a24", "JPEG")]
)
def test_the_error_is_read_from_a_screenshot(server, look):
    body = f'<img width="640" src="{server.file("/user-attachments/assets/0b5e", screenshot(*look))}" />'

    report = read_report("Crash", body, read_attachments("Crash", body, hosts=server.hosts))

    assert "CUDA out of memory" in report.root.text
    assert report.root_from_picture


@pytest.mark.system
def test_a_key_that_only_a_screenshot_names_is_masked_in_the_text(server):
    key = "0d1e8b7c90a1f6e5d4c3b2a1908f7e6d5c4b3a21"
    picture = server.file("/a.png", screenshot(text=f"export WANDB_API_KEY={key}"))
    body = f"```\nValueError: {key} was refused\n```\n![]({picture})"

    report = read_report("Crash", body, read_attachments("Crash", body, hosts=server.hosts))

    assert report.root.text.startswith("ValueError: [masked ") and key not in report.text
