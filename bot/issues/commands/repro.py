"""/medic repro"""

from bot.issues.command import Command, Role
from bot.issues.starting import start_run
from bot.repro.arguments import USAGE

command = Command(
    USAGE, "Runs a profile on a runner, and reports what it measured", Role.MAINTAINER, start_run
)
