"""Comparing a query with one thread."""

import math
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from datetime import datetime

from classifier.kinds import KINDS
from knowledge.archive.index import ANY
from knowledge.archive.profile import ErrorLine, Post, Profile
from knowledge.search.candidates import MOST_MATCHES

# Chosen on the threads that people pointed each other to, in the training trackers.
_WEIGHTS = {
    "thread": 3.0,
    "post": 3.0,
    "text": 2.5,
    "all text": 1.0,
    "title in thread": 2.0,
    "their title": 2.0,
    "titles": 1.5,
    "error": 2.5,
    "fingerprint": 0.3,
    "frames": 0.5,
    "kind": 0.2,
}
_TOTAL = sum(_WEIGHTS.values())
# People mostly point to recent threads, and to ones that were discussed.
_AGE_POWER, _COMMENTS_POWER = -0.2, 0.16
_UNDATED_WEEKS = 260
# With a handful of threads no term looks rare, so some that share nothing are imagined.
_IMAGINED_THREADS = 20
_CLAUSES = 80
_TYPICAL_TERMS = 80


@dataclass(frozen=True)
class Likeness:
    """Each from 0 to 1."""

    # All that the two share.
    overall: float
    # Of the query's root cause and the thread's closest error. None unless both show one.
    error: float | None
    titles: float
    same_kind: bool
    # Of the query's root cause and each post's closest error, the opening post first.
    by_post: tuple[float | None, ...] = ()

    @property
    def is_same_error(self) -> bool:
        return (self.error or 0) >= 0.75


class Comparison:
    """Weighs terms by how few of the searched threads hold them."""

    def __init__(self, query: Profile, counts: Mapping[str, int]) -> None:
        self._query, self._counts = query, counts
        threads = counts.get(ANY, 0) + _IMAGINED_THREADS
        self._rarity = {token: math.log(threads / (counts.get(token, 0) + 0.5)) for token in query.tokens}
        # What a thread's term counts for when the query lacks it.
        self._typical = 0.5 * math.log(2 * threads)
        self._weights: dict[frozenset[str], float] = {}
        self._all = query.opening.core | query.opening.rest

    def clauses(self) -> dict[tuple[str, ...], float]:
        """What to ask the index for: the most telling tokens, as long as they are quick to read."""
        post = self._query.opening
        worth = {t: rarity * (0.4 if t in post.rest else 1) for t, rarity in self._rarity.items()}
        clauses: dict[tuple[str, ...], float] = {}
        budget, too_common = MOST_MATCHES, []
        for token in sorted(filter(self._counts.get, worth), key=lambda token: (-worth[token], token)):
            if len(clauses) < _CLAUSES and (self._counts[token] <= budget or not clauses):
                clauses[(token,)] = worth[token]
                budget -= self._counts[token]
            elif f"†{token}" in worth:
                too_common.append(token)
        # Few threads hold all the common words of one title or error.
        if together := tuple(too_common[:4]):
            clauses[together] = sum(worth[token] for token in together)
        return clauses

    def likeness(self, thread: Profile) -> Likeness:
        query, asked = self._query, self._query.opening
        posts: Sequence[Post] = (thread.opening, *thread.comments)
        core = frozenset[str]().union(*(post.core for post in posts))
        errors = [error for post in posts for error in post.errors]
        root = asked.errors[0] if asked.errors else None
        by_post = tuple(max((self._errors(root, e) for e in p.errors if root), default=None) for p in posts)
        error = max((found for found in by_post if found is not None), default=None)
        parts = {
            "thread": self._found(asked.core, core),
            "post": max(self._cosine(asked.core, post.core) for post in posts),
            "text": self._found(self._all, thread.opening.core | thread.opening.rest),
            "all text": self._found(self._all, core.union(*(post.rest for post in posts))),
            "title in thread": self._weigh(query.title & core) / self._whole(query.title),
            "their title": self._theirs(asked.core, thread.title),
            "titles": self._cosine(query.title, thread.title),
            "error": error or 0,
            "fingerprint": any(root.fingerprint == e.fingerprint for e in errors if root),
            "frames": max(self._cosine(asked.frames, post.frames) for post in posts),
            "kind": query.kind == thread.kind and query.kind in KINDS,
        }
        overall = sum(_WEIGHTS[name] * part for name, part in parts.items()) / _TOTAL
        # The index also holds comments that are hidden, and a kind alone is no match.
        shares_something = parts["all text"] > 0
        return Likeness(overall * shares_something, error, parts["titles"], bool(parts["kind"]), by_post)

    def _errors(self, ours: ErrorLine, theirs: ErrorLine) -> float:
        is_about_another = ours.subject and theirs.subject and ours.subject != theirs.subject
        return self._cosine(ours.terms, theirs.terms) * (0.4 if is_about_another else 1)

    def _weigh(self, terms: Set[str]) -> float:
        return math.fsum(map(self._rarity.__getitem__, terms))

    def _whole(self, ours: frozenset[str]) -> float:
        """The weight of a part of the query, and a little more, so that one shared word is no full match."""
        if ours not in self._weights:
            self._weights[ours] = self._weigh(ours) + 3
        return self._weights[ours]

    def _found(self, ours: frozenset[str], theirs: Set[str]) -> float:
        """The share of our terms that they hold, which is less telling the more they have."""
        share = self._weigh(ours & theirs) / self._whole(ours)
        return min(1, share / math.sqrt(0.5 + 0.5 * len(theirs) / _TYPICAL_TERMS))

    def _theirs(self, ours: Set[str], theirs: Set[str]) -> float:
        """The share of their terms that we hold."""
        shared = self._weigh(ours & theirs)
        return shared / (shared + self._typical * len(theirs - ours) + 3)

    def _cosine(self, ours: frozenset[str], theirs: Set[str]) -> float:
        shared = ours & theirs
        if not shared:
            return 0
        weight = self._weigh(shared)
        their_weight = weight + self._typical * (len(theirs) - len(shared))
        return weight / math.sqrt(self._whole(ours) * (their_weight + 3))


def known_before(thread: Profile, time: str | None) -> Profile:
    if not time:
        return thread
    return replace(thread, comments=tuple(c for c in thread.comments if c.created_at and c.created_at < time))


def standing(thread: Profile, now: datetime) -> float:
    """A factor for how likely the thread is to be of use, whatever the query. It is 1 for a typical one."""
    opened = thread.opening.created_at
    weeks = max(0, (now - datetime.fromisoformat(opened)).days / 7) if opened else _UNDATED_WEEKS
    return math.pow((1 + weeks) / 50, _AGE_POWER) * math.pow((1 + len(thread.comments)) / 4, _COMMENTS_POWER)
