"""Reading an issue by the address that a person would paste."""

import re
from dataclasses import dataclass, replace

from bot.attachments import read_attachments
from bot.errors import InputError
from bot.github.account import Account
from bot.github.errors import GitHubError, Refused, TryLater
from bot.github.objects import Comment, Issue
from bot.settings import GitHubSettings, read_github_settings
from classifier.report import Addition

# https://github.com/owner/repo/issues/12#issuecomment-34
_ISSUE_URL = re.compile(
    r"https?://(?P<host>[\w.:-]+)/(?P<repository>[\w-]+/(?!\.+/)[\w.-]+)/issues/(?P<number>\d{1,18})/?([?#].*)?",
    re.ASCII | re.IGNORECASE,
)


@dataclass(frozen=True)
class IssueText:
    title: str
    body: str
    # The reporter's later comments, then the files that they attached.
    additions: tuple[Addition, ...]
    repository: str | None
    number: int


def read_issue_url(url: str) -> IssueText:
    """Read what the reporter wrote. The URL only names the issue: requests go to the configured GitHub."""
    issue, comments = _read_url(url)
    body, later = issue.body or "", issue.additions(comments)
    additions = (*later, *read_attachments(issue.title, body, later))
    return IssueText(issue.title, body, additions, issue.repository, issue.number)


def read_opening_post(url: str) -> tuple[str, str]:
    """The title and the body alone."""
    issue, _ = _read_url(url)
    return issue.title, issue.body or ""


def _read_url(url: str) -> tuple[Issue, list[Comment]]:
    settings = read_github_settings()
    match = _ISSUE_URL.fullmatch(url.strip())
    if not match:
        raise InputError(f"not an issue's address: expected https://{settings.web_host}/OWNER/REPO/issues/1")
    if match["host"].lower().removeprefix("www.") != settings.web_host.removeprefix("www."):
        raise InputError(
            f"{match['host']} is not the configured GitHub ({settings.web_host}): "
            "set TRAINMEDIC_GITHUB_URL to read issues there"
        )
    repository, number = match["repository"], int(match["number"])
    try:
        return _read_thread(settings, repository, number)
    except GitHubError as error:
        raise InputError(f"cannot read {repository}#{number}: {_explain(error, settings)}") from None


def _read_thread(settings: GitHubSettings, repository: str, number: int) -> tuple[Issue, list[Comment]]:
    try:
        with Account(settings).connect(repository) as github:
            issue = github.issue(repository, number)
            return issue, github.comments(issue.repository or repository, issue.number)
    except Refused as error:
        if settings.app and error.status == 404:
            # The App is not installed there, but the repository may be public.
            return _read_thread(replace(settings, app=None), repository, number)
        raise


def _explain(error: GitHubError, settings: GitHubSettings) -> str:
    status = error.status if isinstance(error, Refused) else None
    if status == 404:
        return "no such issue, or it is private and needs a TRAINMEDIC_GITHUB_TOKEN that can see it"
    if status == 401:
        return "GitHub rejected the credentials; renew them, or unset them to read public issues"
    if isinstance(error, TryLater) and not settings.has_credentials:
        return "GitHub's limit for anonymous requests is used up; set TRAINMEDIC_GITHUB_TOKEN or try later"
    return str(error)
