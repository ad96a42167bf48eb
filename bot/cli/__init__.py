"""The `trainmedic` command."""

import importlib
import pkgutil
import sys
from typing import Any

import click

from bot.cli import commands
from bot.errors import InputError


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    """Finds the commands in `bot.cli.commands`, and imports only the one that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """With each one's whole first sentence, which click would cut to one line."""
        found = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
        with formatter.section("Commands"):
            formatter.write_dl([(name, one.get_short_help_str(200)) for name, one in found.items() if one])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader has gone, as `head` does
        except (InputError, OSError) as error:
            raise _Refusal(" ".join(str(error).split())) from error
        except Exception as error:
            # Looked up and not imported, since most commands need no database.
            database = sys.modules.get("sqlalchemy.exc")
            if not database or not isinstance(error, database.OperationalError):
                raise
            cause = str(error.orig).partition("\n")[0]
            raise _Refusal(f"cannot use the database: {cause}") from error


@click.group(cls=_Commands, name="trainmedic")
@click.version_option(package_name="trainmedic", prog_name="trainmedic")
def main() -> None:
    """Answer training-crash reports.

    \b
    Example:
      trainmedic diagnose train.log

    \b
    Completion in bash (or with zsh_source, or fish_source):
      eval "$(_TRAINMEDIC_COMPLETE=bash_source trainmedic)"
    """
