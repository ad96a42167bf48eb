"""The fake GitHub's JSON, with every key that GitHub's OpenAPI description requires."""

import hashlib
from dataclasses import dataclass
from urllib.parse import quote

from bot.demo.fake_github import shapes
from bot.demo.fake_github.shapes import Json
from bot.demo.fake_github.tracker import Comment, Reaction, User
from tests.rigs.fake_github.tracker import Issue, LabelEvent, Repository

_TIME = "2025-01-01T00:00:00Z"
_DATES = {"created_at": _TIME, "updated_at": _TIME}
_USER_LINKS = (
    "avatar followers following gists starred subscriptions organizations repos events received_events"
)
_REPOSITORY_LINKS = (
    "archive assignees blobs branches collaborators comments commits compare contents contributors "
    "deployments downloads events forks git_commits git_refs git_tags git issue_comment issue_events issues "
    "keys labels languages merges milestones notifications pulls releases ssh stargazers statuses "
    "subscribers subscription tags teams trees clone mirror hooks svn"
)
_REPOSITORY_COUNTS = (
    "forks forks_count stargazers_count watchers watchers_count size open_issues open_issues_count"
)
_REACTIONS = "+1 -1 confused eyes heart hooray laugh rocket total_count"
_PERMISSIONS = {"issues": "write", "metadata": "read", "contents": "read", "pull_requests": "read"}


@dataclass(frozen=True)
class Shapes(shapes.Shapes):
    app_id: int
    app_slug: str
    installation_id: int

    def user(self, user: User) -> Json:
        url = f"{self.api_url}/users/{quote(user.login)}"
        return {
            **super().user(user),
            **_identity(user.id, url, f"{self.origin}/{quote(user.login)}"),
            **_links(url, _USER_LINKS),
            "gravatar_id": "",
            "site_admin": False,
        }

    def profile(self, user: User) -> Json:
        return {
            **self.user(user),
            **_DATES,
            **dict.fromkeys(["name", "company", "blog", "location", "email", "hireable", "bio"]),
            **dict.fromkeys(["public_repos", "public_gists", "followers", "following"], 0),
        }

    def repository(self, repository: Repository) -> Json:
        url = f"{self.api_url}/repos/{repository.full_name}"
        return {
            **super().repository(repository),
            **_identity(repository.id, url, f"{self.origin}/{repository.full_name}"),
            **_links(url, _REPOSITORY_LINKS),
            **_DATES,
            **dict.fromkeys(["license", "description", "homepage", "language", "pushed_at"]),
            **dict.fromkeys(["fork", "has_pages", "disabled"], False),
            **dict.fromkeys(_REPOSITORY_COUNTS.split(), 0),
            "name": repository.full_name.partition("/")[2],
            "owner": self._owner(repository),
            "private": repository.private,
        }

    def issue(self, issue: Issue) -> Json:
        url, page = self.issue_url(issue), self.issue_page(issue)
        pull_request = {
            "url": url,
            "html_url": page,
            "diff_url": f"{page}.diff",
            "patch_url": f"{page}.patch",
        }
        return {
            **super().issue(issue),
            **_identity(issue.id, url, page),
            **_links(url, "labels comments events"),
            **dict.fromkeys(["milestone", "active_lock_reason", "assignee"]),
            **({"pull_request": pull_request} if issue.is_pull_request else {}),
            "author_association": issue.association,
            "locked": issue.locked,
            "labels": [self.label(name) for name in issue.labels],
            "assignees": [],
            "reactions": _reactions(url, issue.reactions),
        }

    def comment(self, issue: Issue, comment: Comment) -> Json:
        url = f"{self.api_url}/repos/{issue.repository.full_name}/issues/comments/{comment.id}"
        return {
            **super().comment(issue, comment),
            "node_id": f"node-{comment.id}",
            "url": url,
            "performed_via_github_app": None,
            "reactions": _reactions(url, comment.reactions),
        }

    def issue_opened(self, issue: Issue) -> Json:
        installation = {"id": self.installation_id, "node_id": "installation"}
        return super().issue_opened(issue) | {"installation": installation}

    def issue_event(
        self, issue: Issue, action: str, sender: User | None = None, label: str | None = None
    ) -> Json:
        """The payload of an `issues` webhook: "edited", "closed", "labeled", "deleted" and so on."""
        payload = self.issue_opened(issue) | {"action": action}
        payload |= {"sender": self.user(sender)} if sender else {}
        payload |= {"label": self.label(label)} if label else {}
        return payload | ({"changes": {"body": {"from": ""}}} if action == "edited" else {})

    def reaction(self, reaction: Reaction) -> Json:
        return super().reaction(reaction) | {"node_id": f"node-{reaction.id}", "created_at": _TIME}

    def label_event(self, event: LabelEvent) -> Json:
        return {
            **dict.fromkeys(["commit_id", "commit_url", "performed_via_github_app"]),
            "id": event.id,
            "node_id": f"node-{event.id}",
            "url": f"{self.api_url}/events/{event.id}",
            "actor": self.user(event.actor),
            "event": event.event,
            "created_at": event.created_at,
            "label": {"name": event.label, "color": "ededed"},
        }

    def full_repository(self, repository: Repository) -> Json:
        switches = ["has_issues", "has_projects", "has_wiki", "has_discussions"]
        return {
            **self.repository(repository),
            **dict.fromkeys(switches, True),
            **dict.fromkeys(["subscribers_count", "network_count"], 0),
            "archived": False,
            "pushed_at": _TIME,
        }

    def installation_event(self, action: str, repositories: list[Repository]) -> Json:
        """The payload of `installation`, or of `installation_repositories` for "added" and "removed"."""
        keys = ("id", "node_id", "name", "full_name", "private")
        listed = [{key: self.repository(repository)[key] for key in keys} for repository in repositories]
        payload = {"action": action, "installation": self.installation(repositories[0])}
        payload["sender"] = self._owner(repositories[0])
        if action not in ("added", "removed"):
            return payload | {"repositories": listed}
        neither: Json = {"repositories_added": [], "repositories_removed": [], "requester": None}
        return payload | neither | {"repository_selection": "selected", f"repositories_{action}": listed}

    def comment_event(self, issue: Issue, comment: Comment, action: str, sender: User | None = None) -> Json:
        """The payload of the webhook."""
        payload = self.comment_created(issue, comment) | {"action": action}
        payload |= {"sender": self.user(sender)} if sender else {}
        return payload | ({"changes": {}} if action == "edited" else {})

    def folder_entry(self, repository: Repository, path: str) -> Json:
        data = repository.files.get(path, b"")
        url = f"{self.api_url}/repos/{repository.full_name}/contents/{quote(path)}"
        return {
            **dict.fromkeys(["git_url", "html_url", "download_url"]),
            **super().folder_entry(repository, path),
            "name": path.rpartition("/")[2],
            "sha": hashlib.sha1(b"blob %d\0%b" % (len(data), data)).hexdigest(),
            "url": url,
            "_links": {"self": url, "git": None, "html": None},
        }

    def app(self) -> Json:
        page = f"{self.origin}/apps/{self.app_slug}"
        return {
            **_identity(self.app_id, f"{self.api_url}/app", page),
            **_DATES,
            "slug": self.app_slug,
            "name": self.app_slug,
            "owner": self.user(User("example", "Organization", id=1)),
            "description": None,
            "external_url": page,
            "permissions": _PERMISSIONS,
            "events": ["issues", "issue_comment", "repository"],
        }

    def installation(self, repository: Repository) -> Json:
        url = f"{self.api_url}/app/installations/{self.installation_id}"
        return {
            **_identity(self.installation_id, url, f"{self.origin}/installations/{self.installation_id}"),
            **_links(url, "access_tokens repositories"),
            **_DATES,
            **dict.fromkeys(["single_file_name", "suspended_by", "suspended_at"]),
            "account": self._owner(repository),
            "repository_selection": "selected",
            "app_id": self.app_id,
            "app_slug": self.app_slug,
            "target_id": 1,
            "target_type": "Organization",
            "permissions": _PERMISSIONS,
            "events": ["issues", "issue_comment", "repository"],
        }

    def label(self, name: str) -> Json:
        plain = {"id": 1, "node_id": "label", "color": "ededed", "default": False, "description": None}
        plain |= {"archived_at": None, "archived_by": None}
        return {**plain, "name": name, "url": f"{self.api_url}/labels/{quote(name)}"}

    def _owner(self, repository: Repository) -> Json:
        return self.user(User(repository.full_name.partition("/")[0], "Organization", id=1))


def _identity(number: int, url: str, html_url: str) -> Json:
    return {"id": number, "node_id": f"node-{number}", "url": url, "html_url": html_url}


def _reactions(url: str, counts: dict[str, int]) -> Json:
    none = dict.fromkeys(_REACTIONS.split(), 0)
    return {"url": f"{url}/reactions", **none, **counts, "total_count": sum(counts.values())}


def _links(url: str, names: str) -> Json:
    return {f"{name}_url": f"{url}/{name}" for name in names.split()}
