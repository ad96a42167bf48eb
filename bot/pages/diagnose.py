"""/diagnose. What is sent is held in memory until the page is rendered, and is stored nowhere."""

from contextlib import suppress
from dataclasses import asdict, replace

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from bot.answer import answer
from bot.config.file import RepositoryConfig
from bot.config.keeper import config_named, current_config
from bot.github.account import Account
from bot.github.errors import GitHubError
from bot.github.objects import Repository
from bot.pages.limits import MOST_BYTES, Limits
from bot.pages.marked_log import marked_log
from bot.pages.repositories import chosen_repository, visible_repositories
from bot.settings import Settings
from classifier.decoding import UnreadableError, decode
from classifier.report import Addition
from knowledge.archive.archive import Archive
from knowledge.base import load_knowledge
from knowledge.learning.versions import adapted
from knowledge.search.scope import Scope
from knowledge.search.similar import Past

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
            # A repository's model has learned from its private threads too.
            is_adapted = repository and g.is_signed_in
            knowledge = (
                adapted(archive.engine, repository or "", load_knowledge())
                if is_adapted
                else load_knowledge()
            )
            if repository:
                knowledge = replace(knowledge, threshold=_config(settings, archive, repository).threshold)
            past = Past(archive, Scope(repository, g.is_signed_in))
            found = answer("", texts[0], [Addition("the file", text) for text in texts[1:]], knowledge, past)
        report = found.advice.report
        return render_template(
            "diagnosis.html",
            answer=found,
            lines=marked_log(report),
            facts={name: value for name, value in asdict(report.setup.facts).items() if value is not None},
            settings=list(report.setup.config.items())[:_SETTINGS_SHOWN],
        )

    return routes


def _config(settings: Settings, archive: Archive, name: str) -> RepositoryConfig:
    """Visitors get the config as it was last read, so that they cannot use up the bot's requests."""
    if g.is_signed_in and settings.archives(name):
        with suppress(GitHubError), Account(settings.github).connect(name) as github:
            return current_config(
                archive.engine, github, github.request("GET", f"/repos/{name}", Repository)
            ).config
    return config_named(archive.engine, name)
