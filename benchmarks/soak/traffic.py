"""A few busy trackers. Each event happens on the fake GitHub only when its delivery is asked for."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from random import Random

from bot.demo.fake_github.github import Webhook
from bot.demo.fake_github.tracker import Comment, User, tick
from bot.repository.config.file import PATH
from soak import reports
from soak.ledger import Ledger
from tests.rigs.fake_github.github import FakeGitHub
from tests.rigs.fake_github.tracker import Issue

_REPOSITORIES = 4
# People write on recent issues, so that several jobs often meet on one.
_RECENT = 15
_OVERTAKEN_BY = 20
_DUPLICATE_SHARE = 0.15
_FILES = {
    PATH: b'footer = "Questions go to the forum."\n',
    "train.py": b"def main():\n    loss = criterion(logits, labels)\n    loss.backward()\n",
    "requirements.txt": b"torch>=2.2\n",
    "README.md": b"# Trainer\n\n## Out of memory\n\nIf you run out of memory, reduce the batch size.\n",
}


class Traffic:
    """`mix` weighs the events. The bot's own comments come back as deliveries too, as they do on GitHub."""

    def __init__(self, github: FakeGitHub, mix: Mapping[str, int], seed: int) -> None:
        self._github, self._mix, self._chance = github, mix, Random(seed)
        self._repositories = [github.add_repository(f"example/trainer{n}") for n in range(_REPOSITORIES)]
        self._people = [User(f"person{n}") for n in range(200)]
        self._echoes: deque[tuple[Issue, Comment]] = deque()
        self.ledger = Ledger(github.token_user)
        self.ledger.listeners.append(lambda *posted: self._echoes.append(posted))
        self.made: Counter[str] = Counter()
        self._makers = {
            "crash report": self.crash_report,
            "other issue": self._other_issue,
            "follow-up": self._follow_up,
            "remark": self._remark,
            "same error": self._same_error,
            "edit": self._edit,
            "command": self._command,
            "label": self._label,
        }

    def add_files(self) -> None:
        """Give every repository a project and a config, and put the last one in preview."""
        for repository in self._repositories:
            repository.files |= _FILES
        self.ledger.in_preview = self._repositories[-1]
        self.ledger.in_preview.files[PATH] = b'mode = "preview"\n'

    def next(self) -> Webhook:
        if self._echoes:
            self.made["own comment"] += 1
            return self._github.commented(*self._echoes.popleft())
        (name,) = self._chance.choices(list(self._mix), list(self._mix.values()))
        if not self.ledger.crashes:
            name = "crash report"
        self.made[name] += 1
        return self._makers[name]()

    def jumbled(self, count: int) -> Iterator[Webhook]:
        """`count` deliveries, out of order and some repeated. Every event that happens is among them."""
        held: list[Webhook] = []
        for left in range(count, 0, -1):
            while len(held) < min(left, _OVERTAKEN_BY):
                repeats = bool(held) and self._chance.random() < _DUPLICATE_SHARE
                self.made["duplicate"] += repeats
                held.append(self._chance.choice(held) if repeats else self.next())
            yield held.pop(self._chance.randrange(len(held)))

    def crash_report(self) -> Webhook:
        return self._open(*reports.crash_report(self._chance), is_crash=True)

    def _other_issue(self) -> Webhook:
        return self._open(*reports.other_issue(self._chance), is_crash=False)

    def _open(self, title: str, body: str, is_crash: bool) -> Webhook:
        issue = self._chance.choice(self._repositories).open_issue(title, body, self._someone())
        self.ledger.watch(issue, is_crash)
        return self._github.opened(issue)

    def _follow_up(self) -> Webhook:
        """The reporter says more, and half the time pastes another log."""
        issue = self._recent_crash()
        _, log = reports.crash_report(self._chance)
        return self._say(issue, issue.user, self._chance.choice([log, reports.remark(self._chance)]))

    def _remark(self) -> Webhook:
        issue = self._chance.choice(self.ledger.crashes[-_RECENT:] + self.ledger.others[-_RECENT:])
        return self._say(issue, self._someone(), reports.remark(self._chance))

    def _same_error(self) -> Webhook:
        _, log = reports.crash_report(self._chance)
        return self._say(self._recent_crash(), self._someone(), f"Same error here.\n\n{log}")

    def _command(self) -> Webhook:
        issue = self._recent_crash()
        comment = issue.add_comment(issue.user, self._chance.choice(["/medic help", "/medic search memory"]))
        self.ledger.commands.append((issue, comment))
        return self._github.commented(issue, comment)

    def _edit(self) -> Webhook:
        """The reporter replaces the log, mostly with one of another kind."""
        issue = self._recent_crash()
        before, issue.body = issue.body, reports.crash_report(self._chance)[1]
        return self._changed(issue, action="edited", changes={"body": {"from": before}})

    def _label(self) -> Webhook:
        issue, name = self._recent_crash(), self._chance.choice(["bug", "question", "training"])
        issue.labels = sorted({*issue.labels, name})
        return self._changed(issue, action="labeled", label={"name": name})

    def _changed(self, issue: Issue, **news: object) -> Webhook:
        issue.updated_at = tick()
        return self._github.webhook("issues", self._github.shapes.issue_opened(issue) | news)

    def _say(self, issue: Issue, user: User | None, text: str) -> Webhook:
        return self._github.commented(issue, issue.add_comment(user, text))

    def _someone(self) -> User:
        return self._chance.choice(self._people)

    def _recent_crash(self) -> Issue:
        return self._chance.choice(self.ledger.crashes[-_RECENT:])


def listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items(), key=lambda item: -item[1]))
