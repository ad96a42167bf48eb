"""The answer to a report that stands on GitHub."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.answer import Answer, answer
from bot.attachments import read_attachments
from bot.github.objects import Issue
from bot.repository.knowledge import RepositoryKnowledge
from classifier.additions import secrets_in
from classifier.credentials import NO_SECRETS, Secrets, lookalikes, masked_credentials
from classifier.report import Addition
from knowledge.search.search import Hit


def answer_on(
    issue: Issue,
    title: str,
    body: str,
    later: Sequence[Addition],
    known: RepositoryKnowledge,
    confirm: Callable[[Hit], Hit | None] | None = None,
    secrets: Secrets = NO_SECRETS,
) -> Answer:
    """The texts are those of `issue` and its reporter, or of one comment on it. Attachments are read."""
    author = issue.user.login if issue.user else None
    past = known.past and replace(
        known.past, number=issue.number, author=author, opened_at=issue.created_at, confirm=confirm
    )
    attached = read_attachments(title, body, later)
    additions = [*later, *attached]
    if masked_credentials(issue.text):
        # The issue comes from a stored payload, which no longer tells which values it named.
        additions = [replace(one, secrets={**one.secrets, **lookalikes(one.text)}) for one in additions]
    answered = answer(title, body, additions, replace(known, past=past), secrets)
    return replace(answered, attached_secrets=secrets_in(attached))
