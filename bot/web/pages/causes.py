"""/causes: the built-in knowledge base."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from bot.web.pages.conditions import in_words
from bot.web.pages.limits import Limits
from bot.web.pages.query_box import typed_query
from classifier.kinds import KINDS
from classifier.logs.signs import EXCEPTION
from classifier.report import Report
from classifier.setup.roles import ROLES
from knowledge.causes.base import load_knowledge
from knowledge.causes.cause import PLACEHOLDER, Cause
from knowledge.causes.renames import RENAMES
from knowledge.causes.requests import request_phrase
from knowledge.search.search import read_query
from knowledge.terms import terms


def cause_pages(limits: Limits) -> Blueprint:
    routes = Blueprint("causes", __name__)

    @routes.route("/causes", methods=["GET", "POST"])
    def index() -> ResponseReturnValue:
        causes, matched = list(load_knowledge().catalogue.causes.values()), None
        if words := typed_query():
            with limits.heavy():
                query, wanted = read_query("", words), frozenset(terms(words))
                matched = _matched_by(query)
                is_an_error = bool(matched) and (not query.title or bool(EXCEPTION.search(words)))
                causes = [
                    c for c in causes if c is matched or (wanted and not is_an_error and wanted <= _terms(c))
                ]
        by_kind = {kind: some for kind in KINDS if (some := [c for c in causes if c.kind == kind])}
        return render_template(
            "causes.html", by_kind=by_kind, count=len(causes), kinds=KINDS, words=words, matched=matched
        )

    @routes.get("/causes/<name>")
    def cause(name: str) -> ResponseReturnValue:
        if not (found := load_knowledge().catalogue.causes.get(name)):
            raise NotFound("There is no built-in cause of that name. A repository's own are in its files.")
        return render_template(
            "cause.html",
            cause=found,
            kind=KINDS[found.kind],
            explanation=_without_values(found.explanation),
            steps=[(_without_values(step.do), step.when and in_words(step.when)) for step in found.steps],
            requests=list(map(request_phrase, found.ask)),
        )

    return routes


def _matched_by(query: Report) -> Cause | None:
    """The cause that a reply would name, if one of its patterns matches."""
    assessment = load_knowledge().assess(query)
    if assessment.hit in assessment.hits:
        return assessment.cause
    # A line alone may leave the kind unsure.
    return next((hit.rule for hit in assessment.hits if hit.error), None)


def _terms(cause: Cause) -> set[str]:
    examples = cause.examples.match if cause.examples else ()
    return set(terms(" ".join([cause.id, cause.kind, cause.title, cause.explanation, *examples])))


def _without_values(template: str) -> str:
    """A placeholder is shown as what it stands for."""
    known = {name: rename.spelling({}) for name, rename in RENAMES.items()} | dict(ROLES)
    return PLACEHOLDER.sub(lambda found: known.get(found[1]) or f"‹{found[1].replace('_', ' ')}›", template)
