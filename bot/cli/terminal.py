"""Showing a diagnosis to a person at a terminal."""

import re
import sys
from typing import Any

import click

from bot.answer import Answer
from bot.reply.comment import FOOTER

_HIDDEN_LINE = re.compile(r"^<!-- trainmedic-.*-->\n+", re.MULTILINE)


def show_answer(answer: Answer, reply: str | None) -> None:
    """The reply is rendered on a terminal, and left as Markdown in a pipe."""
    advice, reply = answer.advice, reply and _HIDDEN_LINE.sub("", reply)
    if reply is None:
        click.echo("This does not read as a crash report, so the bot would keep quiet.")
    elif sys.stdout.isatty():
        from rich.console import Console
        from rich.markdown import Markdown

        Console().print(Markdown(reply.removesuffix(FOOTER).replace("\n- [ ] ", "\n1. ")))
    else:
        click.echo(reply.removesuffix(FOOTER).rstrip())
    summary = [f"kind: {answer.kind}", f"confidence: {advice.diagnosis.confidence:.2f}"]
    if advice.cause:
        summary.append(f"cause: {advice.cause.id}")
    if (root := advice.report.root) and root.line and reply:
        summary.append(f"line: {root.line}")
    click.secho("\n" + "  ".join(summary), dim=True)


def show_explanation(explanation: dict[str, Any]) -> None:
    sections = {
        "Rules that matched": [
            f"{rule['cause']} ({rule['kind']}), {rule['place']}: {rule['matched']!r}"
            for rule in explanation["rules"]
        ],
        "Terms for the verdict": [
            f"{t['weight']:+.3f} {t['field']}: {t['term']}" for t in explanation["terms"]
        ],
        f"Lead over {explanation['runner_up']}": [
            f"{n:+.2f} {vote}" for vote, n in explanation["votes"].items()
        ],
        "Statements, their chance of helping, and whether the bot would post them": [
            f"{s['chance']:.3f} {s['id']}: {s['left_out'] or 'shown'}\n       {s['text']}"
            for s in explanation["statements"]
        ],
    }
    for heading, lines in sections.items():
        click.secho(f"\n{heading}", bold=True)
        click.echo("\n".join(f"  {line}" for line in lines or ["none"]))


def show_figures(figures: dict[str, Any]) -> None:
    """The single figures first, then a table for each list."""
    from rich.console import Console
    from rich.table import Table

    single = [
        {"figure": name, "value": value} for name, value in figures.items() if not isinstance(value, list)
    ]
    for rows in (single, *(value for value in figures.values() if isinstance(value, list) and value)):
        table = Table(*rows[0], box=None)
        for row in rows:
            table.add_row(*("-" if value is None else str(value) for value in row.values()))
        # A narrow terminal would cut the figures' names.
        Console(width=120).print(table, "")
