"""/medic search"""

import re
from dataclasses import replace
from itertools import islice

from bot.errors import UsageError
from bot.issues.command import Command, Request, Role
from bot.issues.report import follow_ups
from bot.storage.changes import search_changes
from bot.storage.trackers import scope_of
from classifier.kinds import LABELS
from classifier.reading import read_report
from classifier.report import Report
from knowledge.archive.archive import Archive
from knowledge.markdown import code, link, span
from knowledge.search.scope import Scope
from knowledge.search.search import read_query, search
from knowledge.search.statements import render_hit

_SHOWN = 5
# Filters come first, so that the same words in a pasted error stay text.
_FILTER = re.compile(r"(repo|kind|is):(\S+)\s*")
_RESOLVED = {"resolved": True, "unresolved": False}


def search_threads(request: Request) -> str:
    context = request.context
    here, words = context.repository.full_name, request.invocation.arguments
    also = context.config.also_search
    whole = scope = replace(scope_of(context.engine, context.repository.id, here), also=also)
    while found := _FILTER.match(words):
        scope, words = _narrowed(scope, whole, found[1], found[2]), words[found.end() :]
    archive, this = Archive(context.engine), (here.lower(), context.issue.number)
    query = _query(request, words)
    hits = (
        h
        for h in search(archive, query, scope, 2 * _SHOWN)
        if (h.thread.repo.lower(), h.thread.number) != this
    )
    confirmed = filter(None, map(context.confirmer.confirmed, hits))
    items = [f"- {render_hit(hit, here)}" for hit in islice(confirmed, _SHOWN)]
    answer = "\n".join(["**The closest past threads**", *items]) if items else "No past thread matches."
    if changes := [found.change for found in search_changes(context.engine, query, scope)]:
        answer += "\n\n**Pull requests and release notes**"
        answer += "".join(f"\n- {link(span(change.title, 100), change.url)}" for change in changes)
    # A private tracker reads the same as an absent one, so that asking tells nothing about it.
    missing = [code(name) for name in scope.repositories if not _is_searchable(archive, name, scope)]
    return f"{answer}\n\nNo threads of {', '.join(missing)} can be searched yet." if missing else answer


def _narrowed(scope: Scope, whole: Scope, name: str, value: str) -> Scope:
    if name == "kind":
        if value not in LABELS:
            raise UsageError(f"{code(value)} is not a kind. The kinds are {', '.join(map(code, LABELS))}.")
        return replace(scope, kind=value)
    if name == "is":
        if value not in _RESOLVED:
            raise UsageError("After `is:` comes `resolved` or `unresolved`.")
        return replace(scope, resolved=_RESOLVED[value])
    if value.lower() not in whole.repositories:
        raise UsageError(f"{code(value)} is neither this repository nor one in its `also_search`.")
    is_own = value.lower() == whole.repositories[0]
    return replace(scope, repository=value, also=(), private=is_own and whole.private)


def _query(request: Request, words: str) -> Report:
    issue, log = request.context.issue, request.invocation.block or ""
    if words or log.strip():
        return read_query(words.strip("`"), log)
    return read_report(issue.title, issue.body or "", follow_ups(request.context))


def _is_searchable(archive: Archive, repository: str, scope: Scope) -> bool:
    first = next(archive.threads(repository), None)
    return first is not None and scope.shows(repository, first.thread.private)


command = Command(
    "/medic search [repo:OWNER/REPO] [kind:KIND] [is:resolved] [QUERY]",
    "Finds past threads like the query, the code block under it, or else this issue",
    Role.ANYONE,
    search_threads,
    read_only=True,
)
