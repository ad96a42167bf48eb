"""Find the comment of a thread that states the fix."""

from classifier.cleaning import unify_line_ends
from knowledge.code_spans import shortened
from knowledge.resolutions.choice import candidates, shipped_chooser
from knowledge.resolutions.conversation import Turn, read_conversation
from knowledge.resolutions.gist import MAX_CHARACTERS, gist, pointed_to
from knowledge.resolutions.named import is_command, named_fix
from knowledge.threads import Resolution, Thread


def find_resolution(thread: Thread, named: int | None = None) -> Resolution | None:
    """None when no comment states a fix, however the issue was closed. Takes linear time.

    `named` is the id of a comment that a person has named as the fix.
    """
    if not thread.comments:
        return None
    if (index := named_fix(thread, named)) is not None:
        turn = read_conversation(thread)[index]
        whole = shortened(unify_line_ends(turn.comment.body).strip(), MAX_CHARACTERS)
        if text := (gist(turn) if turn.writing.sentences else "") or whole:
            return _resolution(thread, index, turn, text, confirmed=True)
    if verified := [index for index, comment in enumerate(thread.comments) if comment.is_verified]:
        run = thread.comments[verified[-1]]
        return Resolution(verified[-1], shortened(run.body, MAX_CHARACTERS), True, run.url or thread.url)
    options = [option for option in candidates(thread) if not is_command(option.turn.comment)]
    chosen = shipped_chooser().choose(options) if options else None
    if not chosen or not (text := gist(chosen.turn)):
        return None
    turn = chosen.turn
    confirmed = turn.is_confirmed or (turn.had_the_fault and turn.says_it_works)
    return _resolution(thread, chosen.index, turn, text, confirmed=confirmed)


def _resolution(thread: Thread, index: int, turn: Turn, text: str, *, confirmed: bool) -> Resolution:
    return Resolution(index, text, confirmed, turn.comment.url or thread.url, pointed_to(text, thread))
