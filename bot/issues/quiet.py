"""Why the bot says nothing unasked. Each check comes before those that cost more requests."""

from bot.github.objects import Issue
from bot.issues.command import Role
from bot.issues.context import IssueContext
from bot.issues.events import reason_in_author, reason_in_issue
from bot.issues.invocation import parse_command
from bot.issues.standing_commands import corrected_kind, muted_by, named_fix
from bot.reply.receipt import ruling_in
from bot.repository.config.file import RepositoryConfig


def reason_for_quiet(context: IssueContext) -> str | None:
    issue = context.issue
    if reason := reason_in_issue(issue):
        return reason
    if issue.user and issue.user.id == context.own_id:
        return "the bot's own account opened the issue"
    if reason := reason_in_config(context.config, issue):
        return reason
    if role := muted_by(context):
        return f"{'the reporter' if role is Role.REPORTER else 'a maintainer'} has muted the bot on the issue"
    return None


def reason_in_config(config: RepositoryConfig, issue: Issue) -> str | None:
    return config.reason_to_ignore(issue.labels, issue.user.login if issue.user else None)


def reason_if_taken_over(context: IssueContext) -> str | None:
    """A maintainer's comment takes the issue over. Their commands do not, unless they settle it."""
    others = [c for c in context.comments if not reason_in_author(c) and not context.is_reporter(c.user)]
    for comment in sorted(others, key=lambda comment: not comment.looks_like_maintainers):
        if not parse_command(comment.body or "") and context.maintainers.wrote(comment):
            return "a maintainer has taken over"
    if corrected_kind(context):
        return "a maintainer has said what kind of failure it is"
    if any(ruling_in(comment.body) for comment in context.own_comments().values()):
        return "a maintainer has ruled on the error"
    return "the issue is marked as solved" if named_fix(context) else None
