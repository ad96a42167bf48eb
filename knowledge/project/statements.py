"""What a project's files propose, and which of the causes' steps they rule out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from knowledge.causes.assessment import Assessment
from knowledge.causes.requests import missing
from knowledge.checks.finding import Finding
from knowledge.markdown import link, span
from knowledge.project.modules import own_module_step
from knowledge.project.notes import notes
from knowledge.project.relevance import OF_VERSIONS, OUTSIDE_REQUIREMENTS
from knowledge.statement import Statement

if TYPE_CHECKING:
    from knowledge.project.fixes import Fix
    from knowledge.project.insight import Insight
    from knowledge.project.requirements.conflicts import Conflict

_MOST_CONFLICTS = 3
_TITLE_LENGTH = 90
# Changelogs end their items in "([#52](https://...))".
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\(http[^()\s]{1,300}\)")
_SPECIFIER = re.compile(r"[<>=!~][\w.,<>=!~*+ -]*", re.ASCII)


def with_project_statements(
    proposed: Sequence[Statement], assessment: Assessment, insight: "Insight"
) -> list[Statement]:
    own = [*_steps(proposed, assessment, insight), *notes(assessment, insight)]
    if insight.is_ours:
        own += _for_a_maintainer(assessment, insight)
    closed = {}
    if insight.version and insight.version.state == "current":
        closed["project-version"] = "the reporter has the latest"
    if any(statement.id == "project/own-module" for statement in own):
        closed["install"] = "the module is the project's own"
    return [*(replace(s, ruled_out=s.ruled_out or closed.get(s.topic)) for s in proposed), *own]


def project_findings(insight: "Insight") -> list[Finding]:
    return [
        Finding(OUTSIDE_REQUIREMENTS, f"You have {_mismatch(conflict, insight)}.", OF_VERSIONS)
        for conflict in insight.conflicts[:_MOST_CONFLICTS]
    ]


def _steps(proposed: Sequence[Statement], assessment: Assessment, insight: "Insight") -> Iterator[Statement]:
    if insight.fix:
        yield Statement(
            "project/fixed-upstream", "project", "step", "project-version", _update(insight.fix, insight)
        )
    if own_module := own_module_step(assessment, insight.snapshot):
        yield Statement("project/own-module", "project", "step", "own-module", own_module)
    elif insight.conflicts and assessment.diagnosis.kind in OF_VERSIONS:
        conflicts = insight.conflicts[:_MOST_CONFLICTS]
        capped = {f"{c.package}-version" for c in conflicts if re.search("<|==|~=", c.required)}
        # A GPU that needs a newer build will not run the older one that the project asks for.
        card_decides = assessment.diagnosis.kind == "gpu-setup" and any(s.topic in capped for s in proposed)
        yield Statement(
            "project/requirements",
            "project",
            "step",
            "requirements",
            _install(insight),
            settles=frozenset(f"{conflict.package}-version" for conflict in conflicts),
            ruled_out="the GPU needs another version" if card_decides else None,
        )


def _for_a_maintainer(assessment: Assessment, insight: "Insight") -> Iterator[Statement]:
    yield Statement(
        "project/ours",
        "project",
        "cause",
        "cause",
        "That code is current, and nothing points to your data or settings.",
        title="This may be a bug in this project: a maintainer needs to look",
        cause="project/ours",
    )
    wanted = [phrase for _, phrase in missing(("command",), assessment.report)]
    wanted += [] if insight.version else ["the version or commit of this project that you ran"]
    if wanted:
        text = f"So that it can be reproduced, please add {', and '.join(wanted)}."
        yield Statement(
            "project/ours/reproduce",
            "project",
            "request",
            "request/command",
            text,
            title=", and ".join(wanted),
            cause="project/ours",
        )


def _mismatch(conflict: "Conflict", insight: "Insight") -> str:
    file = link(span(conflict.path), insight.snapshot.permalink(conflict.path))
    wish = "the project is known to work with" if conflict.is_known_good else f"{file} asks for"
    return f"{span(f'{conflict.package} {conflict.stated}', 80)}, but {wish} {span(conflict.required, 80)}"


def _install(insight: "Insight") -> str:
    conflicts = insight.conflicts[:_MOST_CONFLICTS]
    *others, last = (_mismatch(conflict, insight) for conflict in conflicts)
    mismatches = "; ".join([*others, f"and {last}"]) if others else last
    if insight.is_outdated:
        # The requirements are those of the default branch, and an older release may have had others.
        return f"Update the project together with its requirements. You have {mismatches}."
    if any(c.package == "python" or not _SPECIFIER.fullmatch(c.required) for c in conflicts):
        return f"Make an environment with the versions that the project supports. You have {mismatches}."
    wanted = " ".join(f'"{c.package}{c.required.replace(" ", "")}"' for c in conflicts)
    return f"Install what the project supports, with {span(f'pip install {wanted}')}. You have {mismatches}."


def _update(fix: "Fix", insight: "Insight") -> str:
    change, version = fix.change, insight.version
    label = span(_LINK.sub(r"\1", change.title), _TITLE_LENGTH)
    target = f"{span(fix.tag, 40)} or later" if fix.tag else "the latest commit of the default branch"
    theirs = f" (you have {span(version.stated, 40)})" if version and fix.is_surely_newer else ""
    opening = "Update" if fix.is_surely_newer else "If your copy is older, update"
    return f"{opening} to {target}{theirs}. This looks like the fix: {link(label, change.url)}."
