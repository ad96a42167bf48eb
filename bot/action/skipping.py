"""Whether a job has nothing to do, told before anything is installed: this needs the standard library alone.

In doubt a job is not skipped, and `trainmedic action` decides.
"""

import json
import os
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from bot.issues.triggers import COMMENT_EVENTS, ISSUE_EVENTS, claims_same_error, is_courtesy

UPKEEP_TRIGGERS = ("schedule", "workflow_dispatch")
# No job waits in a group for longer. What is older is a backlog, or a stale command.
CATCH_UP_WINDOW = timedelta(hours=1)
WAITING_LABEL = "medic:waiting"
# Takes the other's place while a job is at work, so that a job that dies loses nothing.
TAKEN_LABEL = "medic:answering"

_PAGE = 100

Json = dict[str, Any]


def reason_to_skip(trigger: str, payload: Json, get: Callable[[str], list[Json]]) -> str | None:
    """`get` reads a path of GitHub's API."""
    if trigger in UPKEEP_TRIGGERS:
        return None
    event = f"{trigger}.{payload.get('action')}"
    if event not in (*ISSUE_EVENTS, *COMMENT_EVENTS):
        return "the bot does not act on this event"
    if payload["issue"].get("pull_request") is not None:
        return "it is a pull request"
    if event != "issue_comment.created":
        return None
    issue, comment = payload["issue"], payload["comment"]
    text, is_reporters = comment["body"], comment["user"]["id"] == issue["user"]["id"]
    if "/medic" in text.lower():
        return None
    is_heard = issue["state"] == "open" and not issue["locked"] and comment["user"]["type"] == "User"
    if is_heard and (not is_courtesy(text) if is_reporters else claims_same_error(text)):
        return None
    # For the other comments, the documented workflows start no job that could take another's place.
    if (is_reporters or "error" in text.lower()) and _may_stand_for_a_dropped_job(payload, get):
        return None
    return None if _has_waiting_replies(payload, get) else "the comment calls for no answer"


def _has_waiting_replies(payload: Json, get: Callable[[str], list[Json]]) -> bool:
    """Those that an hourly cap has held back, which the next job posts."""
    issues = f"/repos/{payload['repository']['full_name']}/issues"
    queries = ({"labels": label, "per_page": 1} for label in (WAITING_LABEL, TAKEN_LABEL))
    return any(get(f"{issues}?{urlencode(query)}") for query in queries)


def _may_stand_for_a_dropped_job(payload: Json, get: Callable[[str], list[Json]]) -> bool:
    issue, own = payload["issue"], payload["comment"]
    since = datetime.fromisoformat(own["updated_at"]) - CATCH_UP_WINDOW
    if datetime.fromisoformat(issue["created_at"]) >= since:
        return True
    query = urlencode({"since": f"{since:%Y-%m-%dT%H:%M:%SZ}", "per_page": _PAGE})
    listed = get(f"/repos/{payload['repository']['full_name']}/issues/{issue['number']}/comments?{query}")
    changed = (datetime.fromisoformat(other["updated_at"]) for other in listed if other["id"] != own["id"])
    return len(listed) == _PAGE or any(time >= since for time in changed)


def _get(api_url: str, token: str, path: str) -> Any:
    request = Request(api_url + path, headers={"User-Agent": "trainmedic"})
    request.add_unredirected_header("Authorization", f"Bearer {token}")
    with urlopen(request, timeout=10) as response:
        return json.load(response)


def main() -> None:
    try:
        get = partial(_get, os.environ["GITHUB_API_URL"], os.environ["GITHUB_TOKEN"].strip())
        payload = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
        reason = reason_to_skip(os.environ["GITHUB_EVENT_NAME"], payload, get)
    except Exception:
        # `trainmedic action` names a bad event's fault, and tries a request again.
        return
    if reason:
        print(f"skipped: {reason}")
        with Path(os.environ["GITHUB_OUTPUT"]).open("a", encoding="ascii") as outputs:
            print("skip=true", file=outputs)


if __name__ == "__main__":
    main()
