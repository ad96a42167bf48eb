"""What GitHub shows of one issue now, and the one way to comment there."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import sqlalchemy as sa

from bot.answer import Answer
from bot.answer.issue import answer_on
from bot.attachments import secrets_in_attachments
from bot.github.account import Account
from bot.github.client import GitHub
from bot.github.extras import Extras
from bot.github.objects import Comment, CommentEvent, Issue, IssueEvent, Repository, User
from bot.issues.caps import Caps, Counted
from bot.issues.maintainers import Maintainers
from bot.issues.one_comment import OneComment
from bot.issues.rulings import Rulings, posts_of
from bot.issues.versions import stored_versions
from bot.reply.marker import purpose_of
from bot.repository.config.file import RepositoryConfig
from bot.repository.config.keeper import CurrentConfig, current_config
from bot.repository.knowledge import RepositoryKnowledge, repository_knowledge
from bot.repository.remote_files import github_files
from bot.repository.sync.confirming import Confirmer
from bot.settings import Settings
from bot.storage.conversations import Conversation, get_conversation, save_conversation
from bot.storage.deliveries import Delivery, Outcome, Status, posted, record_outcome
from bot.storage.held_replies import HeldReply, get_held_reply
from bot.storage.posts import PostKey, get_post, posts_on
from bot.storage.previews import REMADE
from bot.storage.trackers import scope_of
from classifier.credentials import Secrets, find_secrets
from classifier.report import Addition
from knowledge.advice import Advice
from knowledge.archive.archive import Archive


class NotYet(Exception):
    """Another attempt is due, and nothing has failed."""

    def __init__(self, reason: str, seconds: float) -> None:
        super().__init__(reason)
        self.seconds = seconds


@dataclass
class IssueContext:
    """Whatever costs a request is read when it is first needed."""

    settings: Settings
    engine: sa.Engine
    github: GitHub
    account: Account
    delivery: Delivery
    event: IssueEvent
    extras: Extras
    repository: Repository
    issue: Issue
    comments: list[Comment]
    has_commented: bool = field(default=False, init=False)
    # None until the report's attachments have been read.
    attached_secrets: Secrets | None = field(default=None, init=False, repr=False)
    # Why what this attempt has to say is only previewed, although the repository is live.
    held_because: str | None = field(default=None, init=False)

    @cached_property
    def _told_id(self) -> int | None:
        return self.account.own_id(self.github)

    @property
    def own_id(self) -> int | None:
        """Where GitHub does not tell, it is the author of a comment that is on record."""
        if self._told_id:
            return self._told_id
        recorded = {post.comment_id for post in posts_on(self.engine, *self.event.issue_key).values()}
        shown = (comment.user.id for comment in self.comments if comment.id in recorded and comment.user)
        return next(shown, None)

    @cached_property
    def _config(self) -> CurrentConfig:
        """A passing failure is raised, since the file may forbid what the job is about to do."""
        current = current_config(self.engine, self.github, self.repository)
        self.extras.warnings += filter(None, [current.warning])
        return current

    @property
    def config(self) -> RepositoryConfig:
        return self._config.config

    @property
    def caps(self) -> Caps:
        return Caps(self.engine, self.repository, self.config)

    @cached_property
    def maintainers(self) -> Maintainers:
        return Maintainers(self.github, self.repository.full_name, self.extras)

    @cached_property
    def confirmer(self) -> Confirmer:
        return Confirmer(self.engine, self.github, self.repository, self.extras)

    @cached_property
    def rulings(self) -> Rulings:
        receipts_by = self.own_id if self.settings.serverless else None
        deleted = self.comment.id if self.delivery.arrival.event == "issue_comment.deleted" else None
        place = self.engine, self.github, self.repository, self.extras, self.maintainers
        return Rulings(*place, receipts_by, self.issue, lambda: self.comments, deleted)

    @cached_property
    def knowledge(self) -> RepositoryKnowledge:
        repository = self.repository
        files = github_files(self.settings, self.engine, self.github, repository, self.config, self.extras)
        scope = scope_of(self.engine, repository.id, repository.full_name)
        known = repository_knowledge(files, Archive(self.engine), scope)
        return replace(known, confirm_rulings=self.rulings.confirmed)

    @cached_property
    def secrets(self) -> Secrets:
        """Those that any post names, or that have been masked here before."""
        said = [comment.body or "" for comment in self.comments if purpose_of(comment.body)]
        stored = sorted(version.text for version in stored_versions(self.engine, self.event))
        return find_secrets(self.posts, [*said, *stored])

    def all_secrets(self) -> Secrets:
        """With those that only an attachment names. The files are fetched unless a diagnosis has done so."""
        if self.attached_secrets is None:
            self.attached_secrets = secrets_in_attachments(self.posts)
        return {**self.attached_secrets, **self.secrets}

    @property
    def posts(self) -> list[str]:
        return posts_of(self.issue, self.comments)

    def answer(self, later: Sequence[Addition], kind: str | None) -> Answer:
        """To the issue, with its reporter's comments and the kind that a maintainer has given it."""
        return self._answer(
            self.issue.title, self.issue.body or "", later, replace(self.knowledge, kind=kind)
        )

    def answer_comment(self, text: str) -> Answer:
        return self._answer("", text, (), replace(self.knowledge, is_comment=True))

    def _answer(self, title: str, body: str, later: Sequence[Addition], known: RepositoryKnowledge) -> Answer:
        return answer_on(self.issue, title, body, later, known, self.confirmer.confirmed, self.secrets)

    def hold_unless_live(self, advice: Advice) -> None:
        """For what the bot says unasked."""
        self.held_because = "its advice is not in post_only" if advice.is_held else None

    @property
    def preview_reason(self) -> str | None:
        if reason := self.settings.preview_reason:
            return reason
        if reason := self._config.preview_reason or self.held_because:
            return reason
        is_remade = REMADE in (self.delivery.arrival.payload or {})
        return "it takes the place of a preview" if is_remade else None

    @property
    def comment(self) -> Comment:
        """As the event announced it. Only for the handler of an event about a comment."""
        assert isinstance(self.event, CommentEvent)
        return self.event.comment

    @property
    def path(self) -> str:
        return self.path_of(self.issue)

    @property
    def conversation(self) -> Conversation:
        key, name = self.event.issue_key, self.repository.full_name
        return replace(get_conversation(self.engine, *key) or Conversation(*key, name), repository=name)

    def remember(self, conversation: Conversation) -> None:
        if conversation != self.conversation:
            save_conversation(self.engine, conversation)

    def path_of(self, post: Issue | Comment) -> str:
        issues = f"/repos/{self.repository.full_name}/issues"
        return f"{issues}/{post.number}" if isinstance(post, Issue) else f"{issues}/comments/{post.id}"

    def key(self, purpose: str) -> PostKey:
        return PostKey(self.repository.id, self.issue.number, purpose)

    def is_reporter(self, user: User | None) -> bool:
        return bool(user and self.issue.user and not user.is_deleted and user.id == self.issue.user.id)

    def own_comments(self) -> dict[str, Comment]:
        """By purpose. A marker counts only under the bot's own id."""
        own_id = self.own_id
        own = (c for c in reversed(self.comments) if c.user and c.user.id == own_id)
        return {purpose: comment for comment in own if (purpose := purpose_of(comment.body))}

    def listed(self, comment: Comment) -> Comment | None:
        """A webhook's comment as it is now, or None if it is gone. A webhook can be ahead of the list."""
        current = next((other for other in self.comments if other.id == comment.id), None)
        is_behind = current is None or is_newer(comment, current)
        if is_behind and time.time() < self.delivery.received_at + self.settings.settle_seconds:
            raise NotYet("waiting for the comment to be listed", min(1, self.settings.settle_seconds))
        return current

    def link(self, comment: Comment) -> str:
        return comment.html_url or f"#issuecomment-{comment.id}"

    def one_comment(self, purpose: str) -> OneComment:
        name, settle = self.repository.full_name, self.settings.settle_seconds
        return OneComment(self.engine, self.github, name, self.key(purpose), self.own_id, settle)

    def has_posted(self, purpose: str, sent: str | None = None) -> bool:
        """Whether the comment was ever posted. Raises NotYet while it may yet show up."""
        if self.settings.preview_reason:
            return False
        comment = self.one_comment(purpose)
        if self.reconcile(comment, sent):
            return True
        if wait := comment.seconds_until_writable():
            raise NotYet("waiting to see whether a comment went through", wait)
        return False

    def reconcile(self, comment: OneComment, sent: str | None = None) -> bool:
        """Whether it was ever posted. Its duplicates are deleted, on GitHub and from `comments`."""
        if not comment.reconcile(self.comments, sent or self.delivery.outcome.reply):
            return False
        kept, own_id = get_post(self.engine, comment.key).comment_id, self.own_id
        own = (c for c in self.comments if c.user and c.user.id == own_id)
        deleted = {c.id for c in own if purpose_of(c.body) == comment.key.purpose} - {kept}
        self.comments = [c for c in self.comments if c.id not in deleted]
        return True

    def post(self, purpose: str, text: str, answering: User | None, *, is_exempt: bool = False) -> None:
        """Write a comment, unless it was written before. Raises NotYet, and Capped unless `is_exempt`."""
        if self.has_posted(purpose, text):
            return
        author_id = answering.id if answering else None
        reply = HeldReply(
            self.delivery.id, self.key(purpose), author_id, self._asked_at(purpose), time.time()
        )
        if self.settings.hourly_caps:
            seen = Counted()
            if self.settings.serverless and self.own_id and not is_exempt:
                read = partial(self.caps.seen_on_github, self.github, self.own_id, answering)
                seen = self.extras.try_for("the last hour's comments, for the caps", read, seen)
            self.caps.count(reply, seen, is_exempt=is_exempt)
        self.comments.append(self.one_comment(purpose).write(text))
        self.has_commented = True
        if self.settings.hourly_caps:
            self.caps.restart_hour(reply)

    def _asked_at(self, purpose: str) -> float:
        # "command-12" and "note-12" answer a comment, and the others the issue.
        answered = next((c for c in self.comments if purpose.endswith(f"-{c.id}")), self.issue)
        return answered.created_at.timestamp() if answered.created_at else self.delivery.received_at

    def check_caps_if_held(self) -> None:
        """Raise Capped while a held reply has no room, before the report is read and diagnosed in vain."""
        held = get_held_reply(self.engine, self.delivery.id) if self.settings.hourly_caps else None
        if held and not get_post(self.engine, held.key).comment_id:
            self.caps.check(held, Counted())

    def send(
        self, purpose: str, draft: Outcome, answering: User | None, *, is_exempt: bool = False
    ) -> Outcome:
        """Post the delivery's own reply, or preview it."""
        assert draft.reply
        if reason := self.preview_reason:
            return replace(draft, status=Status.PREVIEWED, reason=reason)
        self.record(draft)
        self.post(purpose, draft.reply, answering, is_exempt=is_exempt)
        return posted(draft)

    def record(self, draft: Outcome) -> None:
        """A later attempt that finds the reply on GitHub knows it for this delivery's work."""
        with self.engine.begin() as connection:
            record_outcome(connection, self.delivery.id, replace(draft, warnings=tuple(self.extras.warnings)))
        self.delivery = replace(self.delivery, outcome=draft)

    def unconfirmed(self) -> list[OneComment]:
        posts = {} if self.settings.preview_reason else posts_on(self.engine, *self.event.issue_key)
        return [self.one_comment(purpose) for purpose, post in posts.items() if post.unconfirmed_writes]


def is_newer(announced: Issue | Comment, read: Issue | Comment) -> bool:
    return bool(announced.updated_at and read.updated_at and announced.updated_at > read.updated_at)
