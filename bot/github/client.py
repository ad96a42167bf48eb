"""The requests that the bot makes."""

import base64
import hashlib
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import lru_cache
from itertools import islice
from typing import Any, Generic, Self, TypeVar
from urllib.parse import quote

from github import Auth, Github
from pydantic import BaseModel, TypeAdapter
from requests.utils import parse_header_links

from bot.github.errors import RateLimited, Refused, TryLater, asked_wait, sorted_errors
from bot.github.objects import Comment, FolderEntry, Issue, Repository
from bot.github.pacing import Gate
from bot.github.recent_reads import Reply
from bot.settings import GitHubSettings

T = TypeVar("T")

# GitHub allows 2,500 comments on an issue.
_MOST_PAGES = 30
_ANY_LIST = TypeAdapter(list[object])


# Building one takes longer than a request on loopback.
_adapter: Callable[[Any], TypeAdapter[Any]] = lru_cache(maxsize=256)(TypeAdapter)


def _is_write(verb: str, path: str) -> bool:
    """Asking for a token makes no content."""
    return verb not in ("GET", "HEAD") and not path.startswith("/app")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    # The path of the next, if there is one.
    following: str | None
    tag: str | None
    # GitHub's time of the reply.
    now: float
    # It still has the tag that was sent, and so it is given as empty.
    is_unchanged: bool = False


class _Permission(BaseModel):
    permission: str


class _File(BaseModel):
    content: str


class _Redirect(BaseModel):
    message: str


class GitHub:
    """One connection to GitHub, for one thread: PyGithub's client mixes up the replies of several.

    PyGithub's own retry posts a comment again after a 502, so a request is repeated only after a 401, once
    `renew` has given `auth` a new token. Replies are parsed from plain JSON, since PyGithub's objects make
    further requests when a key is absent. Every method raises only GitHubError, and a gate's database errors.
    """

    def __init__(
        self,
        settings: GitHubSettings,
        auth: Auth.Auth | None,
        gate: Gate | None = None,
        renew: Callable[[], None] | None = None,
    ) -> None:
        self._gate, self._renew = gate, renew
        self._may_write = False
        self._sent: set[str] = set()
        self._api_url = settings.api_url
        self._client = Github(
            auth=auth,
            base_url=settings.api_url,
            timeout=settings.timeout_seconds,
            user_agent="trainmedic",
            retry=None,
            seconds_between_requests=None,
            seconds_between_writes=None,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._client.close()

    def request(self, verb: str, path: str, shape: type[T], body: object = None) -> T:
        """Make one request, and parse its reply. A job that had to wait between writes repeats none."""
        is_remembered = _is_write(verb, path) and not path.endswith("/comments")
        done = self._gate.writes_done if self._gate and is_remembered else {}
        key = hashlib.sha256(ascii((verb, path, body)).encode()).hexdigest()
        reply = (
            done[key]
            if self._gate and key in done and key not in self._sent
            else self.exchange(verb, path, body)[1]
        )
        with sorted_errors(f"{verb} {path}"):
            parsed: T = _adapter(shape).validate_python(reply)
        done[key] = reply
        self._sent.add(key)
        return parsed

    def wait_to_write(self) -> None:
        """Do now the waiting that the next write would do."""
        if self._gate and not self._may_write:
            self._gate.before_write()
            self._may_write = True

    def issue(self, repository: str, number: int) -> Issue:
        """Read an issue. One that was moved comes back from its new repository."""
        return self.request("GET", f"/repos/{repository}/issues/{number}", Issue)

    def comments(self, repository: str, number: int) -> list[Comment]:
        return self.pages(f"/repos/{repository}/issues/{number}/comments", Comment)

    def page(
        self, path: str, shape: type[T], tag: str | None = None, items_of: Callable[[Any], Any] | None = None
    ) -> Page[T]:
        """Read one page of a list. `items_of` finds the list in a reply that is none itself.

        With a `tag` the read is conditional, and GitHub does not count a 304 against the hourly requests.
        """
        headers, reply = self.exchange("GET", path, None, {"If-None-Match": tag} if tag else None)
        now = _time_of(headers.get("date", ""))
        if tag and reply is None:
            return Page([], None, headers.get("etag", tag), now, is_unchanged=True)
        with sorted_errors(f"GET {path.partition('?')[0]}"):
            listed = _ANY_LIST.validate_python(items_of(reply) if items_of else reply)
            items = list(map(_adapter(shape).validate_python, listed))
        return Page(items, self._next_page(headers.get("link", "")), headers.get("etag", tag), now)

    def each_page(self, path: str, shape: type[T], tag: str | None = None) -> Iterator[Page[T]]:
        """Each is read only when it is asked for. The `tag` is that of the first."""
        yield (page := self.page(path, shape, tag))
        while page.following:
            yield (page := self.page(page.following, shape))

    def pages(self, path: str, shape: type[T]) -> list[T]:
        """Read a list of up to 3,000 items."""
        pages = islice(self.each_page(f"{path}?per_page=100", shape), _MOST_PAGES)
        return [item for page in pages for item in page.items]

    def seconds_until_spare(self, reserve: float) -> float:
        """How long to wait so as to leave a share of the hourly requests unused, going by the last reply."""
        remaining, limit = self._client.requester.rate_limiting
        if limit < 0 or remaining > reserve * limit:
            return 0
        return max(1, self._client.requester.rate_limiting_resettime - time.time())

    def create_comment(self, repository: str, number: int, body: str) -> Comment:
        path = f"/repos/{repository}/issues/{number}/comments"
        shape: Any = Comment | _Redirect
        reply = self.request("POST", path, shape, {"body": body})
        if not isinstance(reply, Comment):
            # The 307 of a repository that has just been renamed, which PyGithub takes for a success.
            raise TryLater(f"POST {path}: GitHub answered {reply.message[:200]!r}")
        return reply

    def edit_comment(self, repository: str, comment_id: int, body: str) -> None:
        address = f"/repos/{repository}/issues/comments/{comment_id}"
        shape: Any = Comment | _Redirect
        if isinstance(self.request("PATCH", address, shape, {"body": body}), _Redirect):
            # The repository has been renamed. A GET is followed there, and a PATCH is not.
            moved = self.request("GET", f"/repos/{repository}", Repository).full_name
            self.request("PATCH", f"/repos/{moved}/issues/comments/{comment_id}", Comment, {"body": body})

    def redirection(self, path: str) -> str:
        """Where GitHub sends a download."""
        headers, _ = self.exchange("GET", path)
        return str(headers.get("location", ""))

    def delete_comment(self, repository: str, comment_id: int) -> None:
        """Delete a comment, unless it is gone already."""
        try:
            self.request("DELETE", f"/repos/{repository}/issues/comments/{comment_id}", object)
        except Refused as error:
            if error.status != 404:
                raise

    def remove_label(self, repository: str, number: int, label: str) -> bool:
        """Whether the issue still had it."""
        try:
            self.request(
                "DELETE", f"/repos/{repository}/issues/{number}/labels/{quote(label, safe='')}", object
            )
        except Refused as error:
            if error.status not in (404, 410):
                raise
            return False
        return True

    def can_write(self, repository: str, login: str) -> bool:
        """Whether someone has write access. The maintain role shows as write, and triage as read."""
        path = f"/repos/{repository}/collaborators/{quote(login, safe='')}/permission"
        return self.request("GET", path, _Permission).permission in ("admin", "write")

    def folder(self, repository: str, path: str) -> list[FolderEntry]:
        """List a folder on the default branch. It is empty when there is no such folder."""
        shape: Any = list[FolderEntry] | FolderEntry
        try:
            reply = self.request("GET", f"/repos/{repository}/contents/{quote(path)}", shape)
        except Refused as error:
            if error.status == 404:
                return []
            raise
        return reply if isinstance(reply, list) else []

    def file(self, repository: str, path: str) -> bytes:
        """Read a file of at most 1 MB from the default branch."""
        address = f"/repos/{repository}/contents/{quote(path)}"
        content = self.request("GET", address, _File).content
        with sorted_errors(f"GET {address}"):
            return base64.b64decode(content)

    def exchange(
        self, verb: str, path: str, body: object = None, headers: dict[str, str] | None = None
    ) -> Reply:
        """Make one request through the gate, and return the reply's headers and its JSON."""
        if self._gate and verb == "GET" and not headers:
            return self._gate.shared(path, lambda: self._send(verb, path, body, headers))
        return self._send(verb, path, body, headers)

    def _send(self, verb: str, path: str, body: object, headers: dict[str, str] | None) -> Reply:
        is_write = _is_write(verb, path)
        if is_write:
            self.wait_to_write()
            self._may_write = False
        elif self._gate:
            self._gate.before_read()
        try:
            with sorted_errors(f"{verb} {path.partition('?')[0]}"):
                told, reply = self._client.requester.requestJsonAndCheck(verb, path, None, headers, body)
        except RateLimited as error:
            raise (self._gate.limited(error, is_write) if self._gate else error) from None
        except Refused as error:
            renew, self._renew = self._renew, None
            if error.status != 401 or not renew:
                self._renew = renew
                raise
            renew()
            self._may_write = is_write
            return self._send(verb, path, body, headers)
        if self._gate and told.get("x-ratelimit-remaining") == "0" and (seconds := asked_wait(told)):
            self._gate.spent(seconds)
        return told, reply

    def _next_page(self, link_header: str) -> str | None:
        links = {link.get("rel"): link["url"] for link in parse_header_links(link_header)}
        url = links.get("next")
        if url and not url.startswith(f"{self._api_url}/"):
            raise Refused("GitHub's next page is at another address; check TRAINMEDIC_GITHUB_URL", 301)
        return url and url.removeprefix(self._api_url)


def _time_of(date: str) -> float:
    try:
        return parsedate_to_datetime(date).timestamp()
    except ValueError:
        return time.time()
