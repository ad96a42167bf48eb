"""Training and replay at the command line."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import get_args

import click
import sqlalchemy as sa
from rich.console import Console
from rich.progress import track

from bot.answer.replay import Replayed
from bot.cli.terminal import show_answer
from bot.errors import InputError
from bot.issues.archived_teaching import proposed_answers
from bot.repository.teaching import read_teaching
from bot.settings import Settings
from classifier.cleaning import clean
from knowledge.archive.archive import Archive
from knowledge.causes.base import load_knowledge
from knowledge.learning.lessons import Source
from knowledge.learning.mining import mine_and_keep
from knowledge.learning.results import Fault
from knowledge.learning.training import Training, select_threads, train
from knowledge.learning.versions import Versions
from knowledge.markdown import printable
from knowledge.quantities import counted


def train_and_report(
    settings: Settings, archive: Archive, name: str, checkout: Path | None, drafts: Path | None
) -> None:
    teaching = read_teaching(settings, archive, name, checkout)
    warn(teaching.warnings)
    teacher = teaching.teacher
    threads = select_threads(archive.threads(name), teacher)
    console = Console(stderr=True)
    reading = track(threads, "reading", console=console, transient=True, disable=not console.is_terminal)
    lessons = [teacher.lesson(stored) for stored in reading]
    click.echo("\n".join(_report(name, train(lessons, Versions(archive.engine, name, teacher.knowledge)))))
    found = mine_and_keep(archive.engine, name, threads, lessons, teacher)
    if drafts:
        _write_drafts([fault for fault in found if fault.file_text], drafts)
    if proposed := proposed_answers(archive.engine, name):
        click.echo(f"Found {counted(len(proposed), 'proposed answer')}: see `trainmedic answers {name}`.")


def show_history(engine: sa.Engine, name: str) -> None:
    history = Versions(engine, name, load_knowledge()).history()
    click.echo(f"{name}:" if history else f"{name} has no model of its own.")
    for version in history:
        time = datetime.fromtimestamp(version.trained_at, UTC)
        click.echo(f"  model {version.id}  {time:%Y-%m-%d %H:%M}  {version.state:11}  {version.summary}")


def roll_back(engine: sa.Engine, name: str) -> None:
    versions = Versions(engine, name, load_knowledge())
    if not (retired := versions.roll_back()):
        raise InputError(f"{name} has no model of its own to roll back: the base model answers")
    current = versions.current()
    running = f"Model {current.id}" if current and current.state == "running" else "The base model"
    click.echo(f"Rolled back model {retired.id}. {running} now answers for {name}.")
    click.echo("Nightly training is paused until `trainmedic train` installs a model.")


def show_replayed(replayed: Replayed) -> None:
    thread, answer, resolution = replayed.stored.as_filed, replayed.answer, replayed.stored.resolution
    click.secho(f"#{thread.number} {_line(thread.title)}", bold=True)
    if not answer or answer.reply is None:
        click.echo(f"Silent: {_line(replayed.why_silent or '')}.")
    else:
        click.echo(f"{_line(thread.url)}\n")
        show_answer(answer, answer.reply)
        if resolution:
            click.echo(f"The thread's own fix: {printable(resolution.text)}")
    if replayed.kinds:
        click.echo(f"Maintainers said: {', '.join(sorted(replayed.kinds))}")
    click.echo()


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(f"Note: {warning}.", err=True)


def _report(name: str, training: Training) -> Iterator[str]:
    sources, validation = training.sources, training.validation
    counts = ", ".join(f"{source} {sources[source]}" for source in get_args(Source) if sources.get(source))
    yield f"{name}: {counted(sum(sources.values()), 'thread')} ({counts})."
    if validation:
        yield f"Tried on the newest {validation.judged} that were labelled by {validation.judged_by}:"
        yield f"{'right':>22}  wrong replies"
        models = {
            "base model": validation.base_marks,
            "running model": validation.running_marks,
            "new model": validation.marks,
        }
        yield from (f"  {model:15}{m.right:5}{m.wrong_replies:15}" for model, m in models.items() if m)
    yield f"Nothing changes: {training.objection}." if training.objection else "The new model now runs."


def _write_drafts(drafts: Sequence[Fault], folder: Path) -> None:
    """A file that is there already may have been edited, and stays."""
    if not drafts:
        click.echo("No drafts: no error recurs that has no cause, and a confirmed fix that says what to do.")
    for draft in drafts:
        assert draft.file_name and draft.file_text
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / draft.file_name
        if path.exists():
            click.echo(f"Kept {path} as it is.")
        else:
            path.write_text(draft.file_text, encoding="utf-8")
            click.echo(f"Drafted {path} from {len(draft.numbers)} issues: {_line(draft.error)}")


def _line(text: str) -> str:
    """Other people's text, with nothing in it that a terminal would obey."""
    return " ".join(clean(text).split())
