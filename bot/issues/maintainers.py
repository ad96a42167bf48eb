"""Who has write access. GitHub is asked: in a company all are members, and private ones do not show."""

from dataclasses import dataclass, field
from functools import partial

from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.extras import Extras
from bot.github.objects import Comment, Issue, User

# A crowded thread must not use up the hour's requests.
_MOST_ASKED = 10


@dataclass
class Maintainers:
    """Each person is asked about once in an attempt."""

    github: GitHub
    repository: str
    extras: Extras
    _known: dict[int, bool | None] = field(default_factory=dict)

    def confirms(self, user: User) -> bool:
        """GitHub's own word, or its error."""
        if self._known.get(user.id) is None:
            self._known[user.id] = self.github.can_write(self.repository, user.login)
        return bool(self._known[user.id])

    def surely_wrote(self, comment: Comment) -> bool:
        """For what changes something: without GitHub's word, the answer is no."""
        return bool(self._ask(comment))

    def wrote(self, post: Issue | Comment) -> bool:
        """For what keeps the bot quiet: without GitHub's word, the author's association counts."""
        if post.author_association == "OWNER":
            return True
        answer = self._ask(post)
        return post.looks_like_maintainers if answer is None else answer

    def _ask(self, post: Issue | Comment) -> bool | None:
        user = post.user
        if user is None or user.is_deleted or user.type == "Bot":
            return False
        if user.id not in self._known and len(self._known) < _MOST_ASKED * (1 + post.looks_like_maintainers):
            self._known[user.id] = self.extras.read(
                "the author's permission", partial(self._read, user), None
            )
        return self._known.get(user.id)

    def _read(self, user: User) -> bool | None:
        try:
            return self.confirms(user)
        except Refused as error:
            if error.status == 401:
                raise
            # A token without push access may not ask.
            return None
