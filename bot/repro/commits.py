"""The commits that a command names.

Those to bisect are the first parents, which are the states that the branch has had. So no commit of a fork
runs, nor one from the middle of a pull request, which its review need not have covered.
"""

import re
from operator import itemgetter

from pydantic import BaseModel

from bot.errors import UsageError
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.repro.arguments import Arguments
from bot.repro.plan import Pin, Source
from bot.repro.refs import GitObject, pin_own_ref, pin_ref
from knowledge.markdown import code

_MOST_COMMITS = 2_000
_PER_PAGE = 100
_HASH = re.compile(r"[0-9a-fA-F]{7,64}")


class _Commit(GitObject):
    parents: tuple[GitObject, ...] = ()


class _Comparison(BaseModel):
    status: str
    total_commits: int
    base_commit: GitObject


def pin_source(github: GitHub, repository: str, arguments: Arguments) -> Source:
    """Raises UsageError."""
    if arguments.bisect:
        return _between(github, repository, *arguments.bisect)
    return Source(tuple(pin_ref(github, repository, ref) for ref in arguments.refs or [None]))


def _between(github: GitHub, repository: str, good: str, bad: str) -> Source:
    old, new = (_pin_end(github, repository, end) for end in (good, bad))
    compared = _compare(github, repository, old.commit, new.commit)
    if not compared or not compared.total_commits:
        raise UsageError(f"{code(bad)} does not come after {code(good)}. Name the older, passing one first.")
    if compared.total_commits > _MOST_COMMITS:
        raise UsageError(
            f"That is {compared.total_commits:,} commits. Name ends up to {_MOST_COMMITS:,} apart."
        )
    parents: dict[str, str] = {}
    path: str | None = f"/repos/{repository}/compare/{old.commit}...{new.commit}?per_page={_PER_PAGE}"
    for _ in range(_MOST_COMMITS // _PER_PAGE):
        if path:
            page = github.page(path, _Commit, items_of=itemgetter("commits"))
            parents |= {commit.sha: commit.parents[0].sha for commit in page.items if commit.parents}
            path = page.following
    line = [new.commit]
    while line[-1] in parents:
        line.append(parents.pop(line[-1]))
    if line[-1] != old.commit:
        # As for a tag on a branch of releases.
        old = Pin(label=f"the commit that {old.label} branches from", commit=line[-1])
    return Source((old, new), tuple(reversed(line)))


def _pin_end(github: GitHub, repository: str, ref: str) -> Pin:
    """GitHub serves every fork's commits under the repository's name, so a hash must be in its history."""
    if pin := pin_own_ref(github, repository, ref):
        return pin
    head = pin_ref(github, repository, None)
    compared = _compare(github, repository, ref, head.commit) if _HASH.fullmatch(ref) else None
    if not compared or compared.status not in ("ahead", "identical"):
        raise UsageError(f"{code(ref)} is no branch or tag, nor a commit of {head.label}.")
    return Pin(label="commit", commit=compared.base_commit.sha)


def _compare(github: GitHub, repository: str, base: str, head: str) -> _Comparison | None:
    try:
        return github.request("GET", f"/repos/{repository}/compare/{base}...{head}?per_page=1", _Comparison)
    except Refused as error:
        if error.status in (404, 422):
            return None
        raise
