"""The links and remarks that a project's files give a reply."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from knowledge.causes.assessment import Assessment
from knowledge.checks.wording import shown
from knowledge.markdown import link, span, thread_link, verbatim
from knowledge.project.regression import DAYS
from knowledge.project.relevance import OF_THE_MACHINE
from knowledge.statement import Statement

if TYPE_CHECKING:
    from knowledge.project.insight import Insight

_CHANGES_SHOWN = 4
_THREADS_SHOWN = 3
_SETTINGS_SHOWN = 2
# Nothing that a config holds brings these about.
_BEYOND_SETTINGS = frozenset({"dependency", "build", "gpu-setup", "hardware", "terminated"})


def notes(assessment: Assessment, insight: "Insight") -> Iterator[Statement]:
    location = insight.location
    is_changed = location and (location.is_file_gone or location.state == "changed")
    texts = {
        "regression": _regression(insight),
        "docs": _docs(insight),
        "changed-line" if is_changed else "failing-line": _failing_line(assessment, insight),
        "older-version": _older_version(assessment, insight),
        "example": _changed_settings(insight) if assessment.diagnosis.kind not in _BEYOND_SETTINGS else "",
    }
    for name, text in texts.items():
        if text:
            topic = "project-version" if name == "older-version" else name
            yield Statement(f"project/{name}", "project", "link", topic, text)


def _failing_line(assessment: Assessment, insight: "Insight") -> str:
    """Where in the project it failed, and whether that is current code."""
    if not (location := insight.location) or assessment.diagnosis.kind in OF_THE_MACHINE:
        return ""
    verb = "is raised at" if location.is_innermost else "is reached from"
    if location.is_file_gone:
        return (
            f"It {verb} {span(location.path)}, a file that is no longer on the default branch: "
            "your copy is either older or modified."
        )
    if location.state == "changed":
        file = link(span(location.path), insight.snapshot.permalink(location.path))
        return (
            f"It {verb} {verbatim(location.code, 100)}, which is no longer in {file} on the default branch: "
            "your copy is either older or modified."
        )
    place = span(location.path + (f":{location.line}" if location.line else ""))
    sentence = f"It {verb} {link(place, insight.line_url)}"
    sentence += f", in {verbatim(location.code, 100)}" if location.code else ""
    values = " and ".join(map(shown, insight.settings[:_SETTINGS_SHOWN]))
    return f"{sentence}, where you have {values}." if values else f"{sentence}."


def _docs(insight: "Insight") -> str:
    if not insight.section:
        return ""
    heading = link(span(insight.section.heading, 100), insight.section_url)
    return f"The project's docs speak of this error: {heading}, in {span(insight.section.path)}."


def _older_version(assessment: Assessment, insight: "Insight") -> str:
    version = insight.version
    if not version or not insight.is_outdated or assessment.diagnosis.kind in OF_THE_MACHINE:
        return ""
    theirs = span(f"{version.name} {version.stated}", 80)
    latest = f"the latest is {span(version.latest, 40)}" if version.latest else "there are newer commits"
    return f"You have an older version, {theirs}; {latest}."


def _regression(insight: "Insight") -> str:
    if not (regression := insight.regression):
        return ""
    threads = ", ".join(thread_link(span(f"#{t.number}"), t.url) for t in regression.threads[:_THREADS_SHOWN])
    note = (
        f"**Likely a regression:** {len(regression.threads)} other people have met this error "
        f"within {DAYS} days ({threads}), and nobody before."
    )
    commits = [
        f"{link(span(commit.key.removeprefix('commit/')[:7]), commit.url)} {span(commit.title, 60)}"
        for commit in regression.commits
    ]
    return f"{note} The file was last changed by {', '.join(commits)}." if commits else note


def _changed_settings(insight: "Insight") -> str:
    comparison = insight.comparison
    if not comparison or not comparison.changes:
        return ""
    changes = [
        span(f"{c.name}={c.theirs}", 60)
        + (" (not there)" if c.added else f" (there {span(str(c.example), 40)})")
        for c in comparison.changes[:_CHANGES_SHOWN]
    ]
    more = len(comparison.changes) - len(changes)
    file = link(span(comparison.path), insight.snapshot.permalink(comparison.path))
    return f"Your config differs from {file} in {', '.join(changes)}{f', and {more} more' if more else ''}."
