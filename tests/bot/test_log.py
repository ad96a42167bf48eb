import json
import os
import pty
import subprocess
import sys

import pytest

SCRIPT = """
import logging, os, threading, warnings
from bot.log import hide_from_log, log_fields, start_logging
from bot.settings import read_settings

start_logging(read_settings())
hide_from_log("an-installations-own")
said = os.environ["SAID"]
with log_fields(delivery="guid-1", reason=said):
    logging.getLogger("bot.jobs").info("%s", said)
logging.getLogger("dbos").warning("%s", said)
warnings.warn(said)
thread = threading.Thread(target=lambda: {}[said])
thread.start()
thread.join()
raise ValueError(said)
"""


@pytest.mark.parametrize("form", ["json", "text"])
def test_no_secret_reaches_the_log_by_any_way(as_app, form):
    key = as_app["TRAINMEDIC_GITHUB_APP_KEY"]
    secrets = [
        "open sesame",
        "for-search",
        "blue%40moon",
        "blue@moon",
        "an-installations-own",
        key.splitlines()[3],
    ]
    environ = (
        os.environ
        | as_app
        | {
            "TRAINMEDIC_WEBHOOK_SECRET": "open sesame",
            "TRAINMEDIC_API_TOKEN": "for-search",
            "TRAINMEDIC_DATABASE_URL": "postgresql://bot:blue%40moon@127.0.0.1/bot",
            "TRAINMEDIC_LOG_FORMAT": form,
            "SAID": "plain words, " + ", ".join(secrets),
        }
    )
    log = subprocess.run([sys.executable, "-c", SCRIPT], env=environ, capture_output=True, text=True).stderr
    assert log.count("plain words") >= 5
    assert [secret for secret in secrets if secret in log] == []
    if form == "json":
        lines = [json.loads(line) for line in log.splitlines()]
        assert [line["level"] for line in lines] == ["info", "warning", "warning", "critical", "critical"]
        assert [line.get("delivery") for line in lines[:2]] == ["guid-1", None]


def test_a_terminal_gets_text():
    ours, theirs = pty.openpty()
    subprocess.run([sys.executable, "-c", SCRIPT], env=os.environ | {"SAID": "hello"}, stderr=theirs)
    first_line = os.read(ours, 200).splitlines()[0]
    for end in ours, theirs:
        os.close(end)
    assert first_line.endswith(b" INFO hello")
