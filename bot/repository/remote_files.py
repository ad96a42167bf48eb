"""A repository's cause files and its project, as GitHub has them on the default branch."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import sqlalchemy as sa

from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.extras import Extras
from bot.github.objects import Repository
from bot.repository.config.file import RepositoryConfig
from bot.repository.knowledge import RepositoryFiles
from bot.settings import Settings
from classifier.decoding import UnreadableError, decode
from classifier.diagnosis import Diagnosis
from knowledge.causes.base import Knowledge, load_knowledge
from knowledge.causes.files import CAUSES_FOLDER, CauseFileError

if TYPE_CHECKING:
    from knowledge.project.project import Project

MOST_FILES = 20
MOST_BYTES = 64 * 1024


def github_files(
    settings: Settings,
    engine: sa.Engine,
    github: GitHub,
    repository: Repository,
    config: RepositoryConfig,
    extras: Extras,
) -> RepositoryFiles:
    """The project is read when a crash calls for it, so use them while `github` is open."""

    def project_for(diagnosis: Diagnosis) -> "Project | None":
        from bot.repository.project.remote import Reading, read_project

        if not diagnosis.is_crash:
            return None
        read = partial(read_project, settings, engine, github, repository)
        reading = extras.read("the project's files", read, Reading(None))
        extras.warnings += reading.warnings
        return reading.project and replace(reading.project, known_good=config.known_good)

    return RepositoryFiles(config, read_causes(github, repository.full_name, extras.warnings), project_for)


def read_causes(github: GitHub, repository: str, warnings: list[str]) -> Knowledge:
    """A file that is forbidden, too large or broken adds a warning.

    A passing failure is raised, since the files may switch off the very advice that would be given.
    """
    files: dict[str, str] = {}
    try:
        listed = github.folder(repository, CAUSES_FOLDER)
    except Refused as error:
        listed = []
        warnings.append(f"cannot list {CAUSES_FOLDER}, which needs read access to Contents: {error}")
    entries = sorted(
        (e for e in listed if e.type == "file" and e.path.endswith(".yaml")), key=lambda e: e.path
    )
    if len(entries) > MOST_FILES:
        warnings.append(
            f"{CAUSES_FOLDER} holds {len(entries)} cause files; only the first {MOST_FILES} are read"
        )
    for entry in entries[:MOST_FILES]:
        if entry.size > MOST_BYTES:
            warnings.append(f"{entry.path} is left out: it is larger than {MOST_BYTES // 1024} KiB")
            continue
        try:
            files[entry.path] = decode(github.file(repository, entry.path))
        except (Refused, UnreadableError) as error:
            warnings.append(f"{entry.path} is left out: {error}")
    knowledge, broken = _load(tuple(files.items()))
    warnings += broken
    return knowledge


@lru_cache(maxsize=16)
def _load(files: tuple[tuple[str, str], ...]) -> tuple[Knowledge, tuple[str, ...]]:
    with suppress(CauseFileError):
        return load_knowledge(dict(files)), ()
    # Add the files one at a time, so that a broken one does not take the others with it.
    knowledge = load_knowledge()
    usable: dict[str, str] = {}
    warnings = []
    for path, text in files:
        try:
            knowledge = load_knowledge(usable | {path: text})
        except CauseFileError as error:
            warnings.append(f"a cause file is left out: {error}")
        else:
            usable[path] = text
    return knowledge, tuple(warnings)
