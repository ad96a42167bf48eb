"""The fake GitHub's JSON, with the keys that the bot reads."""

import base64
from dataclasses import dataclass
from typing import Any

from bot.demo.fake_github.tracker import Comment, Issue, Reaction, Repository, User

Json = dict[str, Any]


@dataclass(frozen=True)
class Shapes:
    # PyGithub rejects any URL that does not have the fake GitHub's exact origin.
    origin: str
    api_url: str

    def user(self, user: User) -> Json:
        return {"id": user.id, "login": user.login, "type": user.type}

    def collaborator(self, login: str, role: str) -> Json:
        may = {"pull": True, "push": role in ("write", "admin"), "admin": role == "admin"}
        return {**self.user(User(login)), "permissions": may, "role_name": role}

    def repository(self, repository: Repository) -> Json:
        return {
            "id": repository.id,
            "full_name": repository.full_name,
            "private": False,
            "default_branch": "main",
        }

    def issue_url(self, issue: Issue) -> str:
        return f"{self.api_url}/repos/{issue.repository.full_name}/issues/{issue.number}"

    def issue_page(self, issue: Issue) -> str:
        return f"{self.origin}/{issue.repository.full_name}/issues/{issue.number}"

    def issue(self, issue: Issue) -> Json:
        return {
            **self._post(issue),
            "html_url": self.issue_page(issue),
            "repository_url": f"{self.api_url}/repos/{issue.repository.full_name}",
            "number": issue.number,
            "title": issue.title,
            "state": issue.state,
            "closed_at": issue.updated_at if issue.state == "closed" else None,
            "comments": len(issue.comments),
        }

    def comment(self, issue: Issue, comment: Comment) -> Json:
        return {
            **self._post(comment),
            "html_url": f"{self.issue_page(issue)}#issuecomment-{comment.id}",
            "issue_url": self.issue_url(issue),
            "author_association": comment.association,
        }

    def reaction(self, reaction: Reaction) -> Json:
        return {"id": reaction.id, "user": self.user(reaction.user), "content": reaction.content}

    def issue_opened(self, issue: Issue) -> Json:
        """The payload of the webhook."""
        return {
            "action": "opened",
            "issue": self.issue(issue),
            "repository": self.repository(issue.repository),
            "sender": self.user(issue.user or User("ghost")),
        }

    def comment_created(self, issue: Issue, comment: Comment) -> Json:
        """The payload of the webhook."""
        return self.issue_opened(issue) | {
            "action": "created",
            "comment": self.comment(issue, comment),
            "sender": self.user(comment.user or User("ghost")),
        }

    def folder_entry(self, repository: Repository, path: str) -> Json:
        kind = "file" if path in repository.files else "dir"
        return {"type": kind, "path": path, "size": len(repository.files.get(path, b""))}

    def file(self, repository: Repository, path: str) -> Json:
        content = base64.encodebytes(repository.files[path]).decode()
        return {**self.folder_entry(repository, path), "encoding": "base64", "content": content}

    def _post(self, post: Issue | Comment) -> Json:
        return {
            "id": post.id,
            "user": post.user and self.user(post.user),
            "body": post.body,
            "created_at": post.created_at,
            "updated_at": post.updated_at,
            "reactions": {**post.reactions, "total_count": sum(post.reactions.values())},
        }
