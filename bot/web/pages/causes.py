"""/causes: the built-in knowledge base."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from classifier.kinds import KINDS
from classifier.setup.roles import ROLES
from knowledge.causes.base import load_knowledge
from knowledge.causes.cause import PLACEHOLDER, Cause
from knowledge.causes.renames import RENAMES
from knowledge.causes.requests import request_phrase
from knowledge.terms import terms


def cause_pages() -> Blueprint:
    routes = Blueprint("causes", __name__)

    @routes.get("/causes")
    def index() -> ResponseReturnValue:
        words = request.args.get("q", "").strip()[:200]
        wanted = frozenset(terms(words))
        causes = [c for c in load_knowledge().catalogue.causes.values() if not wanted or wanted <= _terms(c)]
        by_kind = {kind: some for kind in KINDS if (some := [c for c in causes if c.kind == kind])}
        return render_template("causes.html", by_kind=by_kind, count=len(causes), kinds=KINDS, words=words)

    @routes.get("/causes/<name>")
    def cause(name: str) -> ResponseReturnValue:
        if not (found := load_knowledge().catalogue.causes.get(name)):
            raise NotFound("There is no built-in cause of that name. A repository's own are in its files.")
        return render_template(
            "cause.html",
            cause=found,
            kind=KINDS[found.kind],
            explanation=_without_values(found.explanation),
            steps=[(_without_values(step.do), step.when is not None) for step in found.steps],
            requests=list(map(request_phrase, found.ask)),
        )

    return routes


def _terms(cause: Cause) -> set[str]:
    examples = cause.examples.match if cause.examples else ()
    return set(terms(" ".join([cause.id, cause.kind, cause.title, cause.explanation, *examples])))


def _without_values(template: str) -> str:
    """A placeholder is shown as what it stands for."""
    known = {name: rename.spelling({}) for name, rename in RENAMES.items()} | dict(ROLES)
    return PLACEHOLDER.sub(lambda found: known.get(found[1]) or f"‹{found[1].replace('_', ' ')}›", template)
