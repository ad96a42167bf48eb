"""All that an answer draws on. It is put together here, for every entry point."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from bot.errors import InputError
from bot.settings import read_home
from classifier.decoding import UnreadableError, decode
from knowledge.advice import ProjectReader, Sources
from knowledge.causes.base import Knowledge, load_knowledge
from knowledge.causes.files import CAUSES_FOLDER, CauseFileError
from knowledge.releases.index import SHIPPED, ReleaseIndex
from knowledge.search.scope import Scope

if TYPE_CHECKING:
    from bot.repository.config.file import RepositoryConfig
    from knowledge.archive.archive import Archive

RELEASES_FOLDER = "releases"


@dataclass(frozen=True)
class RepositoryFiles:
    """What a repository's own files say. By default it has none."""

    config: "RepositoryConfig | None" = None
    # The built-in causes, with the repository's on top.
    causes: Knowledge = field(default_factory=load_knowledge)
    read_project: ProjectReader | None = None


@dataclass(frozen=True)
class RepositoryKnowledge(Sources):
    footer: str = ""


def repository_knowledge(
    files: RepositoryFiles, archive: "Archive | None" = None, scope: Scope | None = None
) -> RepositoryKnowledge:
    """`scope` names the repository, and says whether the reader may see its private threads."""
    causes, scope, past = files.causes, scope or Scope(), None
    known = RepositoryKnowledge(causes, release_index(), read_project=files.read_project)
    if config := files.config:
        known = replace(known, footer=config.footer, cutoff=config.cutoff)
        known = replace(known, silence=config.silence, post_only=config.post_only)
        if config.threshold is not None:
            causes = replace(causes, threshold=config.threshold)
            known = replace(known, least_confidence=config.threshold)
        scope = replace(scope, also=config.also_search)
    if archive:
        # Only now, since a diagnosis with no archive loads no database code.
        from bot.repository.votes.evidence import statement_votes
        from knowledge.learning.versions import adapted
        from knowledge.search.similar import Past

        past = Past(archive, scope)
        # A repository's model has learned from its private threads too.
        if scope.repository and scope.private:
            causes = adapted(archive.engine, scope.repository, causes)
            known = replace(known, votes=statement_votes(archive.engine, scope.repository))
    return replace(known, causes=causes, past=past)


def release_index() -> ReleaseIndex:
    return ReleaseIndex(SHIPPED, read_home() / RELEASES_FOLDER)


def checkout_files(checkout: Path | None, *, with_project: bool = False) -> RepositoryFiles:
    """Raises InputError for a file that is broken, since whoever gave the folder can mend it."""
    if checkout is None:
        return RepositoryFiles()
    # Only now, since its schema would add a fifth of a second to every diagnosis.
    from bot.repository.config.file import checkout_config

    texts = {}
    for path in sorted((checkout / CAUSES_FOLDER).glob("*.yaml")):
        try:
            texts[str(path)] = decode(path.read_bytes())
        except (OSError, UnreadableError) as error:
            raise InputError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error
    try:
        files = RepositoryFiles(config := checkout_config(checkout), load_knowledge(texts))
    except CauseFileError as error:
        raise InputError(str(error)) from error
    if not with_project:
        return files
    from bot.repository.project.checkout import read_checkout

    project = read_checkout(checkout, config.known_good)
    return replace(files, read_project=lambda _diagnosis: project)
