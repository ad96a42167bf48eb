"""Running the examples that a cause carries."""

from collections.abc import Iterator

from classifier.reading import read_report
from knowledge.causes.catalogue import Catalogue
from knowledge.causes.cause import Cause
from knowledge.checks import find_conflicts


def failed_examples(cause: Cause, catalogue: Catalogue) -> Iterator[str]:
    """A sentence for each example of `cause` that does not do as it says."""
    if not cause.examples:
        return
    for example in cause.examples.match:
        if (best := _best_match(example, cause, catalogue)) != cause.id:
            yield f"{cause.id} must match {_opening(example)}, but {best or 'no cause'} does"
    for example in cause.examples.no_match:
        if _best_match(example, cause, catalogue) == cause.id:
            yield f"{cause.id} must not match {_opening(example)}"


def _best_match(example: str, cause: Cause, catalogue: Catalogue) -> str | None:
    report = read_report("", example)
    hits = catalogue.rules.match(report, {finding.id for finding in find_conflicts(report)})
    # A cause with no patterns applies only once its kind is decided.
    hits = [hit for hit in hits if hit.place != "conditions" or hit.rule.kind == cause.kind]
    if not (cause.signatures or cause.symptoms):
        hits = [hit for hit in hits if hit.rule.kind == cause.kind]
    return hits[0].rule.id if hits else None


def _opening(example: str) -> str:
    return repr(example if len(example) <= 100 else example[:100] + "…")
