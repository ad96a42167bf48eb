"""trainmedic runner"""

import logging
import os
from pathlib import Path

import click

from bot.cli.options import FILE, runner_config_option
from bot.errors import InputError


@click.command("runner")
@click.option("--server", metavar="URL", envvar="TRAINMEDIC_SERVER_URL", help="The trainmedic server.")
@runner_config_option("--config", "What jobs may ask for, as TOML.")
@click.option("--token-file", type=FILE, help="Read the token here, and not in TRAINMEDIC_RUNNER_TOKEN.")
@click.option("--once", is_flag=True, help="Exit after one job.")
@click.option("--no-isolation", is_flag=True, help="Run jobs with no sandbox, with all of your own rights.")
def command(
    server: str | None, config: Path | None, token_file: Path | None, once: bool, no_isolation: bool
) -> None:
    """Take repro jobs from a server, and run them in a sandbox. docs/runner.md lists every setting.

    \b
    Example:
      trainmedic runner --server https://medic.example.org --token-file ~/runner.token --config runner.toml
    """
    from bot.runner.stopping import stop_on_signals

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    try:
        with stop_on_signals():
            _serve(server, config, token_file, once, no_isolation)
    except KeyboardInterrupt:
        logging.info("stopped")


def _serve(
    server: str | None, config: Path | None, token_file: Path | None, once: bool, no_isolation: bool
) -> None:
    from bot.cli.sources import read_text
    from bot.runner.client import Server
    from bot.runner.config import load_config
    from bot.runner.loop import Runner
    from bot.runner.self_test import run_self_test, why_not

    settings = load_config(config, no_isolation=no_isolation)
    if token_file:
        settings = settings.model_copy(update={"token_file": token_file.absolute()})
    # Taken out of the environment, so that no program that the runner starts inherits it.
    token = os.environ.pop("TRAINMEDIC_RUNNER_TOKEN", "").strip()
    token = read_text(str(settings.token_file)).strip() if settings.token_file else token
    if not (url := server or settings.server):
        raise InputError("give the server's address with --server, or as `server` in the config")
    if not token:
        raise InputError("give the runner's token with --token-file, or in TRAINMEDIC_RUNNER_TOKEN")
    runner = Runner(settings, Server(url, token, allow_http=settings.allow_http))
    if no_isolation:
        logging.warning("jobs run with NO isolation: they can read and change whatever this user can")
    elif settings.executor == "bubblewrap" and (problem := why_not(run_self_test(settings, ["true"]))):
        raise InputError(f"{problem}. `trainmedic doctor` says more")
    runner.serve(once=once)
