"""trainmedic export"""

import json

import click

from bot.cli.database import open_archive
from bot.cli.options import repo_option
from bot.errors import InputError


@click.command("export")
@repo_option("Only this repository.")
def command(repo: str | None) -> None:
    """Print the threads with their fixes, answers, corrections and votes, as JSON Lines that `import` reads.

    \b
    Example:
      trainmedic export --repo my-lab/trainer | gzip > threads.jsonl.gz
    """
    from bot.cli.taught import Taught, read_taught
    from bot.cli.thread_json import thread_json

    archive = open_archive()
    taught = read_taught(archive.engine, repo)
    if repo and not taught and not archive.numbers(repo):
        raise InputError(f"no threads of {repo} are stored")
    for stored in archive.threads(repo):
        key = stored.thread.repo.lower(), stored.thread.number
        click.echo(json.dumps(thread_json(stored, taught.pop(key, Taught()))))
    for (name, number), without_thread in sorted(taught.items()):
        click.echo(json.dumps({"repo": name, "number": number, **without_thread.to_json()}))
