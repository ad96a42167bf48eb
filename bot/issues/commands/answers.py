"""/medic answers"""

from bot.issues.command import Command, Request, Role
from knowledge.answers.ruling import Ruling
from knowledge.markdown import link, span

# Each costs up to two requests.
_MOST_ISSUES = 30


def list_answers(request: Request) -> str:
    rulings, host = request.context.rulings, request.context.settings.github.web_host
    numbers = list(dict.fromkeys([*(r.number for r in reversed(rulings.stored())), *rulings.labelled]))
    lines = [_line(ruling, host) for number in numbers[:_MOST_ISSUES] for ruling in rulings.on(number)]
    if not lines:
        return "Nothing has been taught here yet. `/medic answer TEXT` on an issue teaches the first answer."
    rest = f" {len(numbers) - _MOST_ISSUES} older issues are left out." * (len(numbers) > _MOST_ISSUES)
    return "\n".join([*lines, f"\n`/medic withdraw` on an issue takes back what it has taught.{rest}"])


def _line(ruling: Ruling, host: str) -> str:
    issue = link(
        f"Issue {ruling.number}", f"https://{host}/{ruling.repository}/issues/{ruling.number}", is_own=True
    )
    return f"- {issue}, {ruling.verb}{f': {span(ruling.summary, 100)}' if ruling.summary else ''}"


command = Command(
    "/medic answers", "Lists what has been taught", Role.MAINTAINER, list_answers, read_only=True
)
