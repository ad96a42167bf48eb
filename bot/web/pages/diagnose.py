"""/diagnose. What is sent is held in memory until the page is rendered, and is stored nowhere."""

from contextlib import suppress
from dataclasses import asdict

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from bot.answer import Answer, answer
from bot.errors import InputError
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
from classifier.additions import from_file
from classifier.credentials import mask_credentials
from classifier.decoding import UnreadableError, decode
from knowledge.archive.archive import Archive
from knowledge.causes.base import load_knowledge
from knowledge.search.scope import Scope

_SETTINGS_SHOWN = 200


def diagnose_page(settings: Settings, archive: Archive, limits: Limits) -> Blueprint:
    routes = Blueprint("diagnose", __name__)

    @routes.route("/diagnose", methods=["GET", "POST"], endpoint="diagnose")
    def show() -> ResponseReturnValue:
        repositories = visible_repositories(archive)
        repository = chosen_repository(request.form.get("repo"), repositories)
        pasted = request.form.get("log", "").replace("\r\n", "\n")
        form = {
            "repositories": repositories,
            "repository": repository,
            "most_bytes": MOST_BYTES,
            "log": pasted,
        }
        if request.method != "POST":
            return render_template("diagnose.html", **form)
        try:
            texts = _texts(pasted)
        except InputError as error:
            return render_template("diagnose.html", mistake=error, **form), 400
        with limits.heavy():
            found = _answer(settings, archive, Scope(repository, g.is_signed_in), texts)
            form["log"] = mask_credentials("\n\n".join(text for _, text in texts))
        report, cause = found.advice.report, found.advice.cause
        return render_template(
            "diagnosis.html",
            **form,
            answer=found,
            has_page=cause and cause is load_knowledge().catalogue.causes.get(cause.id),
            lines=marked_log(report),
            facts={name: value for name, value in asdict(report.setup.facts).items() if value is not None},
            settings=list(report.setup.config.items())[:_SETTINGS_SHOWN],
        )

    return routes


def _texts(pasted: str) -> list[tuple[str, str]]:
    """Each with its file's name, which what was pasted lacks. Raises InputError."""
    texts = [("", pasted)]
    for upload in filter(None, request.files.getlist("file")):
        try:
            texts.append((upload.filename or "", decode(upload.read())))
        except UnreadableError as error:
            raise InputError(f"{upload.filename} cannot be read: {error}.") from None
    if not (texts := [(name, text) for name, text in texts if text.strip()]):
        raise InputError("Paste a log, or choose a file that holds one.")
    return texts


def _answer(settings: Settings, archive: Archive, scope: Scope, texts: list[tuple[str, str]]) -> Answer:
    """Visitors get only the config as it was last read, so that they cannot use up the bot's requests."""

    def answer_with(files: RepositoryFiles) -> Answer:
        known = repository_knowledge(files, archive, scope)
        if len(texts) == 1:
            return answer("", texts[0][1], (), known)
        return answer("", dict(texts).get("", ""), [from_file(*named) for named in texts if named[0]], known)

    engine, name = archive.engine, scope.repository
    if name and g.is_signed_in and settings.archives(name):
        with suppress(GitHubError), Account(settings.github).connect(name) as github:
            repository = github.request("GET", f"/repos/{name}", Repository)
            config = current_config(engine, github, repository).config
            return answer_with(github_files(settings, engine, github, repository, config, Extras()))
    return answer_with(RepositoryFiles(config_named(engine, name)) if name else RepositoryFiles())
