import io

import pytest

from tests.bot.web.pages.conftest import solved_thread, store
from tests.bot.web.pages.maintainer.filling import PAGES

ODD = ["\0", "KeyError: 'a\0b'", "9" * 30, "9" * 5000, "-1", "²", "%_\\", "0001-01-01T00:00+23:59", '"*(']
NAMES = ["q", "repo", "kind", "is", "before", "from", "job", "page", "status", "action"]

pytestmark = pytest.mark.parametrize(
    "dialect", ["sqlite", pytest.param("postgresql", marks=pytest.mark.system)]
)


def test_odd_parameters_are_refused_or_answered(bot, maintainer, dialect):
    store(bot, solved_thread(1))
    asked = [("/search", {"q": "memory", name: odd}) for name in NAMES[:5] for odd in ODD]
    asked += [(page, dict.fromkeys(NAMES, odd)) for page in [*PAGES, "/runs", "/causes"] for odd in ODD[:4]]
    asked += [
        (f"/{page}/{odd}", {}) for page in ("runs", "causes", "sign-in") for odd in ("%00", "9" * 30, "%ff")
    ]
    assert [each for each in asked if maintainer.get(each[0], **each[1]).status_code >= 500] == []


def test_odd_forms_are_refused_or_answered(bot, maintainer, dialect):
    store(bot, solved_thread(1))
    log = 'Traceback (most recent call last):\n  File "a\0.py", line 1, in f\0\n    x\nKeyError: "a\0b"\n'
    answers = [maintainer.post("/diagnose", log=text, repo="example/trainer") for text in [log, *ODD]]
    answers += [
        maintainer.post("/diagnose", file=(io.BytesIO(data), "log"))
        for data in (b"\xff\xfe\x00\xd8", b"\x1f\x8b")
    ]
    answers += [maintainer.post("/maintainer/parked/retry", id=odd) for odd in ODD]
    answers += [maintainer.post(f"/maintainer/previews/{number}/post") for number in (0, 2**31 - 1, 2**70)]
    for verb in ("answer", "wrong", "silence", "withdraw", "other"):
        forms = [
            {"repo": repo, "text": odd, "statements": odd, "kind": odd}
            for odd in ODD[:4]
            for repo in (odd, "example/trainer")
        ]
        answers += [maintainer.post("/maintainer/issues/1/rule", verb=verb, **form) for form in forms]
    answers += [maintainer.post(path, q=odd) for path in ("/search", "/causes") for odd in (log, *ODD)]
    answers += [maintainer.client.post("/sign-out", data={"csrf_token": odd}) for odd in ODD]
    assert max(answer.status_code for answer in answers) < 500
    assert maintainer.get("/maintainer/").status_code != 303


def test_an_address_that_is_not_utf8_is_refused(bot, maintainer, dialect):
    for client in (bot.web, maintainer.client):
        assert client.get("/search", environ_overrides={"QUERY_STRING": "q=\xff"}).status_code == 400
