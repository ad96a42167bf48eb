"""/medic help"""

from bot.issues.command import Command, Request, Role
from bot.issues.commands import registered_commands


def list_commands(_request: Request) -> str:
    rows = [(f"`{c.usage}`", c.summary, c.who or c.role.value) for c in registered_commands().values()]
    rows = [("command", "what it does", "who may use it"), ("---", "---", "---"), *rows]
    table = "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows)
    return f"{table}\n\nBegin a line of a new comment with the command. An edit runs nothing."


command = Command("/medic help", "Lists the commands", Role.ANYONE, list_commands, read_only=True)
