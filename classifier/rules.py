"""Rules: patterns and conditions that point to a kind of failure."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from typing import Annotated, Generic, Literal, TypeVar

from classifier.conditions import Conditions
from classifier.kinds import KINDS
from classifier.logs.types import LoggedError
from classifier.patterns import Pattern, PatternIndex
from classifier.report import Report
from classifier.validation import NO_OTHER_KEYS, Through

# Where a rule matched: the root cause, another error, other text, a symptom, or nowhere, by conditions alone.
Place = Literal["root", "error", "text", "symptom", "conditions"]

ID = r"^[a-z0-9]+(-[a-z0-9]+)*$"
_OTHER_ERRORS = 3
_TEXT_LIMIT = 6000


def _known_kind(kind: str) -> str:
    if kind not in KINDS:
        raise ValueError(f"{kind!r} is not one of {', '.join(KINDS)}")
    return kind


@dataclass(frozen=True, kw_only=True)
class Rule:
    """The part of a cause that recognises it."""

    __pydantic_config__ = NO_OTHER_KEYS

    id: str = field(metadata={"pattern": ID})
    kind: Annotated[str, Through(_known_kind)]
    signatures: tuple[Pattern, ...] = ()
    symptoms: tuple[Pattern, ...] = ()
    broad: bool = False
    when: Conditions | None = None


R = TypeVar("R", bound=Rule, covariant=True)


@dataclass(frozen=True)
class Hit(Generic[R]):
    """A rule that matched."""

    rule: R
    place: Place
    matched: str = ""
    plain_length: int = 0
    groups: Mapping[str, str] = field(default_factory=dict)
    error: LoggedError | None = None
    pattern: Pattern | None = None

    @property
    def strength(self) -> tuple[int, int, int, str]:
        """Orders hits from the vaguest to the most telling. The id only keeps ties stable."""
        narrow = {"root": 9, "conditions": 7, "error": 5, "text": 4, "symptom": 2}
        broad = {"root": 6, "conditions": 0, "error": 3, "text": 1, "symptom": 1}
        tier = (broad if self.rule.broad else narrow)[self.place]
        demands = self.rule.when.demands if self.rule.when else 0
        return tier, demands, self.plain_length, self.rule.id


class RuleSet(Generic[R]):
    """Rules, indexed for matching."""

    def __init__(self, rules: Iterable[R]) -> None:
        rules = list(rules)
        self._signatures = PatternIndex((pattern, rule) for rule in rules for pattern in rule.signatures)
        self._symptoms = PatternIndex((pattern, rule) for rule in rules for pattern in rule.symptoms)
        self._conditional = [
            rule for rule in rules if rule.when and not rule.signatures and not rule.symptoms
        ]

    def match(self, report: Report, findings: Set[str] = frozenset()) -> list[Hit[R]]:
        """The best hit of each rule that applies, the most telling first."""
        return best_hits(self.all_hits(report, findings))

    def all_hits(self, report: Report, findings: Set[str]) -> list[Hit[R]]:
        """One for each pattern and place that matches, of the rules whose conditions hold."""
        return [
            hit
            for hit in self._hits(report)
            if not hit.rule.when
            or hit.rule.when.hold(report.rooted_at(hit.error) if hit.error else report, findings)
        ]

    def _hits(self, report: Report) -> Iterator[Hit[R]]:
        for error in report.errors[: 1 + _OTHER_ERRORS]:
            if error is report.root:
                yield from _search(self._signatures, error.message, "root", error)
            elif not error.is_messenger or (report.root and report.root.is_messenger):
                yield from _search(self._signatures, error.message, "error", error)
        words = f"{report.title}\n{report.prose[:_TEXT_LIMIT]}"
        yield from _search(self._symptoms, words, "symptom")
        if not (report.root and report.root.frames):
            words += "\n" + report.output[-_TEXT_LIMIT:]
        for hit in _search(self._signatures, words, "text"):
            yield replace(hit, error=report.error_at(hit.matched))
        yield from (Hit(rule, "conditions") for rule in self._conditional)


def best_hits(hits: Iterable[Hit[R]]) -> list[Hit[R]]:
    """The best hit of each rule, the most telling first."""
    best: dict[str, Hit[R]] = {}
    for hit in sorted(hits, key=lambda hit: hit.strength, reverse=True):
        best.setdefault(hit.rule.id, hit)
    return list(best.values())


def _search(
    index: PatternIndex[R], text: str, place: Place, error: LoggedError | None = None
) -> Iterator[Hit[R]]:
    for rule, pattern, match in index.search(text):
        groups = {name: value for name, value in match.groupdict().items() if value}
        yield Hit(rule, place, match[0], pattern.plain_length, groups, error, pattern)
