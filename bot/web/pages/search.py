"""/search"""

from collections.abc import Set

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest

from bot.storage.changes import search_changes
from bot.times import utc_time
from bot.web.pages.limits import Limits
from bot.web.pages.repositories import chosen_repository, visible_repositories
from classifier.kinds import KINDS
from knowledge.archive.archive import Archive
from knowledge.markdown import one_line
from knowledge.search.scope import Scope
from knowledge.search.search import read_query, search
from knowledge.terms import terms
from knowledge.threads import Thread

MOST_CHARACTERS = 2000
_SHOWN = 20
_EXCERPT_LENGTH = 260
_LINES_READ = 300
_RESOLVED = {"": None, "resolved": True, "unresolved": False}


def search_page(archive: Archive, limits: Limits) -> Blueprint:
    routes = Blueprint("search", __name__)

    @routes.get("/search", endpoint="search")
    def show() -> ResponseReturnValue:
        repositories, words = visible_repositories(archive), request.args.get("q", "").strip()
        scope = _scope(repositories)
        if len(words) > MOST_CHARACTERS:
            raise BadRequest(
                f"A query has at most {MOST_CHARACTERS} characters. Paste a whole log under Diagnose."
            )
        found: dict[str, object] = {}
        if words:
            with limits.heavy():
                query, wanted = read_query("", words), frozenset(terms(words))
                hits = [(hit, _excerpt(hit.thread, wanted)) for hit in search(archive, query, scope, _SHOWN)]
                found = {
                    "hits": hits,
                    "changes": search_changes(archive.engine, query, scope),
                    "wanted": wanted,
                }
        return render_template(
            "search.html",
            words=words,
            scope=scope,
            repositories=repositories,
            kinds=KINDS,
            most=MOST_CHARACTERS,
            **found,
        )

    return routes


def _scope(repositories: dict[str, int]) -> Scope:
    kind, state, before = (request.args.get(name, "") for name in ("kind", "is", "before"))
    if (kind and kind not in KINDS) or state not in _RESOLVED:
        raise BadRequest("There is no such filter. Pick one from the lists.")
    try:
        time = utc_time(before) if before else None
    except ValueError:
        raise BadRequest("Write the date as 2025-01-31.") from None
    repository = chosen_repository(request.args.get("repo"), repositories)
    return Scope(repository, g.is_signed_in, kind=kind or None, resolved=_RESOLVED[state], before=time)


def _excerpt(thread: Thread, wanted: Set[str]) -> str:
    """The line of the thread that holds most of the terms. A log on one line is taken a piece at a time."""
    texts = [thread.body, *(comment.body for comment in thread.comments[:10])]
    lines = [line for text in texts for line in text.split("\n") if line.strip()][:_LINES_READ]
    pieces = [
        line[start : start + _EXCERPT_LENGTH]
        for line in lines
        for start in range(0, min(len(line), 4000), _EXCERPT_LENGTH)
    ]
    count, best = max(
        ((len(wanted & set(terms(p))), p) for p in pieces[:_LINES_READ]),
        key=lambda pair: pair[0],
        default=(0, ""),
    )
    return one_line(best, _EXCERPT_LENGTH) if count else ""
