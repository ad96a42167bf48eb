"""What the bot owes and what it has posted, as GitHub sees it."""

import time
from collections import Counter
from collections.abc import Callable, Set

from bot.demo.fake_github.tracker import Comment, User
from bot.reply.marker import purpose_of
from tests.rigs.fake_github.tracker import Issue, Repository

# Unrelated logs in one thread can leave nothing worth saying, but only now and then.
_MOST_DECLINED = 0.05


class _WatchedComments(list[Comment]):
    """Tells of each comment as it is added, so that a double is seen even if it is deleted at once."""

    def __init__(self, tell: Callable[[Comment], None]) -> None:
        self._tell = tell

    def append(self, comment: Comment) -> None:
        super().append(comment)
        self._tell(comment)


class Ledger:
    def __init__(self, bot: User) -> None:
        self._bot = bot
        self.crashes: list[Issue] = []
        self.others: list[Issue] = []
        self.commands: list[tuple[Issue, Comment]] = []
        self.ever_twice: list[Issue] = []
        self.in_preview: Repository | None = None
        # How many hours the benchmark has skipped, and the comments of each by repository.
        self.hour = 0
        self.by_hour: Counter[tuple[str, int]] = Counter()
        # By issue, on the clock of time.monotonic.
        self.answered_at: dict[Issue, float] = {}
        # Called with each of the bot's comments, before the bot is told that it was taken.
        self.listeners: list[Callable[[Issue, Comment], None]] = []

    def watch(self, issue: Issue, is_crash: bool) -> None:
        issue.comments = _WatchedComments(lambda comment: self._note(issue, comment))
        (self.crashes if is_crash else self.others).append(issue)

    def report(self, declined: Set[tuple[str, int]]) -> list[str]:
        """Print the figures, and return the misses. The bot has read the `declined`, and had no advice."""
        issues = self.crashes + self.others
        assert all(isinstance(issue.comments, _WatchedComments) for issue in issues), "lost sight of an issue"
        posts = {issue: self._posts(issue) for issue in issues}
        live = {issue for issue in issues if issue.repository is not self.in_preview}
        bare = [i for i in self.crashes if i in live and not posts[i]["diagnosis"]]
        quiet = [i for i in bare if (i.repository.full_name, i.number) in declined]
        print(f"crash reports on which nothing was likely to help: {len(quiet)}")
        excused = quiet if len(quiet) <= _MOST_DECLINED * len(self.crashes) else []
        wrong = {
            "crash reports unanswered": [i for i in bare if i not in excused],
            "commands unanswered": [
                i for i, c in self.commands if i in live and not posts[i][f"command-{c.id}"]
            ],
            "issues answered in the preview repository": [i for i in issues if i not in live and posts[i]],
            "other issues diagnosed": [i for i in self.others if posts[i]["diagnosis"]],
            "comments that ever stood twice": self.ever_twice,
            "comments that still stand twice": [i for i in issues for n in posts[i].values() if n > 1],
        }
        print(
            f"{len(self.crashes)} crash reports, {len(self.others)} other issues and {len(self.commands)} "
            f"commands got {sum(counts.total() for counts in posts.values())} comments; "
            f"{len(set(self.crashes) - live)} of the crash reports are in the preview repository"
        )
        for name, found in wrong.items():
            examples = ", ".join(f"{issue.repository.full_name}#{issue.number}" for issue in found[:5])
            print(f"{name}: {len(found)}" + (f" ({examples})" if found else ""))
        return [name for name, found in wrong.items() if found]

    def _posts(self, issue: Issue) -> Counter[str]:
        return Counter(_identity(comment) for comment in list(issue.comments) if comment.user == self._bot)

    def _note(self, issue: Issue, comment: Comment) -> None:
        if comment.user != self._bot:
            return
        self.by_hour[issue.repository.full_name, self.hour] += 1
        if _identity(comment) == "diagnosis":
            self.answered_at.setdefault(issue, time.monotonic())
        if self._posts(issue)[_identity(comment)] > 1:
            self.ever_twice.append(issue)
        for listener in self.listeners:
            listener(issue, comment)


def _identity(comment: Comment) -> str:
    return purpose_of(comment.body) or comment.body
