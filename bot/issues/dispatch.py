"""From a command to its answer: may this person give it, and what does it say?"""

import difflib
from dataclasses import dataclass

from bot.errors import UsageError
from bot.issues.command import NOT_IN_PREVIEW, Refusal, Request
from bot.issues.commands import registered_commands
from bot.issues.invocation import MOST_CHARACTERS
from bot.issues.reactions import was_carried_out
from bot.repository.config.file import ConfigError
from knowledge.markdown import code, fenced

_NO_MEMORY = (
    "The Action remembers only what it writes on GitHub. To teach it while its replies are held back, "
    "set `post_only = []` in place of the preview."
)


@dataclass(frozen=True)
class Response:
    # Markdown, or None to post nothing.
    text: str | None
    is_refusal: bool = True


def dispatch(request: Request) -> Response:
    """A user's mistake becomes the answer. Any other failure is raised, and never becomes a comment."""
    commands, name = registered_commands(), request.invocation.name or "help"
    command = commands.get(name)
    if command is None:
        close = difflib.get_close_matches(name[:40], commands, n=1)
        hint = f"Did you mean `/medic {close[0]}`?" if close else "`/medic help` lists those that there are."
        return Response(f"There is no command {code(name)}. {hint}")
    # A redelivery must not undo what people have done since, such as putting a label back.
    if not command.read_only and was_carried_out(request.context, request.comment):
        return Response(None, is_refusal=False)
    if not request.holds(command.role):
        return Response(
            f"`/medic {name}` is for {command.role.value}, and GitHub did not confirm that you have it."
        )
    if request.invocation.is_cut:
        return Response(
            f"A comment with a command may have up to {MOST_CHARACTERS:,} characters. Please shorten it."
        )
    if request.context.preview_reason and not command.read_only:
        if not command.teaches:
            return Response(f"`/medic {name}` {NOT_IN_PREVIEW}")
        if request.context.settings.serverless:
            return Response(f"{_NO_MEMORY} `/medic {name}` {NOT_IN_PREVIEW}")
    try:
        return Response(command.run(request), is_refusal=False)
    except UsageError as error:
        return Response(f"{error}\n\nUsage: `{command.usage}`")
    except Refusal as error:
        return Response(str(error))
    except ConfigError as error:
        return Response(f"`/medic {name}` cannot use this repository's settings:\n\n{fenced(str(error))}")
