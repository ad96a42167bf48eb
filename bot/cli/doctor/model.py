"""Whether the models load and answer."""

from collections.abc import Iterator

from bot.answer import answer
from bot.cli.doctor.check import Check
from bot.cli.doctor.database import checked_database
from bot.repository.knowledge import RepositoryKnowledge
from bot.settings import Settings
from knowledge.archive.archive import Archive
from knowledge.causes.base import load_knowledge
from knowledge.learning.versions import Versions

_KNOWN_CRASH = "```\nRuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n```"
_REINSTALL = "Install trainmedic again, in an environment of its own"


def check_model(settings: Settings) -> Iterator[Check]:
    try:
        knowledge = load_knowledge()
        kind = answer("Training stops", _KNOWN_CRASH, (), RepositoryKnowledge(knowledge)).kind
    except Exception as error:
        # A damaged file raises whatever its reader does.
        yield Check("base", "fail", f"it does not load ({type(error).__name__}: {error}). {_REINSTALL}")
        return
    if kind != "gpu-oom":
        yield Check("base", "fail", f"it took a GPU out of memory for {kind}. {_REINSTALL}")
        return
    yield Check("base", "ok", f"it knows {len(knowledge.catalogue.causes)} causes, and named a known crash")
    with checked_database(settings) as (_, engine):
        if not engine:
            return
        for name in Archive(engine).repositories():
            versions = Versions(engine, name, knowledge)
            if not (current := versions.current()):
                continue
            if versions.running():
                yield Check(name, "ok", f"its own model runs ({current.summary})")
            else:
                why = "was made for another base model" if current.state == "set aside" else "is damaged"
                yield Check(
                    name, "warn", f"its own model {why}, and is left out. Run `trainmedic train {name}`"
                )
