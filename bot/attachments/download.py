"""Fetching one attachment, anonymously and within limits."""

import os
import threading
from concurrent.futures import Future
from contextlib import closing
from urllib.parse import urljoin, urlsplit

import requests
import urllib3
from requests.adapters import HTTPAdapter
from requests.utils import get_environ_proxies

from bot.attachments.hosts import Hosts
from bot.attachments.limits import AttachmentError, Deadline, TransientError

_HEADERS = {"User-Agent": "trainmedic", "Accept-Encoding": "identity"}
_CHUNK_BYTES = 64 * 1024


def download(url: str, hosts: Hosts, *, max_bytes: int, redirects: int, deadline: Deadline) -> bytes:
    """The content at `url`, or `AttachmentError`. Every address on the way must be one that `hosts` allows.

    It returns by the deadline. A socket's time-out does not ensure that, as each byte starts it again and
    name look-ups ignore it, so the request runs in a thread that can be left behind.
    """
    result: Future[bytes] = Future()

    def fetch() -> None:
        try:
            result.set_result(_follow(url, hosts, max_bytes, redirects, deadline))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=fetch, name="attachment", daemon=True).start()
    try:
        return result.result(deadline.left())
    except TimeoutError:
        raise TransientError("the time limit has passed") from None
    except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
        failure = AttachmentError if isinstance(error, ValueError) else TransientError
        # The error's own message may hold a signed URL.
        raise failure(f"the download failed ({type(error).__name__})") from None


def _follow(url: str, hosts: Hosts, max_bytes: int, redirects: int, deadline: Deadline) -> bytes:
    # A bare adapter, since a Session adds ~/.netrc and cookies, and reads the body of a redirect to its end.
    with closing(HTTPAdapter()) as adapter:
        for _ in range(redirects + 1):
            if not hosts.allows(url):
                raise AttachmentError(
                    f"it leads to {urlsplit(url).hostname!r}, outside the attachment addresses"
                )
            response = adapter.send(
                requests.Request("GET", url, headers=_HEADERS).prepare(),
                stream=True,
                timeout=deadline.left(),
                verify=os.environ.get("REQUESTS_CA_BUNDLE") or True,
                proxies=get_environ_proxies(url) if url.startswith("https:") else None,
            )
            with response:
                if not response.is_redirect:
                    return _content(response, max_bytes, deadline)
                url = urljoin(url, response.headers["Location"])
    raise AttachmentError(f"it redirects more than {redirects} times")


def _content(response: requests.Response, max_bytes: int, deadline: Deadline) -> bytes:
    if (status := response.status_code) != 200:
        failure = TransientError if status in (408, 429) or status >= 500 else AttachmentError
        raise failure(f"the server answered {status}")
    too_large = AttachmentError(f"it is larger than {max_bytes} bytes")
    if (response.raw.length_remaining or 0) > max_bytes:
        raise too_large
    content = bytearray()
    # A body that comes compressed all the same is left so: unpacking has its own limit.
    while chunk := response.raw.read1(_CHUNK_BYTES, decode_content=False):
        content += chunk
        if len(content) > max_bytes:
            raise too_large
        deadline.left()
    return bytes(content)
