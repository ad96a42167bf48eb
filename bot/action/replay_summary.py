"""A replay, as sections of the job's summary page."""

from collections.abc import Iterable, Iterator, Sequence

from bot.action.summary import quoted
from bot.answer.replay import Replayed, Tally
from knowledge.code_spans import without_marks
from knowledge.markdown import code, fenced, printable


def replay_sections(replayed: Sequence[Replayed], notes: Iterable[str]) -> list[str]:
    """The totals, and then the issues, newest first."""
    tally = Tally()
    for one in replayed:
        tally.add(one)
    issues = ("\n\n".join(_replayed_parts(one)) for one in reversed(replayed))
    return [f"## Replay\n\n{tally}", *map(quoted, notes), *issues]


def _replayed_parts(replayed: Replayed) -> Iterator[str]:
    thread, answer, resolution = replayed.stored.as_filed, replayed.answer, replayed.stored.resolution
    yield f"### Issue {thread.number}: {replayed.action}"
    yield quoted(thread.title)
    if not answer or answer.reply is None:
        yield quoted(replayed.why_silent or "")
    else:
        yield answer.reply
        if resolution:
            yield f"The thread's own fix:\n\n{fenced(printable(without_marks(resolution.text)))}"
    if replayed.kinds:
        yield f"Maintainers said: {', '.join(map(code, sorted(replayed.kinds)))}"
