"""A thread as JSON: the form that `export` writes, and the one that `gh issue list --json` prints."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, Field, ValidationError

from bot.cli.taught import Taught
from bot.errors import first_mistake
from bot.github.names import check_repository_name
from bot.reply.receipt import as_archived
from bot.times import utc_time
from knowledge.archive.stored import StoredThread
from knowledge.threads import Thread, ThreadComment

# It ends up in links, so it holds nothing that could close one.
_URL = re.compile(r"https?://[\w.:-]+/[\w./%?=&#~-]{1,400}", re.ASCII)
_THREAD_URL = re.compile(r"/(?P<repo>[\w-]+/[\w.-]+)/(?:issues|pull|discussions)/(?P<number>\d{1,18})/?$")
_COMMENT_URL = re.compile(r"#issuecomment-(\d{1,18})$")
_REACTIONS = {"thumbs_up": "+1", "thumbs_down": "-1"}


def _check_url(url: str) -> str:
    if not _URL.fullmatch(url):
        raise ValueError(f"{url[:80]!r} is not a plain http(s) address")
    return url


def _inner(key: str) -> BeforeValidator:
    """gh wraps a name in an object: {"login": "ada"}. A deleted user's is empty."""
    return BeforeValidator(lambda value: value.get(key) or None if isinstance(value, dict) else value)


def _check_whole(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("expected a whole number")
    return value


_Number = Annotated[int, Field(gt=0, lt=2**63), BeforeValidator(_check_whole)]
# gh gives the ids of GraphQL, such as "I_kwDO", which webhooks never use.
_Id = Annotated[
    _Number | None, BeforeValidator(lambda v: None if isinstance(v, str) and not v.isdigit() else v)
]
_Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]
# The length makes pydantic refuse half a surrogate pair, which cannot be stored.
_Name = Annotated[str, Field(max_length=200)]
_Author = Annotated[_Name | None, _inner("login")]
_Url = Annotated[str, AfterValidator(_check_url)]
_Time = Annotated[
    Annotated[str, AfterValidator(utc_time)] | None,
    # gh prints Go's zero time for "never".
    BeforeValidator(lambda value: None if value in ("", "0001-01-01T00:00:00Z") else value),
]


def _either(*names: str) -> Any:
    return Field(default=None, validation_alias=AliasChoices(*names))


class _Users(BaseModel):
    total: int = Field(alias="totalCount")


class _ReactionGroup(BaseModel):
    content: _Name
    users: _Users


class _Comment(BaseModel):
    body: _Text
    author: _Author = None
    association: _Name | None = _either("association", "authorAssociation", "author_association")
    created_at: _Time = _either("created_at", "createdAt")
    id: _Id = None
    url: _Url | None = None
    # GitHub's own object has a URL and a total beside the counts.
    reactions: dict[_Name, int | str] | None = None
    reaction_groups: list[_ReactionGroup] | None = _either("reactionGroups")

    def to_comment(self) -> ThreadComment:
        counts = self.reactions or {g.content.lower(): g.users.total for g in self.reaction_groups or ()}
        in_url = _COMMENT_URL.search(self.url or "")
        return ThreadComment(
            body=as_archived(self.body),
            author=_known(self.author),
            association=(self.association or "NONE").upper(),
            created_at=self.created_at,
            id=self.id or (int(in_url[1]) if in_url else None),
            url=self.url,
            reactions=tuple(
                (_REACTIONS.get(name, name), count)
                for name, count in counts.items()
                if isinstance(count, int) and count > 0 and name != "total_count"
            ),
        )


class _Opening(BaseModel):
    title: _Text
    body: _Text = ""


class _Thread(Taught, frozen=True):
    title: _Text | None = None
    body: _Text = ""
    url: _Url | None = None
    repo: Annotated[str, AfterValidator(check_repository_name)] | None = None
    number: _Number | None = None
    comments: list[_Comment] | None = None
    state: _Name | None = None
    author: _Author = None
    association: _Name | None = _either("association", "authorAssociation", "author_association")
    created_at: _Time = _either("created_at", "createdAt")
    closed_at: _Time = _either("closed_at", "closedAt")
    labels: list[Annotated[_Name, _inner("name")]] | None = None
    id: _Id = None
    private: bool | None = None
    visibility: Literal["public", "private", "internal"] | None = None
    first_seen: _Opening | None = None


@dataclass(frozen=True)
class Defaults:
    """What to assume where a thread does not say."""

    web_host: str
    repo: str | None = None
    private: bool = True


@dataclass(frozen=True)
class ParsedThread:
    repository: str
    number: int
    taught: Taught
    # The thread as first seen, where that is given, and then as it is now. None on a line that only teaches.
    versions: tuple[Thread, ...]
    # Comments that were not asked of gh are unknown, which is not the same as none.
    has_comments: bool


def parse_thread(value: object, defaults: Defaults) -> ParsedThread:
    """Raises a ValueError that names the field at fault."""
    if not isinstance(value, dict):
        raise ValueError('expected an object with "repo", "number", "title" and "body"')
    try:
        row = _Thread.model_validate(value)
    except ValidationError as error:
        raise ValueError(first_mistake(error)) from None
    taught = Taught(correction=row.correction, named_fix=row.named_fix, votes=row.votes, rulings=row.rulings)
    if "title" not in value and taught == Taught():
        raise ValueError("title: Field required")
    in_url = _THREAD_URL.search(row.url or "")
    repo = row.repo or (check_repository_name(in_url["repo"]) if in_url else defaults.repo)
    number = row.number or (int(in_url["number"]) if in_url else None)
    if not repo:
        raise ValueError('neither "repo" nor "url" names the repository: add one, or pass --repo')
    if not number:
        raise ValueError('neither "number" nor "url" gives the number')
    if "title" not in value:
        return ParsedThread(repo, number, taught, (), has_comments=False)
    said = [row.private, row.visibility and row.visibility != "public"]
    thread = Thread(
        url=row.url or f"https://{defaults.web_host}/{repo}/issues/{number}",
        repo=repo,
        number=number,
        title=row.title or "",
        body=row.body,
        comments=tuple(comment.to_comment() for comment in row.comments or ()),
        state=row.state and row.state.lower(),
        author=_known(row.author),
        created_at=row.created_at,
        closed_at=row.closed_at,
        labels=tuple(row.labels or ()),
        id=row.id,
        association=row.association and row.association.upper(),
        private=defaults.private if said == [None, None] else any(said),
    )
    first = [replace(thread, title=row.first_seen.title, body=row.first_seen.body)] if row.first_seen else []
    return ParsedThread(repo, number, taught, (*first, thread), row.comments is not None)


def thread_json(stored: StoredThread, taught: Taught) -> Mapping[str, Any]:
    row = asdict(stored.thread)
    for comment in row["comments"]:
        comment["reactions"] = dict(comment["reactions"])
    if stored.first_seen:
        row["first_seen"] = dict(zip(("title", "body"), stored.first_seen, strict=True))
    row |= taught.model_copy(update={"named_fix": stored.named_fix}).to_json()
    return row | {"resolution": stored.resolution and asdict(stored.resolution)}


def _known(author: str | None) -> str | None:
    """All deleted accounts show as "ghost"."""
    return author if author and author != "ghost" else None
