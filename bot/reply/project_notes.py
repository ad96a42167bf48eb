"""What a reply says of the project's own files, the most useful first."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from knowledge.advice import Advice
from knowledge.checks.wording import shown
from knowledge.markdown import link, span, thread_link, verbatim
from knowledge.project.regression import DAYS
from knowledge.project.relevance import OF_THE_MACHINE, OF_VERSIONS, OUTSIDE_REQUIREMENTS

if TYPE_CHECKING:
    from knowledge.project.insight import Insight

_CHANGES_SHOWN = 4
_THREADS_SHOWN = 3
_SETTINGS_SHOWN = 2
# Nothing that a config holds brings these about.
_BEYOND_SETTINGS = frozenset({"dependency", "build", "gpu-setup", "hardware", "terminated"})


def failing_line(advice: Advice) -> str:
    """Where in the project it failed, and whether that is current code."""
    insight = advice.project
    if not insight or not (location := insight.location) or advice.diagnosis.kind in OF_THE_MACHINE:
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
    sentence = f"It {verb} {link(place, _line_url(insight))}"
    sentence += f", in {verbatim(location.code, 100)}" if location.code else ""
    values = " and ".join(map(shown, insight.settings[:_SETTINGS_SHOWN]))
    return f"{sentence}, where you have {values}." if values else f"{sentence}."


def project_notes(advice: Advice) -> list[str]:
    return list(filter(None, _notes(advice, advice.project))) if advice.project else []


def project_json(insight: "Insight") -> dict[str, Any]:
    """Described in docs/project.md."""
    location, section, version, fix = insight.location, insight.section, insight.version, insight.fix
    comparison, regression = insight.comparison, insight.regression
    return {
        "frame": location
        and {
            "path": location.path,
            "line": location.line,
            "state": location.state,
            "url": _line_url(insight),
        },
        "docs": section and {"path": section.path, "heading": section.heading, "url": _section_url(insight)},
        "version": version and version.stated,
        "latest": version and version.latest,
        "outdated": insight.is_outdated,
        "fix": fix and {"title": fix.change.title, "url": fix.change.url, "release": fix.tag},
        "example": comparison and {"path": comparison.path, "changes": list(map(asdict, comparison.changes))},
        "ours": insight.is_ours,
        "regression": regression
        and {
            "issues": [thread.number for thread in regression.threads],
            "commits": [commit.key.removeprefix("commit/") for commit in regression.commits],
        },
    }


def _notes(advice: Advice, insight: "Insight") -> Iterator[str]:
    kind = advice.diagnosis.kind
    yield _regression(insight)
    if insight.section:
        heading = link(span(insight.section.heading, 100), _section_url(insight))
        yield f"The project's docs speak of this error: {heading}, in {span(insight.section.path)}."
    if insight.is_ours:
        return
    version = insight.version
    if version and insight.is_outdated and not insight.fix and kind not in OF_THE_MACHINE:
        theirs = span(f"{version.name} {version.stated}", 80)
        latest = f"the latest is {span(version.latest, 40)}" if version.latest else "there are newer commits"
        yield f"You have an older version, {theirs}; {latest}."
    if kind not in _BEYOND_SETTINGS:
        yield _changed_settings(insight)
    if kind not in OF_VERSIONS and kind not in OF_THE_MACHINE:
        yield next((finding.message for finding in advice.findings if finding.id == OUTSIDE_REQUIREMENTS), "")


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


def _line_url(insight: "Insight") -> str | None:
    location = insight.location
    assert location
    if location.is_file_gone:
        return None
    return insight.snapshot.permalink(location.path, f"L{location.line}" if location.line else "")


def _section_url(insight: "Insight") -> str | None:
    section = insight.section
    assert section
    if section.anchor:
        return insight.snapshot.permalink(section.path, section.anchor)
    return insight.snapshot.permalink(section.path, f"L{section.line}", as_source=True)
