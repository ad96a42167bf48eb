"""Gathering what a repository has told the bot: its settings, its own causes, corrections and votes."""

from dataclasses import dataclass
from pathlib import Path

from bot.errors import InputError
from bot.github.account import Account
from bot.github.errors import GitHubError, Refused
from bot.repository.config.file import PATH, RepositoryConfig, read_config
from bot.repository.knowledge import RepositoryFiles, checkout_files
from bot.repository.remote_files import read_causes
from bot.repository.votes.evidence import trusted_votes
from bot.settings import Settings
from knowledge.archive.archive import Archive
from knowledge.learning.corrections import corrected_kinds
from knowledge.learning.lessons import Teacher


@dataclass(frozen=True)
class Teaching:
    teacher: Teacher
    files: RepositoryFiles
    warnings: tuple[str, ...]


def read_teaching(
    settings: Settings, archive: Archive, repository: str, checkout: Path | None = None
) -> Teaching:
    """The repository's files come from the checkout or, given credentials, from GitHub."""
    if not archive.numbers(repository):
        raise InputError(f"no threads of {repository} are stored: run `trainmedic sync {repository}` first")
    warnings: list[str] = []
    if checkout:
        files = checkout_files(checkout)
    elif settings.github.has_credentials:
        files = _from_github(settings, repository, warnings)
    else:
        files = RepositoryFiles()
        warnings.append(f"{PATH} and the repository's causes are not read without --project or credentials")
    with archive.engine.connect() as connection:
        corrections = corrected_kinds(connection, repository)
    votes = trusted_votes(archive.engine, repository)
    config = files.config or RepositoryConfig()
    teacher = Teacher(files.causes, corrections, config.label_kinds, votes=votes)
    return Teaching(teacher, files, tuple(warnings))


def _from_github(settings: Settings, repository: str, warnings: list[str]) -> RepositoryFiles:
    """Without the project, whose present files know how its past issues ended."""
    try:
        with Account(settings.github).connect(repository) as github:
            return RepositoryFiles(read_config(github, repository), read_causes(github, repository, warnings))
    except GitHubError as error:
        if isinstance(error, Refused) and error.status == 404:
            warnings.append(f"the App is not installed on {repository}")
            return RepositoryFiles()
        raise InputError(
            f"cannot read the files of {repository} ({error}); --project reads a checkout"
        ) from None
