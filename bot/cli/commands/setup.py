"""trainmedic setup"""

import os
import secrets

import click

from bot.errors import InputError


@click.command("setup")
@click.option("--url", metavar="ADDRESS", help="The server's public address, to which GitHub sends webhooks.")
@click.option("--poll", is_flag=True, help="The server has no public address, and asks GitHub for news.")
@click.option("--org", metavar="LOGIN", help="The organisation that owns the App. Default: your own account.")
@click.option(
    "--repos", metavar="LIST", help="Owners and OWNER/REPO names to serve. Default: the App's owner."
)
@click.option("--name", help="The App's name, which must be new to GitHub.")
@click.option("--public", is_flag=True, help="Let other accounts install it. Only --repos are served.")
@click.option("--github-url", metavar="ADDRESS", help="For Enterprise. Default: TRAINMEDIC_GITHUB_URL.")
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="Of the page. Default: a free one.")
@click.option("--timeout", default=3600, show_default=True, type=click.IntRange(1, 3600), help="In seconds.")
@click.option("--replace", is_flag=True, help="Take the place of a stored App, whose file is kept.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def command(
    url: str | None,
    poll: bool,
    org: str | None,
    repos: str | None,
    name: str | None,
    public: bool,
    github_url: str | None,
    port: int,
    timeout: int,
    replace: bool,
    no_browser: bool,
) -> None:
    """Register a GitHub App with the least permissions, and store its key in the data folder.

    It takes a browser, on this machine or at the other end of an SSH tunnel. Afterwards `trainmedic serve`
    needs no variables.

    \b
    Examples:
      trainmedic setup --org my-lab --url https://medic.example.org
      trainmedic setup --poll --repos my-name/trainer
    """
    if poll == (url is not None):
        raise InputError("give either --url with the server's public address, or --poll if it has none")

    from bot.cli.registration.manifest import NewApp, webhook_address
    from bot.cli.registration.terminal import set_up
    from bot.settings import anonymous_github, read_home
    from bot.settings.variables import read_repos

    github = anonymous_github({**os.environ, **({"TRAINMEDIC_GITHUB_URL": github_url} if github_url else {})})
    new_app = NewApp(
        github=github,
        name=name or f"trainmedic-{(org or secrets.token_hex(3))[:23]}",
        organisation=org,
        webhook_url=None if url is None else webhook_address(url, github),
        repos=read_repos(repos, "--repos") if repos else read_repos(os.environ.get("TRAINMEDIC_REPOS", "")),
        public=public,
    )
    set_up(new_app, read_home(), port=port, seconds=timeout, replace=replace, browser=not no_browser)
