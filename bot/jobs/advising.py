"""The answer to a report on GitHub, from all that is known of its repository."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

import sqlalchemy as sa

from bot.answer import Answer, answer_with
from bot.attachments import read_attachments
from bot.config.file import RepositoryConfig
from bot.github.client import GitHub
from bot.github.objects import Issue, Repository
from bot.jobs.extras import Extras
from bot.jobs.repository_causes import read_repository_causes
from bot.settings import Settings
from bot.sync.confirming import Confirmer
from bot.sync.visibility import scope_of
from classifier.reading import read_report
from classifier.report import Addition
from knowledge.archive.archive import Archive
from knowledge.base import Knowledge, load_knowledge
from knowledge.learning.versions import adapted
from knowledge.search.similar import Past

if TYPE_CHECKING:
    from knowledge.project.project import Project


@dataclass(frozen=True)
class Adviser:
    settings: Settings
    engine: sa.Engine
    # None without credentials.
    github: GitHub | None
    # Under its current name.
    repository: Repository
    config: RepositoryConfig
    extras: Extras

    def answer(self, issue: Issue, title: str, body: str, later: Sequence[Addition] = ()) -> Answer:
        """The texts are those of `issue` and its reporter, or of one comment on it."""
        name = self.repository.full_name
        scope = scope_of(self.engine, self.repository.id, name, self.config.also_search)
        knowledge = adapted(self.engine, scope.repository or "", self._knowledge())
        report = read_report(title, body, [*later, *read_attachments(title, body, later)])
        advice = replace(knowledge, threshold=self.config.threshold).advise(report)
        confirmer = self.github and Confirmer(self.engine, self.github, self.repository, self.extras)
        past = Past(
            Archive(self.engine),
            scope,
            issue.number,
            issue.user.login if issue.user else None,
            issue.created_at,
            confirmer.confirmed if confirmer else None,
        )
        project = self._project() if advice.diagnosis.action != "silent" else None
        return answer_with(advice, past, self.config.footer, project)

    def _project(self) -> "Project | None":
        from bot.project.remote import Reading, read_project

        if not self.github:
            return None
        read = partial(read_project, self.settings, self.engine, self.github, self.repository)
        reading = self.extras.read("the project's files", read, Reading(None))
        self.extras.warnings += reading.warnings
        return reading.project and replace(reading.project, known_good=self.config.known_good)

    def _knowledge(self) -> Knowledge:
        if not self.github:
            return load_knowledge()
        # A passing failure is raised: the files may switch off the very advice that would be given.
        causes = read_repository_causes(self.github, self.repository.full_name)
        self.extras.warnings += causes.warnings
        return causes.knowledge
