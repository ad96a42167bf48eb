"""trainmedic sign-in"""

import click

from bot.cli.database import open_engine


@click.command("sign-in")
@click.option("--url", default="http://127.0.0.1:8000", show_default=True, help="The server's address.")
@click.option("--revoke", is_flag=True, help="Sign every browser out, and print no link.")
def command(url: str, revoke: bool) -> None:
    """Print a link that signs one browser in to the web pages. It works once, within half an hour.

    Run it with the server's settings. Whoever is signed in sees every repository, also private ones.

    \b
    Example:
      trainmedic sign-in --url https://medic.example.com
    """
    from bot.storage.sign_ins import new_link, sign_out

    engine = open_engine()
    click.echo(
        f"Sessions and links ended: {sign_out(engine)}." if revoke else url.rstrip("/") + new_link(engine)
    )
