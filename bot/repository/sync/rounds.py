"""A round of syncing: the issues that changed, then the comments that changed, then a check of the two.

A round goes in steps of about one request. Each stores what it read before it stores how far it got, so
after a kill at any point the next round carries on.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from bot.github.changes import P, read_on
from bot.github.client import GitHub
from bot.github.objects import FullComment, FullIssue
from bot.repository.sync.mirror import Mirror
from bot.repository.sync.threads import as_thread, as_thread_comment
from bot.storage.deliveries import delivered_issues
from bot.storage.trackers import (
    Tracker,
    expect_comments,
    expected_comments,
    has_listed_above,
    stop_expecting,
    with_missed_files,
)
from classifier.credentials import mask_secrets
from knowledge.archive.stored import to_stored, without_secrets
from knowledge.threads import Thread

# The share of the hourly requests that a sync leaves for answers.
RESERVE = 0.2
# Stays under GitHub's 900 requests a minute, and lets whoever waits for the lock have it.
PAUSE_SECONDS = 0.07
SECONDS_BETWEEN_ROUNDS = 24 * 3600
# A round that has not moved for this long was given up. Retries and rate limits take less.
SECONDS_UNTIL_ABANDONED = 3 * 3600

_CHECKED_AT_ONCE = 200
# No thread has this many comments, so one that keeps this count is read afresh.
_NOT_LISTED = -1
# One that keeps this count is only asked after, since an import may have brought it from elsewhere.
_MAY_BE_GONE = -2


@dataclass
class Round:
    mirror: Mirror
    github: GitHub
    # The ids of what has been stored so far. Pages overlap, so a plain count would be too high.
    issues: set[int] = field(default_factory=set)
    comments: set[int] = field(default_factory=set)

    def begin(self, *, find_deleted: bool = False, full: bool = False) -> Tracker:
        """No listing shows what was deleted, so `find_deleted` lists every issue and removes the rest.

        `full` also reads every comment again, and removes imported threads that GitHub does not have.
        """
        with self.mirror.locked():
            tracker = self.mirror.list_maintainers(self.github, self.mirror.follow(self.github))
            if find_deleted or full:
                numbers = self.mirror.archive.numbers(tracker.name)
                expected = dict.fromkeys(numbers, _NOT_LISTED if full else _MAY_BE_GONE)
                delivered = delivered_issues(self.mirror.archive.engine, tracker.name)
                expected = dict.fromkeys(delivered, _MAY_BE_GONE) | expected
                expect_comments(self.mirror.archive.engine, tracker.id, expected)
                tracker = replace(tracker, issues_read_to=0)
            return self._save(
                replace(tracker, phase="issues", comments_read_to=0 if full else tracker.comments_read_to)
            )

    def step(self) -> Tracker | None:
        """Returns None once the round is over."""
        time.sleep(PAUSE_SECONDS)
        with self.mirror.locked():
            tracker = self.mirror.tracker()
            if tracker is None or tracker.phase == "done":
                return None
            steps = {"issues": self._read_issues, "comments": self._read_comments, "checks": self._check}
            return self._save(steps[tracker.phase](tracker))

    def _save(self, tracker: Tracker) -> Tracker:
        wait = SECONDS_BETWEEN_ROUNDS if tracker.phase == "done" else SECONDS_UNTIL_ABANDONED
        return self.mirror.save(replace(tracker, due_at=time.time() + wait))

    def _read_issues(self, tracker: Tracker) -> Tracker:
        archive = self.mirror.archive

        def keep(listed: Sequence[FullIssue]) -> None:
            issues = [issue for issue in listed if issue.pull_request is None]
            expect_comments(archive.engine, tracker.id, {issue.number: issue.comments for issue in issues})
            threads = [as_thread(issue, tracker) for issue in issues]
            whole = self._read_whole(tracker, {t.number for t in threads if self._may_repeat_a_secret(t)})
            rest = [thread for thread in threads if thread.number not in whole]
            safe = [without_secrets(t, self.mirror.mask_attached(tracker, t.number, t.texts)) for t in rest]
            archive.save(safe, keep_comments=True)
            self.issues.update(issue.id for issue in issues)

        read_to, more = self._read_on(FullIssue, tracker.issues_read_to, keep)
        return replace(tracker, issues_read_to=read_to, phase="issues" if more else "comments")

    def _read_comments(self, tracker: Tracker) -> Tracker:
        archive = self.mirror.archive

        def keep(listed: Sequence[FullComment]) -> None:
            # Those of pull requests find no thread. Nor do those of an issue that has only just been opened,
            # which the next round's check brings in.
            logins = set(tracker.maintainers)
            numbers = {comment.issue_number for comment in listed}
            stored = list(filter(None, (archive.get(tracker.name, number) for number in numbers)))
            whole = self._read_whole(tracker, {one.thread.number for one in stored if one.has_masks})
            known, numbered = {one.thread.number for one in stored}, []
            for number in sorted(known - whole):
                new = [
                    as_thread_comment(c).with_maintainers(logins) for c in listed if c.issue_number == number
                ]
                secrets = self.mirror.mask_attached(tracker, number, [c.body for c in new])
                numbered += [(number, replace(c, body=mask_secrets(c.body, secrets))) for c in new]
            saved = known - archive.save_comments(tracker.name, numbered)
            self.comments.update(comment.id for comment in listed if comment.issue_number in saved)

        read_to, more = self._read_on(FullComment, tracker.comments_read_to, keep)
        if not more:
            missed = with_missed_files(archive.engine, tracker.id)
            expect_comments(archive.engine, tracker.id, dict.fromkeys(missed, _NOT_LISTED))
        return replace(tracker, comments_read_to=read_to, phase="comments" if more else "checks")

    def _may_repeat_a_secret(self, opening: Thread) -> bool:
        """Whether an opening post has changed under comments that may have named one."""
        stored = self.mirror.archive.get(opening.repo, opening.number)
        if not stored or not stored.thread.comments or not stored.has_masks:
            return False
        return to_stored(opening, stored).thread.texts != stored.thread.texts[:2]

    def _read_whole(self, tracker: Tracker, numbers: set[int]) -> set[int]:
        """The archive has lost the values that it masked, so a new post needs the others beside it."""
        for number in sorted(numbers):
            time.sleep(PAUSE_SECONDS)
            self.mirror.refresh(self.github, tracker, number)
        return numbers

    def _read_on(self, shape: type[P], read_to: int, keep: Callable[[Sequence[P]], None]) -> tuple[int, bool]:
        return self.mirror.read(self.github, lambda path: read_on(self.github, path, shape, read_to, keep))

    def _check(self, tracker: Tracker) -> Tracker:
        """Compare each thread with GitHub's count of its comments, and read afresh the first that differs.

        No listing shows that a comment was deleted, nor the old comments of an issue that was moved here.
        """
        archive, checked = self.mirror.archive, []
        expected = expected_comments(archive.engine, tracker.id, _CHECKED_AT_ONCE)
        for number, count in expected.items():
            checked.append(number)
            stored = archive.get(tracker.name, number)
            if count == _MAY_BE_GONE:
                if not stored or stored.thread.is_issue:
                    # Numbers are given in order, so one below a listed issue's has been an issue here.
                    was_synced = stored and stored.thread.is_from_github
                    has_been_here = was_synced or (
                        stored and has_listed_above(archive.engine, tracker.id, number)
                    )
                    self.mirror.present_issue(self.github, number, has_been_here=bool(has_been_here))
                    break
            elif stored and len(stored.thread.comments) != count:
                self.mirror.refresh(self.github, tracker, number)
                break
        stop_expecting(archive.engine, tracker.id, checked)
        tracker = self.mirror.tracker() or tracker
        if expected:
            return replace(tracker, phase="checks")
        return replace(self.mirror.ask_about_commenters(self.github, tracker), phase="done")
