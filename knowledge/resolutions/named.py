"""The fix that a person has named with `/medic solved`."""

import re

from knowledge.threads import Thread, ThreadComment

_COMMAND = re.compile(r"\s*/medic\b", re.IGNORECASE)
_SOLVED = re.compile(r"\s*/medic[ \t]+solved[ \t].{0,300}?#issuecomment-(\d{1,18})", re.IGNORECASE)


def is_command(comment: ThreadComment) -> bool:
    return bool(_COMMAND.match(comment.body))


def named_fix(thread: Thread, comment_id: int | None) -> int | None:
    """The index of the comment with this id, or else of the one that the thread's own commands name.

    An archive that is built anew knows no id. It goes by the bot's receipt: 👍 and no 😕. A maintainer's
    command outranks the reporter's, and a later one an earlier one.
    """
    indices = {comment.id: index for index, comment in enumerate(thread.comments) if comment.id}
    if comment_id in indices:
        return indices[comment_id]
    named = [
        (comment.by_maintainer, place, indices[int(link[1])])
        for place, comment in enumerate(thread.comments)
        if (link := _SOLVED.match(comment.body)) and int(link[1]) in indices
        if comment.by_maintainer or thread.is_reporters(comment)
        if "+1" in dict(comment.reactions) and "confused" not in dict(comment.reactions)
    ]
    return max(named)[2] if named else None
