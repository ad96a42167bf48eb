"""What the bot would have said to past issues, knowing only what came before each. Nothing is posted."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import sqlalchemy as sa

from bot.answer import Answer, answer
from bot.repository.config.file import RepositoryConfig
from bot.repository.knowledge import repository_knowledge
from bot.repository.project.checkout import Timeline
from bot.repository.teaching import Teaching
from classifier.adaptation import Adaptation
from classifier.diagnosis import Diagnosis
from knowledge.archive.archive import Archive
from knowledge.archive.stored import StoredThread
from knowledge.learning.lessons import Teacher
from knowledge.learning.results import Replay, save_replay
from knowledge.learning.training import select_threads
from knowledge.learning.validation import fit_adaptation, validate
from knowledge.project.project import Project
from knowledge.quantities import counted
from knowledge.scoring.selection import Selection
from knowledge.search.scope import Scope
from knowledge.statement import Statement
from knowledge.threads import Thread

# The running model has seen the future, so replay trains its own, anew after this many issues.
RETRAIN_EVERY = 200


@dataclass(frozen=True)
class Replayed:
    stored: StoredThread
    # None for an issue that the bot leaves alone.
    answer: Answer | None
    # What maintainers said that it was, if they did.
    kinds: frozenset[str]
    # Why it is left alone.
    reason: str | None = None

    @property
    def why_silent(self) -> str | None:
        return self.reason or (self.answer.why_silent if self.answer else None)

    @property
    def action(self) -> str:
        return self.answer.action if self.answer else "silent"

    def to_json(self) -> dict[str, Any]:
        thread, resolution = self.stored.as_filed, self.stored.resolution
        return {
            "number": thread.number,
            "url": thread.url,
            "title": thread.title,
            "action": self.action,
            "reason": self.why_silent,
            "diagnosis": self.answer and self.answer.to_json(),
            "maintainers_kinds": sorted(self.kinds),
            "actual_fix": resolution and resolution.text,
        }


def replay(
    archive: Archive,
    repository: str,
    teaching: Teaching,
    numbers: Sequence[int],
    timeline: Timeline | None = None,
) -> Iterator[Replayed]:
    """`numbers` go from the oldest to the newest. Without a `timeline`, the project is left out."""
    teacher = teaching.teacher
    known = repository_knowledge(teaching.files, archive, Scope(repository, private=True))
    for done, stored in enumerate(filter(None, (archive.get(repository, number) for number in numbers))):
        filed = stored.as_filed
        if done % RETRAIN_EVERY == 0:
            learned = _learned_before(stored, archive, teacher)
            known = replace(known, causes=replace(known.causes, adaptation=learned))
        reason = _reason_to_leave_alone(filed, teaching.files.config or RepositoryConfig())
        then = replace(known, past=known.past and known.past.before(filed))
        if timeline:
            then = replace(then, read_project=partial(_project_at, timeline, filed.created_at))
        said = None if reason else answer(filed.title, filed.body, (), then)
        corrected = teacher.corrections.get(filed.number)
        kinds = frozenset({corrected}) if corrected else teacher.mapped_kinds(stored)
        yield Replayed(stored, said, kinds, reason)


def _project_at(timeline: Timeline, moment: str | None, diagnosis: Diagnosis) -> Project | None:
    return timeline.at(moment) if diagnosis.is_crash else None


def _reason_to_leave_alone(thread: Thread, config: RepositoryConfig) -> str | None:
    # gh writes an App's login as app/NAME.
    if (author := thread.author or "").endswith("[bot]") or author.startswith("app/"):
        return "the author is a bot"
    if thread.by_maintainer:
        return "a maintainer's own issue"
    return config.reason_to_ignore(thread.labels, thread.author)


class Tally:
    """Counts what was said, and how often maintainers agreed."""

    def __init__(self) -> None:
        self._actions: Counter[str] = Counter()
        self._agreed: Counter[bool] = Counter()

    def add(self, replayed: Replayed) -> None:
        self._actions[replayed.action] += 1
        if replayed.answer and replayed.action == "reply" and replayed.kinds:
            self._agreed[replayed.answer.kind in replayed.kinds] += 1

    def __str__(self) -> str:
        actions, agreed = self._actions, self._agreed
        text = (
            f"Of {counted(actions.total(), 'issue')} the bot would have answered {actions['reply']}, "
            f"asked for more on {actions['ask']} and kept quiet on {actions['silent']}."
        )
        if agreed:
            text += (
                f" Maintainers gave a kind to {agreed.total()} of those answered, and {agreed[True]} agree."
            )
        return f"{text} Nothing was posted."


def _learned_before(issue: StoredThread, archive: Archive, teacher: Teacher) -> Adaptation | None:
    thread = issue.thread
    earlier = (stored for stored in archive.threads(thread.repo) if stored.thread.number < thread.number)
    selected = select_threads(earlier, teacher)
    lessons = [teacher.lesson(_as_of(stored, thread.created_at)) for stored in selected]
    validation = validate(lessons, None)
    return fit_adaptation(lessons) if validation and not validation.objection else None


def _as_of(stored: StoredThread, moment: str | None) -> StoredThread:
    """Edits have no date, so they are left out. With no time to go by, so are all comments."""
    unedited = replace(stored, thread=stored.as_filed, first_seen=None)
    return unedited.before(moment or "")


def keep_replayed(engine: sa.Engine, repository: str, replayed: Replayed) -> None:
    thread, answer, resolution = replayed.stored.as_filed, replayed.answer, replayed.stored.resolution
    replay = Replay(
        number=thread.number,
        title=thread.title,
        action=replayed.action,
        kind=answer.kind if answer else None,
        reply=answer.reply if answer else None,
        maintainers_kinds=sorted(replayed.kinds),
        actual_fix=resolution.text if resolution else None,
        made_at=time.time(),
        reason=replayed.why_silent,
        is_confirmed=bool(resolution and resolution.confirmed),
        statements=answer.shown.statements if answer and answer.reply else (),
        offers=_offers(answer.advice.selection) if answer else (),
    )
    quoted = [
        (hit.thread.repo, number)
        for hit in (answer.advice.similar if answer else ())
        for number in (hit.thread.number, hit.resolved_in)
        if number
    ]
    save_replay(engine, repository, replay, quoted)


def _offers(selection: Selection) -> list[dict[str, Any]]:
    """A taught answer is left out, since it may be withdrawn, and a reply that has it shows nothing else."""
    left_out = sorted((s for s, _ in selection.left_out if not s.ruled_out), key=lambda s: -s.chance)
    best: dict[str, Statement] = {}
    for statement in (*selection.shown, *left_out):
        if statement.role != "cause" and statement.source != "answer":
            best.setdefault(statement.source, statement)
    return [
        {"source": s.source, "text": s.text, "chance": s.chance, "is_shown": s in selection.shown}
        for s in best.values()
    ]
