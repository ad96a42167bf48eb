"""The answer to a report that stands on GitHub."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.answer import Answer, answer
from bot.answer.attachments import read_attachments
from bot.github.objects import Issue
from bot.repository.knowledge import RepositoryKnowledge
from classifier.report import Addition
from knowledge.search.search import Hit


def answer_on(
    issue: Issue,
    title: str,
    body: str,
    later: Sequence[Addition],
    known: RepositoryKnowledge,
    confirm: Callable[[Hit], Hit | None] | None = None,
) -> Answer:
    """The texts are those of `issue` and its reporter, or of one comment on it. Attachments are read."""
    author = issue.user.login if issue.user else None
    past = known.past and replace(
        known.past, number=issue.number, author=author, opened_at=issue.created_at, confirm=confirm
    )
    return answer(title, body, [*later, *read_attachments(title, body, later)], replace(known, past=past))
