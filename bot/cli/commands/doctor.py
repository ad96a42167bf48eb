"""trainmedic doctor"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path

import click

from bot.cli.doctor.check import Check
from bot.cli.options import runner_config_option
from bot.errors import InputError
from bot.settings import read_settings

_COLOURS = {"ok": "green", "warn": "yellow", "fail": "red"}
_SERVER_PARTS = ("settings", "github", "database", "model", "runners")


def _server(parts: list[str]) -> Iterator[tuple[str, Check]]:
    from bot.cli.doctor.database import check_database
    from bot.cli.doctor.github import check_github
    from bot.cli.doctor.model import check_model
    from bot.cli.doctor.runners import check_runners
    from bot.cli.doctor.settings import check_settings

    try:
        settings = read_settings()
    except InputError as error:
        yield "settings", Check("variables", "fail", f"{error}. The server's other checks wait for that")
        return
    checks = check_settings, check_github, check_database, check_model, check_runners
    for part, check in zip(_SERVER_PARTS, checks, strict=True):
        if part in parts:
            yield from ((part, found) for found in check(settings))


def _runner(config: Path | None, is_asked_for: bool) -> Iterator[Check]:
    from bot.cli.doctor.sandbox import check_runner

    if config or is_asked_for:
        yield from check_runner(config)
        return
    # Nothing says that this machine is meant as a runner, so nothing about that is a failure.
    try:
        for check in check_runner(None):
            if check.outcome != "ok":
                check = replace(check, outcome="warn", detail=f"only if jobs are to run here: {check.detail}")
            yield check
    except OSError as error:
        yield Check("folder", "warn", f"only if jobs are to run here: {error}. Set `folder` in its config")


def _checks(parts: tuple[str, ...], config: Path | None) -> Iterator[tuple[str, Check]]:
    if of_server := [part for part in _SERVER_PARTS if part in parts or not parts]:
        yield from _server(of_server)
    if "runner" in parts or not parts:
        yield from (("runner", check) for check in _runner(config, is_asked_for=bool(parts)))


@click.command("doctor")
@click.argument("parts", nargs=-1, type=click.Choice([*_SERVER_PARTS, "runner"]))
@runner_config_option("--config", "The runner's config.")
@click.option("--json", "as_json", is_flag=True, help="Print one check a line, as JSON.")
def command(parts: tuple[str, ...], config: Path | None, as_json: bool) -> None:
    """Check a set-up, or the named parts of it, by trying it. Exits with 1 if something does not work.

    It writes nothing to GitHub. `runners` are those that call this server; `runner` is this machine as one.

    \b
    Examples:
      trainmedic doctor
      trainmedic doctor runner --config runner.toml
    """
    outcomes: Counter[str] = Counter()
    for part, check in _checks(parts, config):
        outcomes[check.outcome] += 1
        if as_json:
            click.echo(json.dumps({"part": part, **asdict(check)}))
        else:
            outcome = click.style(f"{check.outcome:4}", fg=_COLOURS[check.outcome])
            click.echo(f"{outcome}  {part}: {check.name}: {check.detail}")
    if not as_json:
        click.echo(_summary(outcomes))
    sys.exit(int(outcomes["fail"] > 0))


def _summary(outcomes: Counter[str]) -> str:
    if not outcomes:
        return "There is nothing of that to check yet. `trainmedic doctor` says what is still to be set up."
    if outcomes["fail"]:
        return f"\n{outcomes['fail']} of {outcomes.total()} checks failed."
    return "\nNothing is broken." + (" Each warning says what more could work." if outcomes["warn"] else "")
