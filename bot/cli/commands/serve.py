"""trainmedic serve"""

import click

from bot.settings import read_settings


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 picks a free one."
)
@click.option(
    "--web-workers",
    default=1,
    show_default=True,
    type=click.IntRange(0, 64),
    help="Processes that take requests. With 0, no port is opened.",
)
@click.option(
    "--job-processes",
    default=1,
    show_default=True,
    type=click.IntRange(0, 64),
    help="Processes that run jobs. More than 1 needs PostgreSQL; 0 leaves the jobs to another server.",
)
def command(host: str, port: int, web_workers: int, job_processes: int) -> None:
    """Take GitHub's webhooks at /webhook, and answer crash reports.

    Without credentials or without TRAINMEDIC_REPOS it posts nothing, and `trainmedic deliveries` shows what
    it would have posted. docs/reference.md lists every setting, and docs/operating.md how to run
    several servers on one database.

    \b
    Example:
      export TRAINMEDIC_WEBHOOK_SECRET=... TRAINMEDIC_GITHUB_TOKEN=...
      TRAINMEDIC_REPOS=OWNER/REPO trainmedic serve --port 8000
    """
    from bot.web.server import serve

    serve(read_settings(), host, port, web_workers, job_processes)
