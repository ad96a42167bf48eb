"""Pinning a ref to a commit.

A bare hash is not taken, since GitHub serves the commits of every fork under the repository's own name.
A pull request needs its whole hash, since its author can push at any time and can forge a short one.
"""

import re
from typing import Annotated
from urllib.parse import quote

from pydantic import BaseModel, Field

from bot.errors import UsageError
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.repro.plan import Pin
from knowledge.markdown import code

_PULL_REQUEST = re.compile(r"#([1-9]\d{0,9})(?:@(.*))?", re.ASCII)
_REF_NAME = re.compile(r"\w[\w+@-]*(?:[./][\w+@-]+)*", re.ASCII)
_MOST_NESTED_TAGS = 5


class GitObject(BaseModel):
    sha: Annotated[str, Field(pattern=r"^[0-9a-f]{40}([0-9a-f]{24})?$")]
    type: str = "commit"


class _Pointer(BaseModel):
    object: GitObject


class _PullRequest(BaseModel):
    head: GitObject


class _Repository(BaseModel):
    default_branch: str


def pin_ref(github: GitHub, repository: str, ref: str | None) -> Pin:
    """Pin a branch, a tag or `#NUMBER@HASH`; the default branch for None. Raises UsageError."""
    if ref is None:
        ref = github.request("GET", f"/repos/{repository}", _Repository).default_branch
    elif match := _PULL_REQUEST.fullmatch(ref):
        return _pin_pull_request(github, repository, int(match[1]), match[2])
    elif not _is_name(ref):
        raise UsageError(f"{code(ref)} is not the name of a branch or a tag, nor `#NUMBER@HASH`.")
    if pin := _pin_name(github, repository, ref):
        return pin
    raise UsageError(
        f"There is no branch or tag {code(ref)}. For a pull request, write `ref=#NUMBER@HASH`. "
        "A commit alone is not taken."
    )


def pin_own_ref(github: GitHub, repository: str, ref: str) -> Pin | None:
    """None unless it is a branch or a tag."""
    return _pin_name(github, repository, ref) if _is_name(ref) else None


def _is_name(ref: str) -> bool:
    return len(ref) <= 200 and bool(_REF_NAME.fullmatch(ref))


def _pin_name(github: GitHub, repository: str, ref: str) -> Pin | None:
    for folder, noun in (("heads", "branch"), ("tags", "tag")):
        if commit := _commit_of(github, repository, f"{folder}/{ref}"):
            return Pin(label=f"{noun} {code(ref)}", commit=commit)
    return None


def _commit_of(github: GitHub, repository: str, ref: str) -> str | None:
    try:
        target = github.request("GET", f"/repos/{repository}/git/ref/{quote(ref)}", _Pointer).object
    except Refused as error:
        if error.status == 404:
            return None
        raise
    for _ in range(_MOST_NESTED_TAGS):
        if target.type == "tag":
            target = github.request("GET", f"/repos/{repository}/git/tags/{target.sha}", _Pointer).object
    return target.sha if target.type == "commit" else None


def _pin_pull_request(github: GitHub, repository: str, number: int, given: str | None) -> Pin:
    try:
        head = github.request("GET", f"/repos/{repository}/pulls/{number}", _PullRequest).head.sha
    except Refused as error:
        if error.status == 404:
            raise UsageError(f"There is no pull request {number}.") from None
        if error.status == 403:
            raise UsageError("The bot needs read access to Pull requests for that.") from None
        raise
    if (given or "").lower() != head:
        has_moved = given and len(given) == len(head)
        why = "is not at that commit" if has_moved else "runs only with the whole hash of its last commit"
        raise UsageError(
            f"Pull request {number} {why}. Once you have read the code at `{head}`, "
            f"write `ref=#{number}@{head}`."
        )
    return Pin(label=f"pull request {number}", commit=head)
