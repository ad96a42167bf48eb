"""/medic kind"""

import difflib

from bot.errors import UsageError
from bot.issues.command import Command, Request, Role
from bot.issues.labels import keep_labels
from bot.issues.standing_commands import corrected_kind, kind_in
from bot.issues.teaching import correct_diagnosis
from classifier.kinds import LABELS
from knowledge.learning.corrections import correct
from knowledge.markdown import code


def correct_kind(request: Request) -> None:
    context, kind = request.context, kind_in(request.invocation.arguments)
    if kind not in LABELS:
        close = difflib.get_close_matches(kind[:40], LABELS, n=1)
        hint = f"Did you mean `{close[0]}`?" if close else f"The kinds are {', '.join(map(code, LABELS))}."
        raise UsageError(f"{code(kind)} is not a kind. {hint}" if kind else hint)
    # A command that is handled late must not undo a later one.
    kind, comment = corrected_kind(context) or (kind, request.comment)
    with context.engine.begin() as connection:
        author = comment.user.login if comment.user else None
        correct(connection, context.repository.full_name, context.issue.number, kind, author)
    if not context.preview_reason:
        correct_diagnosis(context)
        keep_labels(context, None, is_ordered=True)


command = Command(
    "/medic kind KIND",
    "Says what kind of failure it really is, corrects the diagnosis, and has the model learn it",
    Role.MAINTAINER,
    correct_kind,
    teaches=True,
)
