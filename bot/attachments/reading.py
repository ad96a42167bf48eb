"""From a report's links to more text for its diagnosis."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.attachments.archives import File, unpack
from bot.attachments.download import download
from bot.attachments.hosts import Hosts
from bot.attachments.limits import AttachmentError, Deadline, Limits, TransientError
from bot.attachments.links import Link, find_links
from bot.attachments.screenshots import can_read_screenshots, read_screenshot
from classifier.additions import from_file, secrets_in
from classifier.credentials import NO_SECRETS, Secrets
from classifier.decoding import UnreadableError, decode
from classifier.reading import read_report
from classifier.report import Addition

log = logging.getLogger(__name__)


def read_attachments(
    title: str,
    body: str,
    comments: Sequence[Addition] = (),
    *,
    hosts: Hosts | None = None,
    limits: Limits | None = None,
) -> list[Addition]:
    """The text of the linked files, and of the screenshots if no text shows an error.

    An attachment that fails is logged and skipped. Of too many, the latest are read. The text is not masked
    yet: pass it through `read_report` before storing or quoting it.
    """
    hosts = hosts or Hosts.from_environment()
    limits = limits or Limits()
    deadline = Deadline(limits.seconds)
    links = find_links([body, *(comment.text for comment in comments)], hosts)
    files = _latest([link for link in links if not link.is_picture], limits.files)
    pictures = _latest([link for link in links if link.is_picture], limits.pictures)

    additions = list(_read_files(files, hosts, limits, deadline))
    if (
        pictures
        and can_read_screenshots()
        and not read_report(title, body, [*comments, *additions]).shows_error
    ):
        additions += _read_pictures(pictures, hosts, limits, deadline)
    return additions


def secrets_in_files(posts: Sequence[str], missed: list[str] | None = None) -> Secrets:
    """Those that the files attached to these posts name. Screenshots take too long to read for this alone.

    `missed` gets the names of the files that a later try may read.
    """
    hosts, limits = Hosts.from_environment(), Limits()
    if not (links := [link for link in find_links(posts, hosts) if not link.is_picture]):
        return NO_SECRETS
    files = _read_files(_latest(links, limits.files), hosts, limits, Deadline(limits.seconds), missed)
    return secrets_in(list(files))


def _latest(links: list[Link], count: int) -> list[Link]:
    first = max(0, len(links) - count)
    if first:
        log.warning("Skipped the first %d attachments: only the latest %d are read", first, count)
    return links[first:]


def _read_files(
    links: list[Link], hosts: Hosts, limits: Limits, deadline: Deadline, missed: list[str] | None = None
) -> Iterator[Addition]:
    unpacked = kept = 0
    for link in links:
        with _skipped_on_failure(link.name, missed):
            step = deadline.within(limits.step_seconds)
            content = download(
                link.url, hosts, max_bytes=limits.file_bytes, redirects=limits.redirects, deadline=step
            )
            room = limits.unpacked_bytes - unpacked
            for file in unpack(File(link.name, content), max_bytes=room, max_file_bytes=limits.text_bytes):
                deadline.left()
                unpacked += len(file.content)
                with _skipped_on_failure(file.name):
                    addition = from_file(file.name, decode(file.content))
                    if kept + len(addition.text) > limits.text_bytes:
                        raise AttachmentError(f"the files hold more than {limits.text_bytes} bytes of text")
                    kept += len(addition.text)
                    if addition.text.strip():
                        yield addition


def _read_pictures(links: list[Link], hosts: Hosts, limits: Limits, deadline: Deadline) -> Iterator[Addition]:
    for number, link in enumerate(links, 1):
        with _skipped_on_failure(link.name):
            step = deadline.within(limits.step_seconds)
            content = download(
                link.url, hosts, max_bytes=limits.picture_bytes, redirects=limits.redirects, deadline=step
            )
            step = deadline.within(limits.step_seconds)
            if text := read_screenshot(content, max_pixels=limits.pixels, deadline=step):
                yield Addition(f"screenshot {number}", text, from_picture=True)


@contextmanager
def _skipped_on_failure(name: str, missed: list[str] | None = None) -> Iterator[None]:
    try:
        yield
    except (AttachmentError, UnreadableError) as error:
        log.warning("Skipped the attachment %s: %s", name, error)
        if missed is not None and isinstance(error, TransientError):
            missed.append(name)
    except Exception:
        # Parsers of archives and pictures raise all sorts on odd input, and the report deserves its answer.
        log.exception("Skipped the attachment %s", name)
