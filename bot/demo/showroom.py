"""`trainmedic demo --serve`: giving every page something to show, all of it by the product's own means."""

import time

from flask import Blueprint, redirect

from bot.demo.fake_github.github import FakeGitHub
from bot.demo.fake_github.tracker import Repository, User
from bot.demo.issue_files import ISSUES, open_issue
from bot.demo.local_server import LocalServer
from bot.repository.config.file import PATH
from bot.repository.votes.collecting import collect_votes
from bot.repository.votes.schedule import open_ballots
from bot.storage.ballots import ballots
from bot.storage.sign_ins import new_link

DOOR = "/sign-in"


def sign_in_door(server: LocalServer) -> Blueprint:
    """Lets anybody back in. The demo holds nothing but what it has made up."""
    routes = Blueprint("door", __name__)
    routes.get(DOOR)(lambda: redirect(server.url + new_link(server.engine)))
    return routes


def fill_pages(github: FakeGitHub, repository: Repository, server: LocalServer) -> None:
    for issue in repository.issues:
        if issue.user and issue.comments and issue.comments[0].user == github.token_user:
            issue.comments[0].react(issue.user, "+1")
            issue.comments[0].react(User("onlooker"), "-1" if issue.number % 3 == 0 else "+1")
    # The server would take its first look after ten minutes.
    open_ballots(server.engine, time.time())
    with server.engine.begin() as connection:
        connection.execute(ballots.update().values(due_at=ballots.c.opened_at))
    collect_votes(server.settings, server.engine)

    previewed = github.add_repository("example/in-preview")
    previewed.files[PATH] = b'mode = "preview"\n'
    server.deliver(github.opened(open_issue(previewed, ISSUES[1])))
    refused = open_issue(github.add_repository("example/flaky"), ISSUES[2])
    github.api.refusing.add(refused)
    server.deliver(github.opened(refused))
    server.finish()

    for command in ("sync", "train", "replay"):
        server.run(command, repository.full_name)
