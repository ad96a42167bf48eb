"""From a report's links to more text for its diagnosis."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from bot.attachments.archives import File, unpack
from bot.attachments.download import download
from bot.attachments.hosts import Hosts
from bot.attachments.limits import AttachmentError, Deadline, Limits, TransientError
from bot.attachments.links import Link, find_links
from bot.attachments.screenshots import can_read_screenshots, read_screenshot
from classifier.additions import from_file, secrets_in
from classifier.credentials import NO_SECRETS, Secrets, as_typed, find_secrets, random_words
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
    files, pictures = _to_read([body, *(comment.text for comment in comments)], hosts, limits)
    additions = list(_read_files(files, hosts, limits, deadline))
    if not pictures:
        return additions
    report = read_report(title, body, [*comments, *additions])
    suspects = random_words(f"{report.title}\n{report.text}")
    if report.shows_error and not suspects:
        return additions
    screenshots = _read_pictures(pictures, suspects, hosts, limits, deadline)
    # Typed text is surer than a picture of it, which then serves only to name secrets.
    return [*additions, *(replace(one, text="") if report.shows_error else one for one in screenshots)]


def secrets_in_attachments(
    posts: Sequence[str], missed: list[str] | None = None, *, is_thorough: bool = False
) -> Secrets:
    """Those that the attachments of these posts name. `missed` gets those that a later try may read.

    A screenshot takes a second, so short of `is_thorough` it is read only if a post holds a random word.
    """
    hosts, limits = Hosts.from_environment(), Limits()
    deadline = Deadline(limits.seconds)
    files, pictures = _to_read(posts, hosts, limits)
    read = list(_read_files(files, hosts, limits, deadline, missed))
    if pictures and ((suspects := random_words("\n".join(posts))) or is_thorough):
        read += _read_pictures(pictures, suspects, hosts, limits, deadline, missed)
    return secrets_in(read) if read else NO_SECRETS


def _to_read(posts: Sequence[str], hosts: Hosts, limits: Limits) -> tuple[list[Link], list[Link]]:
    """The files, and the screenshots if they can be read."""
    links = find_links(posts, hosts)
    pictures = [link for link in links if link.is_picture]
    return (
        _latest([link for link in links if not link.is_picture], limits.files),
        _latest(pictures, limits.pictures) if pictures and can_read_screenshots() else [],
    )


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


def _read_pictures(
    links: list[Link],
    suspects: Sequence[str],
    hosts: Hosts,
    limits: Limits,
    deadline: Deadline,
    missed: list[str] | None = None,
) -> Iterator[Addition]:
    for number, link in enumerate(links, 1):
        with _skipped_on_failure(link.name, missed):
            step = deadline.within(limits.step_seconds)
            content = download(
                link.url, hosts, max_bytes=limits.picture_bytes, redirects=limits.redirects, deadline=step
            )
            step = deadline.within(limits.step_seconds)
            if text := read_screenshot(content, max_pixels=limits.pixels, deadline=step):
                named = find_secrets([text])
                secrets = {**named, **as_typed(named, suspects)}
                yield Addition(f"screenshot {number}", text, from_picture=True, secrets=secrets)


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
