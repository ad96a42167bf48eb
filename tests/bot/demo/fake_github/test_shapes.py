"""The fake GitHub's JSON, against the models that githubkit generates from GitHub's own description."""

import pytest
import requests
from github import Auth
from githubkit_schemas.latest import models

from bot.demo.fake_github.tracker import User


@pytest.fixture
def call(github, crash):
    def call(verb, path, token=github.token, **body):
        url = github.shapes.api_url + path.replace("REPO", "repos/example/trainer")
        return requests.request(verb, url, headers={"Authorization": f"Bearer {token}"}, json=body).json()

    return call


def test_the_webhook_has_githubs_shape(github, crash):
    assert models.WebhookIssuesOpened.model_validate_json(github.opened(crash).body).issue.number == 1
    crash.body = crash.user = None
    assert models.WebhookIssuesOpened.model_validate_json(github.opened(crash).body).issue.user is None


def test_issues_and_comments_have_githubs_shape(call, crash):
    crash.is_pull_request = True
    crash.add_comment(User("reporter"), "first")
    assert models.Issue.model_validate(call("GET", "/REPO/issues/1")).title == "Crash in backward"
    assert models.IssueComment.model_validate(call("POST", "/REPO/issues/1/comments", body="second")).id
    listed = map(models.IssueComment.model_validate, call("GET", "/REPO/issues/1/comments"))
    assert [comment.body for comment in listed] == ["first", "second"]


def test_repositories_and_their_lists_have_githubs_shape(call, repository, crash):
    crash.labels = ["bug"]
    crash.add_comment(User("reporter"), "first").reactions = {"+1": 2}
    assert (
        models.FullRepository.model_validate(call("GET", f"/repositories/{repository.id}")).private is False
    )
    assert models.Issue.model_validate(call("GET", "/REPO/issues")[0]).labels[0].name == "bug"
    assert models.IssueComment.model_validate(call("GET", "/REPO/issues/comments")[0]).reactions.plus_one == 2


def test_comment_and_installation_webhooks_have_githubs_shape(github, repository, crash):
    comment = crash.add_comment(User("reporter"), "first")
    for model, payload in [
        (models.WebhookIssueCommentCreated, github.shapes.comment_event(crash, comment, "created")),
        (models.WebhookInstallationCreated, github.shapes.installation_event("created", [repository])),
        (
            models.WebhookInstallationRepositoriesAdded,
            github.shapes.installation_event("added", [repository]),
        ),
    ]:
        assert model.model_validate(payload).installation.id == 42


def test_page_numbers_are_capped_and_the_cursor_of_issues_is_not(github, call, repository, crash):
    github.api.listing.issue_cap = github.api.listing.comment_cap = 1
    repository.open_issue("second", None, None)
    assert "not supported" in call("GET", "/REPO/issues?per_page=1&page=2")["message"]
    assert "not supported" in call("GET", "/REPO/issues/comments?per_page=1&page=2")["message"]
    first = requests.get(f"{github.shapes.api_url}/repos/example/trainer/issues?per_page=1")
    assert [issue["number"] for issue in first.json() + requests.get(first.links["next"]["url"]).json()] == [
        2,
        1,
    ]


def test_users_and_permissions_have_githubs_shape(call):
    assert models.PublicUser.model_validate(call("GET", "/user")).login == "trainmedic"
    assert models.PublicUser.model_validate(call("GET", "/users/trainmedic[bot]")).type == "Bot"
    permission = call("GET", "/REPO/collaborators/reporter/permission")
    assert models.RepositoryCollaboratorPermission.model_validate(permission).permission == "read"


def test_contents_have_githubs_shape(call, repository):
    repository.files = {"a/b.yaml": b"text", "a/c/d.yaml": b""}
    listed = map(models.ContentDirectoryItems.model_validate, call("GET", "/REPO/contents/a"))
    assert [(entry.name, entry.type) for entry in listed] == [("b.yaml", "file"), ("c", "dir")]
    assert models.ContentFile.model_validate(call("GET", "/REPO/contents/a/b.yaml")).content == "dGV4dA==\n"


def test_the_apps_endpoints_have_githubs_shape(call, as_app):
    jwt = Auth.AppAuth(as_app["TRAINMEDIC_GITHUB_APP_ID"], as_app["TRAINMEDIC_GITHUB_APP_KEY"]).token
    assert models.Integration.model_validate(call("GET", "/app", jwt)).slug == "trainmedic"
    assert models.Installation.model_validate(call("GET", "/REPO/installation", jwt)).id == 42
    assert models.InstallationToken.model_validate(
        call("POST", "/app/installations/42/access_tokens", jwt)
    ).token


def test_reactions_have_githubs_shape_and_are_given_once(call, crash):
    comment = crash.add_comment(User("reporter"), "first")
    comment.react(User("reader"), "-1")
    for post in ("/REPO/issues/1", f"/REPO/issues/comments/{comment.id}"):
        made = {
            models.Reaction.model_validate(call("POST", f"{post}/reactions", content="eyes")).id for _ in "ab"
        }
        assert [reaction["id"] for reaction in call("GET", f"{post}/reactions?content=eyes")] == list(made)
        assert call("GET", post)["reactions"]["eyes"] == 1
    assert len(call("GET", f"/REPO/issues/comments/{comment.id}/reactions")) == 2


def test_labels_and_their_history_have_githubs_shape(call):
    assert (
        models.Label.model_validate(call("POST", "/REPO/issues/1/labels", labels=["a/b c"])[0]).name
        == "a/b c"
    )
    assert call("DELETE", "/REPO/issues/1/labels/a%2Fb%20c") == []
    added, removed = call("GET", "/REPO/issues/1/events")
    assert models.LabeledIssueEvent.model_validate(added).actor.login == "trainmedic"
    assert models.UnlabeledIssueEvent.model_validate(removed).label.name == "a/b c"


@pytest.mark.parametrize("action", ["edited", "closed", "reopened", "labeled", "unlabeled", "deleted"])
def test_later_issue_webhooks_have_githubs_shape(github, crash, action):
    if action == "closed":
        crash.close()
    payload = github.shapes.issue_event(crash, action, User("keeper"), "bug" if "label" in action else None)
    assert getattr(models, f"WebhookIssues{action.title()}").model_validate(payload).sender.login == "keeper"


@pytest.mark.parametrize("action", ["edited", "deleted"])
def test_later_comment_webhooks_have_githubs_shape(github, crash, action):
    payload = github.shapes.comment_event(crash, crash.add_comment(User("reporter"), "first"), action)
    assert (
        getattr(models, f"WebhookIssueComment{action.title()}").model_validate(payload).comment.body
        == "first"
    )
