"""The errors that training has seen recur: those with no fix, and those with a proposed answer."""

from functools import partial

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Conflict

from bot.errors import InputError
from bot.issues.archived_teaching import accept_answer, proposed_answers
from bot.repository.corrections import queue_correction
from bot.web.pages.choices import LARGEST_ID, chosen_page, one_repository
from bot.web.pages.maintainer.done import done
from bot.web.pages.repositories import visible_repositories
from knowledge.answers.wording import digest_of
from knowledge.archive.archive import Archive
from knowledge.code_spans import without_marks
from knowledge.learning.results import Sort, count_faults, mined_at, read_faults


def add_faults(routes: Blueprint, archive: Archive) -> None:
    def show(sort: Sort, template: str) -> str:
        repositories = visible_repositories(archive)
        with archive.engine.connect() as connection:
            times = mined_at(connection)
            repository = one_repository(repositories, count_faults(connection, sort) or times)
            page = chosen_page(partial(read_faults, connection, repository or "", sort))
        return render_template(
            template,
            page=page,
            repositories=repositories,
            repository=repository,
            made_at=times.get(repository or ""),
            # The digest of each text that can still be accepted.
            acceptable={
                f.answer_in: digest_of(f.answer or "")
                for f in proposed_answers(archive.engine, repository or "")
            },
        )

    @routes.get("/crashes")
    def crashes() -> str:
        return show("unfixed", "maintainer/crashes.html")

    @routes.get("/drafts")
    def drafts() -> str:
        return show("draft", "maintainer/drafts.html")

    @routes.post(f"/drafts/<int(max={LARGEST_ID}):number>/accept")
    def accept(number: int) -> ResponseReturnValue:
        repository = one_repository(visible_repositories(archive), {}) or ""
        try:
            receipt = accept_answer(archive, repository, number, request.form.get("digest", ""))
        except InputError as error:
            raise Conflict(f"Nothing was accepted: {error}.") from None
        queue_correction(archive.engine, repository, number)
        return done(without_marks(receipt))
