"""Counting the votes on one comment. It takes one request, unless GitHub's summary of them has changed."""

from dataclasses import replace

from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.objects import Comment, Reaction, User
from bot.storage.ballots import Ballot

_VOTES = {"+1": 1, "-1": -1}
# A crowd costs no request for each of its members. Later voters count as onlookers.
MOST_LOOKED_UP = 20


def recount(github: GitHub, ballot: Ballot) -> Ballot:
    path = f"/repos/{ballot.repository}/issues/comments/{ballot.comment_id}"
    comment = github.request("GET", path, Comment)
    summary = " ".join(str((comment.reactions or {}).get(content, 0)) for content in _VOTES)
    if summary == ballot.summary:
        return replace(ballot, counts_after=ballot.counts_after or 0)
    reactions = github.pages(f"{path}/reactions", Reaction)
    if ballot.counts_after is None:
        return replace(ballot, summary=summary, counts_after=max((r.id for r in reactions), default=0))
    votes = [
        (r.user, _VOTES[r.content])
        for r in reactions
        if r.id > ballot.counts_after and r.content in _VOTES and r.user and _is_person(r.user, comment)
    ]
    reporter_id, can_write = ballot.reporter_id, dict(ballot.can_write)
    if votes and reporter_id is None:
        reporter = github.issue(ballot.repository, ballot.issue_number).user
        reporter_id = reporter.id if reporter else None
    for user, _ in votes:
        if str(user.id) not in can_write and len(can_write) < MOST_LOOKED_UP:
            can_write[str(user.id)] = _can_write(github, ballot.repository, user)
    return replace(
        ballot,
        up=sum(vote > 0 for _, vote in votes),
        down=sum(vote < 0 for _, vote in votes),
        reporters_vote=sum(vote for user, vote in votes if user.id == reporter_id),
        maintainers_vote=sum(vote for user, vote in votes if can_write.get(str(user.id))),
        reporter_id=reporter_id,
        summary=summary,
        can_write=can_write,
    )


def _is_person(user: User, comment: Comment) -> bool:
    """On a token the bot is a user like any other, and known as the comment's author."""
    return user.type != "Bot" and not user.is_deleted and not (comment.user and user.id == comment.user.id)


def _can_write(github: GitHub, repository: str, user: User) -> bool:
    try:
        return github.can_write(repository, user.login)
    except Refused as error:
        if error.status not in (403, 404):
            raise
        return False
