"""trainmedic action"""

import logging
import os
from pathlib import Path

import click

from bot.cli.options import runner_config_option
from bot.errors import InputError

# No program that the job starts inherits these.
_TOKENS = ("GITHUB_TOKEN", "GH_TOKEN", "ACTIONS_RUNTIME_TOKEN", "ACTIONS_ID_TOKEN_REQUEST_TOKEN")


@click.command("action")
@click.option(
    "--cache",
    type=click.Path(path_type=Path),
    metavar="DIR",
    envvar="TRAINMEDIC_ACTION_CACHE",
    help="Keep the archive here between jobs.",
)
@click.option(
    "--hand-over",
    is_flag=True,
    envvar="TRAINMEDIC_ACTION_HAND_OVER",
    help="Leave `/medic repro` to a later job, through the output `runs`.",
)
@click.option("--runs", metavar="TEXT", envvar="TRAINMEDIC_ACTION_RUNS", help="Be that later job.")
@runner_config_option("--runner-config", "What a run may ask for, as TOML.")
@click.option(
    "--last",
    type=click.IntRange(1, 1000),
    default=30,
    show_default=True,
    envvar="TRAINMEDIC_ACTION_LAST",
    help="How many issues a manual run replays.",
)
def command(
    cache: Path | None, hand_over: bool, runs: str | None, runner_config: Path | None, last: int
) -> None:
    """Handle the event of a GitHub Actions job, with no server. docs/action.md has the workflow.

    It reads GITHUB_EVENT_NAME, GITHUB_EVENT_PATH, GITHUB_API_URL and GITHUB_TOKEN.

    \b
    Example:
      GITHUB_EVENT_NAME=issues GITHUB_EVENT_PATH=event.json trainmedic action --cache archive
    """
    from bot.action.job import read_job
    from bot.action.log import harmless, start_logging

    job = read_job(os.environ)
    for name in _TOKENS:
        os.environ.pop(name, None)

    from bot.action.flow import Options, run_job
    from bot.github.errors import GitHubError

    start_logging(job.token)
    try:
        went_well = run_job(job, Options(cache, hand_over, runs, runner_config, last))
    except InputError as error:
        raise InputError(harmless(str(error), job.token)) from None
    except Exception as error:
        # Python's own traceback could hold a line of a report, which the runner might obey.
        logging.getLogger(__name__).error("%s", error, exc_info=not isinstance(error, GitHubError))
        went_well = False
    raise SystemExit(0 if went_well else 1)
