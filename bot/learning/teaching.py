"""Gathering what a repository has told the bot: its settings, its own causes, corrections and votes."""

from dataclasses import dataclass
from pathlib import Path

from bot.config.file import PATH, RepositoryConfig, checkout_config, read_config
from bot.errors import InputError
from bot.github.account import Account
from bot.github.errors import GitHubError, Refused
from bot.jobs.repository_causes import read_repository_causes
from bot.project.causes import project_knowledge
from bot.settings import Settings
from bot.votes.evidence import trusted_votes
from knowledge.archive.archive import Archive
from knowledge.base import Knowledge, load_knowledge
from knowledge.learning.corrections import corrected_kinds
from knowledge.learning.lessons import Teacher


@dataclass(frozen=True)
class Teaching:
    teacher: Teacher
    config: RepositoryConfig
    warnings: tuple[str, ...]


def read_teaching(
    settings: Settings, archive: Archive, repository: str, checkout: Path | None = None
) -> Teaching:
    """The repository's files come from the checkout or, given credentials, from GitHub."""
    if not archive.numbers(repository):
        raise InputError(f"no threads of {repository} are stored: run `trainmedic sync {repository}` first")
    warnings: tuple[str, ...] = ()
    if checkout:
        knowledge, config = project_knowledge(checkout), checkout_config(checkout)
    elif settings.github.has_credentials:
        knowledge, config, warnings = _from_github(settings, repository)
    else:
        knowledge, config = load_knowledge(), RepositoryConfig()
        warnings = (f"{PATH} and the repository's causes are not read without --project or credentials",)
    with archive.engine.connect() as connection:
        corrections = corrected_kinds(connection, repository)
    votes = trusted_votes(archive.engine, repository)
    return Teaching(Teacher(knowledge, corrections, config.label_kinds, votes=votes), config, warnings)


def _from_github(settings: Settings, repository: str) -> tuple[Knowledge, RepositoryConfig, tuple[str, ...]]:
    try:
        with Account(settings.github).connect(repository) as github:
            causes = read_repository_causes(github, repository)
            return causes.knowledge, read_config(github, repository), causes.warnings
    except GitHubError as error:
        if isinstance(error, Refused) and error.status == 404:
            return load_knowledge(), RepositoryConfig(), (f"the App is not installed on {repository}",)
        raise InputError(
            f"cannot read the files of {repository} ({error}); --project reads a checkout"
        ) from None
