"""A fault found in a report's settings or environment."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """A conflict that the report itself proves.

    `message` is Markdown, one or two sentences that give the reporter's values and the remedy.
    `kinds` are the kinds of failure that the conflict can explain.
    """

    id: str
    message: str
    kinds: frozenset[str]
    # Those of the causes' steps which the message says better.
    topics: frozenset[str] = frozenset()
