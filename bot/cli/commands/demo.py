"""trainmedic demo"""

import signal

import click


@click.command("demo")
@click.option("--serve", is_flag=True, help="Fill the web pages, and stay up until Ctrl-C.")
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="With --serve; a free one by default.")
def command(serve: bool, port: int) -> None:
    """Show the whole flow, with no account and no network.

    Starts the real server and the fake GitHub on loopback, opens a few issues, and prints the comments
    that they got. Then a runner reproduces a bundled crash, and tries its fix.
    It uses none of your settings and leaves nothing behind.

    \b
    Example:
      trainmedic demo --serve
    """
    from rich.console import Console

    from bot.demo.local_server import ServerTrouble
    from bot.demo.tour import run_demo

    # So that the server is stopped and the folder removed, however the demo is ended.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    try:
        run_demo(Console(highlight=False), port if serve else None)
    except KeyboardInterrupt:
        if not serve:
            raise
    except ServerTrouble as error:
        raise click.ClickException(str(error)) from None
