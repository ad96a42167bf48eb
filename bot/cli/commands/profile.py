"""trainmedic profile"""

import re
import sys
from pathlib import Path

import click

from bot.cli.options import FILE, project_option
from bot.cli.sources import read_text
from bot.errors import InputError, UsageError
from classifier.decoding import decode_unicode

_project = project_option("The checkout; by default, this folder.", default=".")


@click.group("profile")
def command() -> None:
    """Draft and try the profiles that `/medic repro` runs. docs/repro.md describes them.

    \b
    Example:
      trainmedic profile init --write && trainmedic profile try batch_size=2
    """


@command.command("init")
@click.argument("name", default="train")
@_project
@click.option("--script", metavar="FILE", help="The training script in the checkout, or a console script.")
@click.option(
    "--gpus", type=click.IntRange(0, 64), help="How many a job gets; by default 1 if this machine has any."
)
@click.option("--write", is_flag=True, help="Add the draft to .github/trainmedic.toml, and do not print it.")
def init(name: str, project: Path, script: str | None, gpus: int | None, write: bool) -> None:
    """Draft a profile from the checkout's training script and requirements. None of its code is run.

    \b
    Example:
      trainmedic profile init --script tools/train.py --write
    """
    from bot.repository.config.file import PATH, parse_config
    from bot.repository.knowledge import release_index
    from bot.repro.draft import draft_profile
    from bot.runner.instruments import nvml

    if not re.fullmatch(r"[A-Za-z0-9][\w.-]{0,63}", name, re.ASCII):
        raise InputError("NAME takes up to 64 letters, digits, dots and dashes, such as train")
    if script and (script.endswith(".py") or "/" in script):
        found, top = (project / script).resolve(), project.resolve()
        if not found.is_file() or not found.is_relative_to(top):
            raise InputError(f"{script} is not a file inside {project}")
        script = found.relative_to(top).as_posix()
    gpus = min(1, len(nvml.devices())) if gpus is None else gpus
    draft = draft_profile(project, name, script, gpus, release_index()).encode(errors="replace")
    path = project / PATH
    before = path.read_bytes() if write and path.exists() else b""
    if name in parse_config(before).repro.profiles:
        raise InputError(f"{path} has a profile called {name} already: give the draft another NAME")
    # It is written back as UTF-8, whatever it was.
    kept = decode_unicode(before).encode().rstrip()
    after = (kept + b"\n\n" if kept else b"") + draft
    parse_config(after)
    if write:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(after)
        click.echo(f"Added {name} to {path}. Read it, then: trainmedic profile try {name} --trust")
    else:
        click.echo(draft, nl=False)


@command.command("try")
@click.argument("words", metavar="[PROFILE] [fixes | vary NAME | versions PACKAGE] [NAME=VALUE]...", nargs=-1)
@_project
@click.option("--report", metavar="FILE", help="A report or log, to take settings from and to compare with.")
@click.option("--script", metavar="FILE", help="A script, as a maintainer would put under the command.")
@click.option("--config", type=FILE, help="A runner's config to hold to.")
@click.option(
    "--trust", is_flag=True, help="Grant the profile's mounts, variables, images and set-up network."
)
@click.option("--no-isolation", is_flag=True, help="Run with no sandbox, with all of your own rights.")
def try_(
    words: tuple[str, ...],
    project: Path,
    report: str | None,
    script: str | None,
    config: Path | None,
    trust: bool,
    no_isolation: bool,
) -> None:
    """Run a profile on a copy of the working tree, and print the comment that it would get.

    It takes the words of `/medic repro`, except ref and bisect. The job's output goes to standard error. It
    exits with 0 if every job passed, and otherwise with 1.

    \b
    Example:
      trainmedic profile try train batch_size=64 --report issue.md
    """
    from bot.repository.config.file import PATH
    from bot.repository.knowledge import checkout_files
    from bot.repro.arguments import parse_arguments
    from bot.repro.comment import outcome
    from bot.repro.planning import make_plan
    from bot.repro.run import ended_variants
    from bot.repro.trying import local_case, pin_working_tree, trusting, try_plan
    from bot.runner.config import load_config

    if not (project / PATH).is_file():
        raise InputError(f"there is no {project / PATH}: `trainmedic profile init --write` drafts one")
    files = checkout_files(project)
    assert files.config
    settings, knowledge = files.config.repro, files.causes
    case = local_case(read_text(report), files) if report else None
    source = read_text(script) if script else None
    try:
        arguments = parse_arguments(words, settings.profiles)
        plan = make_plan("local/checkout", settings, arguments, source, case, pin_working_tree)
    except UsageError as error:
        raise InputError(str(error)) from None
    owner = load_config(config, no_isolation=no_isolation)
    owner = trusting(owner, plan) if trust else owner
    jobs = try_plan(plan, project, owner, knowledge, lambda data: click.echo(data, nl=False, err=True))
    click.echo("\n\n".join(filter(None, outcome(plan, jobs))))
    if not trust and any(job.result and job.result.status == "refused" for job in jobs):
        click.echo("\nWhat a runner's owner would have to allow, --trust or --config allows here.", err=True)
    sys.exit(0 if all(ended_variants(plan, jobs).values()) else 1)
