"""/medic unmute"""

from bot.conversation.labels import remove_label
from bot.medic.command import Command, Request, Role


def unmute(request: Request) -> None:
    """The comment is the record. Under the silence label, only a maintainer's command gets this far."""
    visit = request.visit
    # A redelivery must not take off a label that was put on since.
    is_first = not any((c.reactions or {}).get("+1") for c in visit.comments if c.id == request.comment.id)
    for label in request.issue.labels:
        is_silence = label.lower() == visit.config.silence_label.lower()
        if is_silence and is_first and label in request.issue_then.labels:
            remove_label(visit, label)


command = Command("/medic unmute", "Undoes a mute; a maintainer's is theirs to undo", Role.REPORTER, unmute)
