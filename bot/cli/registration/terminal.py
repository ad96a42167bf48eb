"""The setup as the operator sees it at the command line."""

import os
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from bot.cli.registration.conversion import POLL_SECONDS, Registered
from bot.cli.registration.manifest import NewApp
from bot.cli.registration.page import SetupPage
from bot.errors import InputError
from bot.settings.app_file import NAME, check_writable


def set_up(new_app: NewApp, home: Path, *, port: int, seconds: float, replace: bool, browser: bool) -> None:
    check_writable(home)
    if (home / NAME).exists() and not replace:
        raise InputError(
            f"{home / NAME} holds an App already: add --replace to register another in its place"
        )
    with SetupPage(new_app, home, port, replace=replace) as page, suppress(KeyboardInterrupt):
        click.echo(
            f"Open this in a browser that is signed in to {new_app.github.web_host}:\n\n  {page.url}\n"
        )
        click.echo("If the browser is on another machine, run this there first:\n")
        click.echo(f"  ssh -N -L {page.port}:127.0.0.1:{page.port} USER@THIS-HOST\n")
        if browser and _has_a_desktop():
            webbrowser.open(page.url)
        page.answered.wait(seconds)
    if page.result is None:
        raise InputError(
            "the setup ended without an answer from GitHub, and nothing was stored: run it again. "
            f"If an App was made, delete it at {new_app.form_url.removesuffix('/new')}"
        )
    app, stored = page.result
    if not stored.is_in_place:
        click.echo(stored.message, err=True)
        raise InputError(f"the setup is not complete: see above, then install the App at {app.install_url}")
    way = (
        f"takes webhooks at {new_app.webhook_url}" if new_app.webhook_url else f"polls every {POLL_SECONDS} s"
    )
    click.echo(f"Registered {app.name}. {stored.message}")
    click.echo(f"The server {way}, and answers only for: {app.variables['TRAINMEDIC_REPOS']}\n")
    click.echo(
        f"1. Install it: {app.install_url}\n2. Check it:   trainmedic doctor\n3. Start it:   trainmedic serve"
    )
    for warning in _warnings(new_app, app):
        click.echo(f"Warning: {warning}", err=True)


def _has_a_desktop() -> bool:
    """Elsewhere a text browser would take over the terminal."""
    has_screen = sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}
    return bool(has_screen) and "SSH_CONNECTION" not in os.environ


def _warnings(new_app: NewApp, app: Registered) -> Iterator[str]:
    for name in ("TRAINMEDIC_GITHUB_TOKEN", *app.variables):
        if name != "TRAINMEDIC_GITHUB_URL" and os.environ.get(name, "").strip() not in (
            "",
            app.variables.get(name),
        ):
            yield f"{name} is set, and overrides what was stored: unset it"
    if app.owner and (others := new_app.out_of_reach(app.owner)):
        yield f"the App is private to {app.owner}: make it public in its settings, to install it on {others}"
    if new_app.webhook_url and not app.variables["TRAINMEDIC_WEBHOOK_SECRET"]:
        yield "GitHub made no webhook secret: set one in the App's settings, and as TRAINMEDIC_WEBHOOK_SECRET"
