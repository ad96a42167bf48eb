"""What can go wrong with a request, sorted by what the caller should do about it."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import requests
from github import GithubException
from github.Requester import Requester
from pydantic import ValidationError

_LONGEST_LIMIT_SECONDS = 2 * 3600


class GitHubError(Exception):
    """A request failed. The message is one line."""


class Refused(GitHubError):
    """GitHub said no, and will say so again. Nothing was written."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status

    @property
    def said(self) -> str:
        """GitHub's own words, without the request, whose path may hold any word."""
        return str(self).partition(": GitHub answered ")[2]


class Uninstalled(Refused):
    """An installation gets no token: it was removed or suspended."""


class TryLater(GitHubError):
    """GitHub said no for now. Nothing was written."""

    def __init__(self, message: str, seconds: float = 0) -> None:
        super().__init__(message)
        self.seconds = seconds


class RateLimited(TryLater):
    """GitHub has asked for a pause. Unless it `is_timed`, the seconds are only the least to wait."""

    def __init__(self, message: str, seconds: float, is_timed: bool) -> None:
        super().__init__(message, seconds)
        self.is_timed = is_timed


class Postponed(TryLater):
    """A job has to wait for a rate limit or for its turn to write. That is no failure."""

    def __init__(self, message: str, seconds: float, holder: str, is_write: bool) -> None:
        super().__init__(message, seconds)
        self.holder = holder
        self.is_write = is_write


class NoAnswer(GitHubError):
    """A time-out, a server error or a garbled reply. A write may have gone through all the same."""


@contextmanager
def sorted_errors(request: str) -> Iterator[None]:
    """Turn all that PyGithub and the parsing of a reply can raise into a GitHubError."""
    try:
        yield
    except GithubException as error:
        raise _sort(request, error) from None
    except requests.Timeout:
        raise NoAnswer(f"{request}: GitHub did not answer in time") from None
    except requests.RequestException as error:
        raise NoAnswer(f"{request}: cannot reach GitHub ({type(error).__name__})") from None
    except (ValidationError, ValueError):
        raise NoAnswer(f"{request}: the reply is not what GitHub's API sends") from None
    except (AssertionError, RuntimeError):
        # How PyGithub declines to follow a redirect to another host, port or scheme.
        raise Refused(f"{request}: redirected elsewhere; check TRAINMEDIC_GITHUB_URL", 301) from None


def _sort(request: str, error: GithubException) -> GitHubError:
    said = str(error.data.get("message", "")) if isinstance(error.data, dict) else ""
    message = " ".join(f"{request}: GitHub answered {error.status} {said[:200]}".split())
    if error.status >= 500:
        return NoAnswer(message)
    headers = error.headers or {}
    spent = headers.get("x-ratelimit-remaining") == "0"
    limited = spent or "retry-after" in headers or Requester.isRateLimitError(said)
    if error.status == 429 or (error.status == 403 and limited):
        seconds = asked_wait(headers)
        return RateLimited(message, seconds or 60, is_timed=seconds is not None)
    return Refused(message, error.status)


def asked_wait(headers: Mapping[str, str | int]) -> float | None:
    """The wait that a reply's headers ask for. No limit of GitHub's lasts much over an hour."""
    retry_after, reset = str(headers.get("retry-after", "")), str(headers.get("x-ratelimit-reset", ""))
    if retry_after.isdecimal():
        return min(max(1, int(retry_after[:9])), _LONGEST_LIMIT_SECONDS)
    if headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
        return min(max(1, int(reset[:12]) - time.time()), _LONGEST_LIMIT_SECONDS)
    return None
