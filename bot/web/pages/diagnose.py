"""/diagnose. What is sent is held in memory until the page is rendered, and is stored nowhere."""

from contextlib import suppress
from dataclasses import asdict

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from bot.answer import Answer, answer
from bot.github.account import Account
from bot.github.errors import GitHubError
from bot.github.extras import Extras
from bot.github.objects import Repository
from bot.repository.config.keeper import config_named, current_config
from bot.repository.knowledge import RepositoryFiles, repository_knowledge
from bot.repository.remote_files import github_files
from bot.settings import Settings
from bot.web.pages.limits import MOST_BYTES, Limits
from bot.web.pages.marked_log import marked_log
from bot.web.pages.repositories import chosen_repository, visible_repositories
from classifier.decoding import UnreadableError, decode
from classifier.report import Addition
from knowledge.archive.archive import Archive
from knowledge.search.scope import Scope

_SETTINGS_SHOWN = 200


def diagnose_page(settings: Settings, archive: Archive, limits: Limits) -> Blueprint:
    routes = Blueprint("diagnose", __name__)

    @routes.route("/diagnose", methods=["GET", "POST"], endpoint="diagnose")
    def show() -> ResponseReturnValue:
        repositories = visible_repositories(archive)
        form = {"repositories": repositories, "most_bytes": MOST_BYTES}
        if request.method != "POST":
            return render_template("diagnose.html", **form)
        repository = chosen_repository(request.form.get("repo"), repositories)
        pasted, upload = request.form.get("log", ""), request.files.get("file")
        try:
            texts = [text for text in (pasted, decode(upload.read()) if upload else "") if text.strip()]
        except UnreadableError as error:
            return render_template("diagnose.html", mistake=f"The file cannot be read: {error}.", **form), 400
        if not texts:
            return render_template(
                "diagnose.html", mistake="Paste a log, or choose a file that holds one.", **form
            ), 400
        with limits.heavy():
            found = _answer(settings, archive, Scope(repository, g.is_signed_in), texts)
        report = found.advice.report
        return render_template(
            "diagnosis.html",
            answer=found,
            lines=marked_log(report),
            facts={name: value for name, value in asdict(report.setup.facts).items() if value is not None},
            settings=list(report.setup.config.items())[:_SETTINGS_SHOWN],
        )

    return routes


def _answer(settings: Settings, archive: Archive, scope: Scope, texts: list[str]) -> Answer:
    """Visitors get only the config as it was last read, so that they cannot use up the bot's requests."""

    def answer_with(files: RepositoryFiles) -> Answer:
        additions = [Addition("the file", text) for text in texts[1:]]
        return answer("", texts[0], additions, repository_knowledge(files, archive, scope))

    engine, name = archive.engine, scope.repository
    if name and g.is_signed_in and settings.archives(name):
        with suppress(GitHubError), Account(settings.github).connect(name) as github:
            repository = github.request("GET", f"/repos/{name}", Repository)
            config = current_config(engine, github, repository).config
            return answer_with(github_files(settings, engine, github, repository, config, Extras()))
    return answer_with(RepositoryFiles(config_named(engine, name)) if name else RepositoryFiles())
