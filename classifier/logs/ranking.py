"""Ranking a report's errors: rules of thumb, corrected by weights learned from labelled reports."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from classifier.hashing import Floats, Integers, buckets, look_up, shipped_arrays, words
from classifier.logs.candidates import Candidate
from classifier.logs.types import LoggedError

PRIOR_WEIGHT = 0.6
MAX_ERRORS = 8
# "No error is shown" competes as one more candidate, with a score of 0. Those far below it are dropped.
_FLOOR = -1.5
_CLEAR = 2.0
_MESSAGE_WORDS = 24


@dataclass(frozen=True)
class Ranker:
    """Weights over hashed features of a candidate."""

    buckets: Integers
    weights: Floats

    def rank(self, candidates: Sequence[Candidate], title: str) -> tuple[LoggedError, ...]:
        """The candidates that are errors, the root cause first."""
        if not candidates:
            return ()
        features = line_features(candidates, title)
        rows, known = look_up(
            self.buckets, np.concatenate(features, dtype=self.buckets.dtype, casting="unsafe")
        )
        starts = np.cumsum([0, *map(len, features[:-1])])
        learned = np.add.reduceat(self.weights[rows] * known, starts)
        scores = [float(extra) + PRIOR_WEIGHT * c.prior for c, extra in zip(candidates, learned, strict=True)]
        # However it is worded, a messenger never beats a failure that the same text shows in full.
        shown = {c.error.source for c in candidates if c.is_plain_failure}
        order = sorted(
            zip(candidates, scores, strict=True),
            key=lambda pair: (
                pair[0].is_superseded or (pair[0].is_outranked and pair[0].error.source in shown),
                -pair[1],
            ),
        )
        kept = [
            replace(c.error, score=score)
            for c, score in order
            if not c.is_context and (score > _FLOOR or (c.prior >= _CLEAR and c.sign != "failure"))
        ]
        return tuple(kept[:MAX_ERRORS])


@cache
def base_ranker() -> Ranker:
    return Ranker(**shipped_arrays("lines.npz"))


def line_features(candidates: Sequence[Candidate], title: str) -> list[list[int]]:
    """The buckets of each candidate: its form, its words, and its place among the others."""
    in_title = set(words(title))
    best = max(candidate.prior for candidate in candidates)
    rivals = [i for i, candidate in enumerate(candidates) if candidate.prior >= best - 2.5]
    messages = [words(candidate.error.message[:300])[:_MESSAGE_WORDS] for candidate in candidates]
    features = []
    for index, (candidate, message) in enumerate(zip(candidates, messages, strict=True)):
        error, sign = candidate.error, candidate.sign
        form = ["any", *candidate.traits, f"length {len(message).bit_length()}", f"end {error.text[-1:]}"]
        if index in rivals:
            form += ["first rival"] * (index == rivals[0]) + ["last rival"] * (index == rivals[-1])
            form += ["best"] * (candidate.prior == best)
        form += ["first of its sign"] * all(other.sign != sign for other in candidates[:index])
        form += ["last of its sign"] * all(other.sign != sign for other in candidates[index + 1 :])
        if error.source != "title":
            shared = len(in_title.intersection(message))
            form += [
                f"shares {min(shared, 6)} with the title",
                f"title share {4 * shared // (len(in_title) + 1)}",
            ]
        for side, place in (("after", index - 1), ("before", index + 1)):
            if 0 <= place < len(candidates) and candidates[place].error.source == error.source:
                other = candidates[place]
                near = "just" if abs(other.index - candidate.index) <= 3 else "well"
                form.append(f"{near} {side} {other.sign}")
                form += [f"{near} {side} a messenger"] * other.error.is_messenger
        opening = " ".join(message[:2])
        features.append(
            buckets("form", form)
            + buckets(sign, form)
            # In a set's order, rounding would settle a tie otherwise in each process.
            + buckets("word", sorted({*message, *words(error.text[:120]), f"^{opening}"}))
            + buckets(
                opening, [trait for trait in candidate.traits if trait.startswith(("then", "handling"))]
            )
            + buckets("frame", [frame.function for frame in error.frames[-1:]])
        )
    return features
