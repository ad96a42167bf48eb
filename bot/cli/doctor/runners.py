"""Whether the runners that have a token are calling in."""

import time
from collections.abc import Iterator

from bot.cli.doctor.check import Check
from bot.cli.doctor.database import checked_database
from bot.repository.config.amounts import duration
from bot.settings import Settings
from bot.storage.runners import Runner, all_runners


def check_runners(settings: Settings) -> Iterator[Check]:
    with checked_database(settings) as (_, engine):
        if not engine:
            return
        with engine.connect() as connection:
            runners = all_runners(connection)
    if not runners:
        yield Check("tokens", "ok", "none. Only `/medic repro` needs a runner; `trainmedic tokens` adds one")
    for runner in runners:
        yield _check(settings, runner)


def _check(settings: Settings, runner: Runner) -> Check:
    names = ", ".join(runner.repositories)
    if not any(map(settings.serves, runner.repositories)):
        detail = f"it gets no jobs, since TRAINMEDIC_REPOS leaves out {names}. List that, or revoke the token"
        return Check(runner.name, "warn", detail)
    if runner.is_online:
        return Check(runner.name, "ok", f"online, for {names}")
    seen = (
        f"last called {duration(time.time() - runner.seen_at)} ago" if runner.seen_at else "has never called"
    )
    return Check(runner.name, "warn", f"it {seen}. Start `trainmedic runner` on its machine, with its token")
