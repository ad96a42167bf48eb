"""trainmedic run"""

import json
import os
import sys

import click

from bot.errors import InputError

_SECONDS = click.FloatRange(0, 10**9, min_open=True)


@click.command("run", context_settings={"allow_interspersed_args": False})
@click.argument("words", metavar="-- COMMAND...", nargs=-1, required=True)
@click.option(
    "--json", "as_json", is_flag=True, help="Print JSON; the command's output goes to standard error."
)
@click.option("--timeout", type=_SECONDS, metavar="SECONDS", help="Stop it then, and show its stacks.")
@click.option("--silence", type=_SECONDS, metavar="SECONDS", help="The same, after this long with no output.")
def command(words: tuple[str, ...], as_json: bool, timeout: float | None, silence: float | None) -> None:
    """Run a command, measure it, and print a masked report to paste. Exits with the command's status.

    \b
    Examples:
      trainmedic run -- python train.py --batch-size 32
      trainmedic run --silence 300 -- torchrun --nproc-per-node 2 train.py
    """
    if os.name != "posix":
        raise InputError("`trainmedic run` does not work on Windows itself: run it in WSL")
    from bot.runner.foreground import run_in_foreground
    from bot.runner.instruments.output import masked, secret_values
    from bot.runner.protocol import Limits

    try:
        result, python_path = run_in_foreground(
            words, Limits(seconds=timeout, silence_seconds=silence), 2 if as_json else 1
        )
    except OSError as error:
        click.echo(f"Error: cannot run {words[0]}: {error.strerror}", err=True)
        sys.exit(127 if isinstance(error, FileNotFoundError) else 126)

    # Only now, so that the command starts at once.
    from bot.answer import answer
    from bot.cli.run_libraries import libraries_in
    from bot.cli.run_report import render_report, shown_command, text_to_diagnose, title_of
    from bot.cli.terminal import show_answer

    shown = masked(shown_command(words), secret_values(os.environ.items()))
    libraries = libraries_in(result, python_path)
    diagnosis = answer(title_of(result), text_to_diagnose(shown, result, libraries))
    report = render_report(shown, result, libraries)
    if as_json:
        extra = {"command": shown, "libraries": libraries, "diagnosis": diagnosis.to_json(), "report": report}
        click.echo(json.dumps(result.model_dump(mode="json") | extra, indent=2))
    else:
        if not result.passed and diagnosis.when_asked:
            click.echo()
            show_answer(diagnosis, diagnosis.when_asked)
        click.secho(
            "\nTo report this, paste what follows. Credentials are masked, but read it first.\n", dim=True
        )
        click.echo(report)
    sys.exit(result.exit.code)
