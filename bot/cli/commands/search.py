"""trainmedic search"""

import json
from textwrap import indent
from typing import TYPE_CHECKING

import click

from bot.cli.database import open_archive
from bot.cli.options import repo_option
from bot.cli.search_scope import scope_of_row
from bot.cli.sources import read_reports, read_text
from bot.errors import InputError
from bot.times import utc_time
from classifier.kinds import LABELS
from knowledge.markdown import one_line, printable
from knowledge.search.scope import MOST_RESULTS, Scope

if TYPE_CHECKING:
    from bot.storage.changes import FoundChange
    from knowledge.search.search import Hit


@click.command("search", context_settings={"ignore_unknown_options": True})
@click.argument("words", metavar="QUERY|-", nargs=-1)
@repo_option("Only this repository.")
@click.option("--kind", type=click.Choice(LABELS), metavar="KIND", help="Only this kind, such as gpu-oom.")
@click.option("--resolved/--unresolved", default=None, help="Only threads with a fix, or without.")
@click.option("--before", type=utc_time, metavar="TIME", help="Hide threads and comments from this time on.")
@click.option("--limit", default=10, show_default=True, type=click.IntRange(1, MOST_RESULTS))
@click.option("--json", "as_json", is_flag=True, help='Print {"results": [...], "changes": [...]}.')
@click.option(
    "--jsonl",
    metavar="FILE",
    help='Read lines of {"repo", "title", "body", "before"}, and answer each in JSON.',
)
def command(
    words: tuple[str, ...],
    repo: str | None,
    kind: str | None,
    resolved: bool | None,
    before: str | None,
    limit: int,
    as_json: bool,
    jsonl: str | None,
) -> None:
    """Find past threads and their fixes, from a few words, an error line, or a log on standard input.

    \b
    Examples:
      trainmedic search "size mismatch for fc.weight" --repo my-lab/trainer --resolved
      trainmedic search - < train.log
    """
    if bool(words) == bool(jsonl):
        raise InputError("give one of a query, - for standard input, or --jsonl FILE")
    # A query may begin with a dash, but an unknown option on its own is more likely a typo.
    if len(words) > 1 and (typo := next((w for w in words if w.startswith("--") and " " not in w), None)):
        raise InputError(f"there is no option {typo}: to search for it, put the whole query in quotes")
    scope = Scope(repo, private=True, kind=kind, resolved=resolved, before=before)
    if jsonl:
        rows = enumerate(read_reports(jsonl), 1)
        queries = [(row["title"], row["body"], scope_of_row(row, place, scope)) for place, row in rows]
    elif (text := read_text("-") if words == ("-",) else " ".join(words)).strip():
        queries = [("", text, scope)]
    else:
        raise InputError("the query is empty")

    from bot.storage.changes import search_changes
    from knowledge.search.search import read_query, search

    archive = open_archive()
    for title, body, scope in queries:
        query = read_query(title, body)
        hits = search(archive, query, scope, limit)
        changes = search_changes(archive.engine, query, scope)
        if jsonl or as_json:
            found = {"results": [hit.to_json() for hit in hits], "changes": [c.to_json() for c in changes]}
            click.echo(json.dumps(found, indent=None if jsonl else 2))
        elif hits or changes:
            click.echo("\n\n".join([*map(_as_text, hits), *map(_change_as_text, changes)]))
        elif archive.numbers(repo) if repo else archive.repositories():
            click.echo("No stored thread matches.")
        else:
            click.echo(
                f"No threads{f' of {repo}' if repo else ''} are stored: run `trainmedic sync` or `import`."
            )


def _as_text(hit: "Hit") -> str:
    thread, fix = hit.thread, hit.resolution
    heading = click.style(f"{thread.repo}#{thread.number}  {one_line(thread.title, 200)}", bold=True)
    if not fix:
        return f"{heading}\n    No fix found.\n    {thread.url}"
    label = "Confirmed fix" if fix.confirmed else "Unconfirmed fix"
    source = f", from #{hit.resolved_in}" if hit.resolved_in != thread.number else ""
    return f"{heading}\n" + indent(f"{label}{source}: {printable(fix.text)}\n{fix.link}", "    ")


def _change_as_text(found: "FoundChange") -> str:
    change = found.change
    heading = click.style(f"{found.repository}  {one_line(change.title, 200)}", bold=True)
    origin = f"In the notes of {one_line(change.tag, 40)}" if change.tag else "Merged pull request"
    return f"{heading}\n    {origin}, {(change.at or '')[:10]}\n    {change.url}"
