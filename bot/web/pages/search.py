"""/search"""

from collections.abc import Sequence, Set

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest

from bot.storage.changes import search_changes
from bot.times import utc_time
from bot.web.pages.choices import PER_PAGE, chosen_page
from bot.web.pages.limits import Limits
from bot.web.pages.query_box import typed_query
from bot.web.pages.repositories import chosen_repository, visible_repositories
from classifier.kinds import KINDS
from knowledge.archive.archive import Archive
from knowledge.markdown import one_line
from knowledge.search.scope import Scope
from knowledge.search.search import Hit, read_query, search
from knowledge.terms import terms
from knowledge.threads import Thread

_MOST_FOR_WORDS = 200
# A thread that has less in common with the words than this share of the best one only touches on them.
_CLOSE, _CLOSE_OF_ITS_KIND = 0.5, 0.25
_EXCERPT_LENGTH = 260
_LINES_READ = 300
_RESOLVED = {"": None, "resolved": True, "unresolved": False}


def search_page(archive: Archive, limits: Limits) -> Blueprint:
    routes = Blueprint("search", __name__)

    @routes.route("/search", methods=["GET", "POST"], endpoint="search")
    def show() -> ResponseReturnValue:
        words, repositories = typed_query(), visible_repositories(archive)
        scope = _scope(repositories)
        form = {"words": words, "scope": scope, "repositories": repositories, "kinds": KINDS}
        if not words:
            return render_template("search.html", **form)
        with limits.heavy():
            query = read_query("", words)
            # Only an address can name a further page.
            is_paged = request.method == "GET" and bool(query.title)
            most = _MOST_FOR_WORDS if is_paged else PER_PAGE
            hits = search(archive, query, scope, most)
            ranked = _fixes_first(hits) if is_paged else hits
            page = chosen_page(lambda skip, limit: ranked[skip : skip + limit])
            wanted = frozenset(terms(query.title or (query.root.text if query.root else "")))
            return render_template(
                "search.html",
                **form,
                page=page,
                hits=[(hit, _excerpt(hit.thread, wanted)) for hit in page.rows],
                count=len(hits),
                has_more=len(hits) == most,
                with_a_fix=sum(bool(hit.resolution) for hit in hits),
                changes=search_changes(archive.engine, query, scope) if page.number == 1 else (),
                wanted=wanted,
            )

    return routes


def _fixes_first(hits: Sequence[Hit]) -> list[Hit]:
    if not (best := max(hits, key=lambda hit: hit.likeness.overall, default=None)):
        return []

    def is_far(hit: Hit) -> bool:
        share = _CLOSE_OF_ITS_KIND if hit.kind == best.kind else _CLOSE
        return hit.likeness.overall < share * best.likeness.overall

    return sorted(hits, key=lambda hit: (is_far(hit), not hit.resolution))


def _scope(repositories: dict[str, int]) -> Scope:
    kind, state, before = (request.values.get(name, "") for name in ("kind", "is", "before"))
    if (kind and kind not in KINDS) or state not in _RESOLVED:
        raise BadRequest("There is no such filter. Pick one from the lists.")
    try:
        time = utc_time(before) if before else None
    except ValueError:
        raise BadRequest("Write the date as 2025-01-31.") from None
    repository = chosen_repository(request.values.get("repo"), repositories)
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
