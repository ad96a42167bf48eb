"""Asking GitHub which rulings still stand. An answer follows its comment, also after downtime."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from urllib.parse import quote

import sqlalchemy as sa

from bot.attachments import secrets_in_attachments
from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.extras import Extras
from bot.github.objects import Comment, FullComment, Issue, Repository
from bot.issues.invocation import parse_command, said_in
from bot.issues.maintainers import Maintainers
from bot.reply.marker import purpose_of
from bot.reply.receipt import TAUGHT_LABEL, ruling_in
from bot.repository.sync.mirror import Mirror
from bot.storage.quotes import replace_ruling, writable_archive
from classifier.credentials import mask_secrets
from classifier.reading import read_report
from knowledge.answers.ruling import Ruling
from knowledge.answers.store import read_rulings, save_ruling, visible_rulings
from knowledge.answers.wording import answer_text, digest_of
from knowledge.same_error import Failure, failure_of
from knowledge.search.scope import Scope

TEACHING_COMMANDS = ("answer", "solved", "wrong", "silence", "repro")

# Each costs a request or two.
_MOST_READ = 10
_MOST_PAGES = 5


def teaches(comment: Comment) -> bool:
    command = parse_command(comment.body or "")
    return bool(command and command.name in TEACHING_COMMANDS)


def posts_of(issue: Issue, comments: Sequence[Comment]) -> list[str]:
    """The texts of a thread, without the bot's own."""
    return [issue.text, *(c.body or "" for c in comments if not purpose_of(c.body))]


@dataclass
class Rulings:
    """For one attempt. A server has them in its database, and the Action reads them from its receipts."""

    engine: sa.Engine
    github: GitHub
    repository: Repository
    extras: Extras
    maintainers: Maintainers
    # Only in the Action: the author of the receipts.
    receipts_by: int | None
    # The attempt's own issue, and its comments as they are now. A replay has none.
    issue: Issue | None = None
    comments: Callable[[], Sequence[Comment]] = list
    # A comment that GitHub may still show.
    deleted: int | None = None
    _recalled: set[int] = field(default_factory=set)

    def confirmed(self, stored: Sequence[Ruling], failure: Failure | None) -> list[Ruling]:
        """All that stand on the issues of `stored`, and in the Action on those that may have the error."""
        numbers = [ruling.number for ruling in reversed(stored)][:_MOST_READ]
        if self.issue and (self.receipts_by or any(ruling.number == self.issue.number for ruling in stored)):
            numbers.insert(0, self.issue.number)
        if self.receipts_by and failure:
            theirs = {
                i.number: failure_of(read_report(i.title, i.body or "")) for i in self.labelled.values()
            }
            same = [number for number, other in theirs.items() if failure.is_same(other)]
            # An error can also be in a later comment, or in an attached file.
            others = sorted(theirs, key=lambda number: theirs[number] is not None)
            numbers += same[:_MOST_READ] or others[:_MOST_READ]
        return [ruling for n in dict.fromkeys(numbers) for ruling in self.on(n)]

    def on(self, number: int) -> list[Ruling]:
        """Those of one issue. Without GitHub's word no answer is given, and what is held back stays so."""
        read = self.extras.try_for(f"what was taught in issue {number}", partial(self.read, number), None)
        return [ruling for ruling in self.stored(number) if not ruling.is_a_fix] if read is None else read

    def stored(self, number: int | None = None) -> list[Ruling]:
        with self.engine.connect() as connection:
            return read_rulings(connection, self.repository.full_name, number)

    @cached_property
    def labelled(self) -> dict[int, Issue]:
        """By number, the last changed first. A server needs no labels."""
        query = f"labels={quote(TAUGHT_LABEL)}&state=all&sort=updated&direction=desc&per_page=100"
        pages = self.github.each_page(f"/repos/{self.repository.full_name}/issues?{query}", Issue)

        def read() -> dict[int, Issue]:
            return {issue.number: issue for page in islice(pages, _MOST_PAGES) for issue in page.items}

        return self.extras.try_for("the issues with answers", read, {}) if self.receipts_by else {}

    def comment(self, comment_id: int) -> FullComment | None:
        """Any of this repository's."""
        issues = f"/repos/{self.repository.full_name}/issues/"
        try:
            found = self.github.request("GET", f"{issues}comments/{comment_id}", FullComment)
        except Refused as error:
            if error.status not in (404, 410):
                raise
            return None
        return found if issues.lower() in found.issue_url.lower() else None

    def text_of(self, comment: Comment, posts: Sequence[str]) -> str:
        """Raises ValueError. `posts` are those of its thread, which may name a secret that it repeats."""
        return answer_text(mask_secrets(said_in(comment.body or ""), secrets_in_attachments(posts)), posts)

    def read(self, number: int) -> list[Ruling]:
        name, is_own = self.repository.full_name, self.issue and number == self.issue.number
        if not (issue := self.issue if is_own else self.labelled.get(number) or self._present(number)):
            # A thread that only an import has brought, whose answer came from the command line.
            visible = visible_rulings(self.engine, Scope(name, private=self.repository.private))
            return [ruling for ruling in visible if ruling.number == number and not ruling.command_id]
        comments = self.comments() if is_own else self.github.comments(name, number)
        if self.receipts_by and number not in self._recalled:
            self._recall(number, comments)
        standing = list[Ruling]()
        for ruling in self.stored(number):
            if (now := self._followed(ruling, issue, comments)) != ruling:
                with self.engine.begin() as connection:
                    replace_ruling(connection, ruling, now)
            standing += filter(None, [now])
        return standing

    def _present(self, number: int) -> Issue | None:
        mirror = Mirror(writable_archive(self.engine), self.repository.id, self.repository.full_name)
        has_been_here = any(ruling.command_id for ruling in self.stored(number))
        return mirror.present_issue(self.github, number, has_been_here=has_been_here)

    def _recall(self, number: int, comments: Sequence[Comment]) -> None:
        """Any workflow writes under the same name, so a receipt counts only for a maintainer's command."""
        commands, name = {comment.id: comment for comment in comments}, self.repository.full_name.lower()
        own = (c for c in comments if c.user and c.user.id == self.receipts_by)
        for ruling in filter(None, (ruling_in(comment.body) for comment in own)):
            command = commands.get(ruling.command_id or 0)
            is_new = all(r.verb != ruling.verb or r.order < ruling.order for r in self.stored(number))
            if is_new and command and self._can_write(command):
                with self.engine.begin() as connection:
                    save_ruling(connection, replace(ruling, repository=name, number=number))
        self._recalled.add(number)

    def _can_write(self, comment: Comment) -> bool:
        """A failure is raised, since a "no" withdraws the ruling for good."""
        try:
            return bool(
                comment.user and not comment.user.is_deleted and self.maintainers.confirms(comment.user)
            )
        except Refused as error:
            if error.status != 404:
                raise
            return False

    def _followed(self, ruling: Ruling, issue: Issue, comments: Sequence[Comment]) -> Ruling | None:
        def find(comment_id: int) -> Comment | None:
            # A list can lag behind a new comment.
            listed = next((comment for comment in comments if comment.id == comment_id), None)
            return None if comment_id == self.deleted else listed or self.comment(comment_id)

        if ruling.command_id and not ((command := find(ruling.command_id)) and teaches(command)):
            return None
        if not ruling.comment_id:
            return ruling
        if not (source := find(ruling.comment_id)):
            return None
        digest = digest_of(source.body or "")
        if ruling.is_adopted or (ruling.text and digest == ruling.digest):
            return ruling
        if digest != ruling.digest and not self._can_write(source):
            # Its author has lost write access since.
            return ruling if ruling.text else None
        try:
            return replace(ruling, text=self.text_of(source, posts_of(issue, comments)), digest=digest)
        except ValueError:
            return None
