"""Reading `/medic kind` from the archive, since the job that handled the command could not keep it."""

from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.issues.invocation import parse_command
from bot.issues.standing_commands import kind_in
from classifier.kinds import LABELS
from knowledge.archive.archive import Archive
from knowledge.learning.corrections import correct

# Each costs a request. Those whom GitHub shows as maintainers are asked about first.
_MOST_AUTHORS = 50


def recall_corrections(archive: Archive, github: GitHub, repository: str) -> None:
    """The latest one of a person with write access counts."""
    given = [
        (stored.thread.number, kind, comment.author, comment.association)
        for stored in archive.threads(repository)
        for comment in stored.thread.comments
        if comment.author and (kind := _kind_given(comment.body))
    ]
    likeliest = sorted(given, key=lambda one: one[3] not in ("OWNER", "MEMBER", "COLLABORATOR"))
    asked = list(dict.fromkeys(author for _, _, author, _ in likeliest))[:_MOST_AUTHORS]
    writers = {author for author in asked if _can_write(github, repository, author)}
    with archive.engine.begin() as connection:
        for number, kind, author, _ in given:
            if author in writers:
                correct(connection, repository, number, kind, author)


def _kind_given(comment: str) -> str | None:
    command = parse_command(comment)
    kind = kind_in(command.arguments) if command and command.name == "kind" and not command.is_cut else None
    return kind if kind in LABELS else None


def _can_write(github: GitHub, repository: str, login: str) -> bool:
    try:
        return github.can_write(repository, login)
    except Refused:
        return False
