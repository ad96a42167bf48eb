"""trainmedic export"""

import json

import click

from bot.errors import InputError
from bot.github.names import check_repository_name


@click.command("export")
@click.option("--repo", type=check_repository_name, metavar="OWNER/REPO", help="Only this repository.")
def command(repo: str | None) -> None:
    """Print the stored threads with their fixes, corrections and votes, as JSON Lines that `import` reads.

    \b
    Example:
      trainmedic export --repo my-lab/trainer | gzip > threads.jsonl.gz
    """
    from bot.cli.taught import Taught, read_taught
    from bot.cli.thread_json import thread_json
    from bot.settings import read_settings
    from bot.storage.schema import prepare_database
    from knowledge.archive.archive import Archive

    archive = Archive(prepare_database(read_settings()))
    taught = read_taught(archive.engine, repo)
    if repo and not taught and not archive.numbers(repo):
        raise InputError(f"no threads of {repo} are stored")
    for stored in archive.threads(repo):
        key = stored.thread.repo.lower(), stored.thread.number
        click.echo(json.dumps(thread_json(stored, taught.pop(key, Taught()))))
    for (name, number), without_thread in sorted(taught.items()):
        click.echo(json.dumps({"repo": name, "number": number, **without_thread.to_json()}))
    archive.engine.dispose()
