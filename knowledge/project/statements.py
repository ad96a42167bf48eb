"""What a project's files propose, and which of the causes' steps they rule out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from knowledge.causes.assessment import Assessment
from knowledge.checks.finding import Finding
from knowledge.markdown import link, span, thread_link, verbatim
from knowledge.project.regression import DAYS
from knowledge.project.relevance import OF_THE_MACHINE, OF_VERSIONS, OUTSIDE_REQUIREMENTS
from knowledge.statement import Role, Statement

if TYPE_CHECKING:
    from knowledge.project.insight import Insight
    from knowledge.project.requirements.conflicts import Conflict

_MOST_CONFLICTS = 3
_THREADS_SHOWN = 3
_TITLE_LENGTH = 90
# Changelogs end their items in "([#52](https://...))".
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\(http[^()\s]{1,300}\)")
_SPECIFIER = re.compile(r"[<>=!~][\w.,<>=!~*+ -]*", re.ASCII)
_CEILING = re.compile("<|==|~=")
# pip has told the reporter already what the project requires.
_FROM_PIP = re.compile(
    r"has requirement|satisfies the requirement|which is incompatible|ResolutionImpossible"
)


def with_project_statements(
    proposed: Sequence[Statement], assessment: Assessment, insight: "Insight"
) -> list[Statement]:
    own = [
        *_update(assessment, insight),
        *_imports(assessment, insight),
        *_requirements(proposed, assessment, insight),
        *_docs(insight),
        *_for_a_maintainer(insight),
    ]
    closed = {}
    if insight.version and insight.version.state == "current":
        closed["project-version"] = "the reporter has the latest"
    if any(statement.id == "project/own-module" and not statement.ruled_out for statement in own):
        closed["install"] = "the module is the project's own"
    if insight.moved_name:
        closed |= dict.fromkeys(("install", "requirements", "project-version"), "the name has moved")
    return [*(replace(s, ruled_out=s.ruled_out or closed.get(s.topic)) for s in proposed), *own]


def project_findings(insight: "Insight") -> list[Finding]:
    return [
        Finding(OUTSIDE_REQUIREMENTS, f"You have {_mismatch(conflict, insight)}.", OF_VERSIONS)
        for conflict in insight.conflicts[:_MOST_CONFLICTS]
    ]


def _statement(
    name: str, topic: str, text: str, role: Role = "step", settles: Iterable[str] = ()
) -> Statement:
    return Statement(f"project/{name}", "project", role, topic, text, settles=frozenset(settles))


def _file(path: str, insight: "Insight") -> str:
    return link(span(path), insight.snapshot.permalink(path))


def _update(assessment: Assessment, insight: "Insight") -> Iterator[Statement]:
    """Only with a sign that newer code differs where it failed. A lower version number is none."""
    location, version = insight.location, insight.version
    if fix := insight.fix:
        label = span(_LINK.sub(r"\1", fix.change.title), _TITLE_LENGTH)
        target = f"{span(fix.tag, 40)} or later" if fix.tag else "the latest commit of the default branch"
        theirs = f" (you have {span(version.stated, 40)})" if version and fix.is_surely_newer else ""
        opening = "Update" if fix.is_surely_newer else "If your copy is older, update"
        text = f"{opening} to {target}{theirs}. This looks like the fix: {link(label, fix.change.url)}."
        yield _statement("fixed-upstream", "project-version", text)
    elif location and location.state == "changed" and assessment.diagnosis.kind not in OF_THE_MACHINE:
        if version and version.state == "current":
            return
        gone = f"{span(location.path)} is no longer part of it"
        if not location.is_file_gone:
            gone = f"{verbatim(location.code, 100)} is no longer in {_file(location.path, insight)}"
        target = "to the latest commit"
        if version and version.latest and insight.is_outdated:
            target = f"from {span(version.stated, 40)} to {span(version.latest, 40)}"
        text = f"Update the project {target}. Your copy fails in code that has changed: {gone}."
        yield _statement("changed-line", "project-version", text)


def _imports(assessment: Assessment, insight: "Insight") -> Iterator[Statement]:
    if own := insight.own_module:
        way = f"run from the root of a full clone, with `PYTHONPATH={own.home}`"
        if own.is_installable:
            way = f"run `python -m pip install -e .` in a clone, or {way}"
        text = f"{span(own.name)} is part of this project, so {way}."
        has_installed = re.search(
            rf"pip3? install (?:-\S+ ){{0,5}}{own.name.lower()}\b", assessment.report.lower
        )
        yield replace(
            _statement("own-module", "own-module", text),
            ruled_out="the reporter has installed it" if has_installed else None,
        )
    if moved := insight.moved_name:
        line = span(f"from {moved.module} import {moved.name}")
        text = f"Use {line}: {span(moved.name)} is now in {_file(moved.path, insight)}."
        yield _statement("moved-name", "moved-name", text)
    if insight.undeclared and insight.location:
        file = link(span(insight.location.path), insight.line_url)
        text = (
            f"Install {span(insight.undeclared)} yourself: {file} imports it, "
            "but the project does not declare it among the dependencies of a plain install."
        )
        yield _statement("undeclared", "undeclared", text, settles=["requirements"])


def _requirements(
    proposed: Sequence[Statement], assessment: Assessment, insight: "Insight"
) -> Iterator[Statement]:
    kind, root = assessment.diagnosis.kind, assessment.report.root
    if insight.own_module or insight.moved_name or kind not in OF_VERSIONS - {"build"}:
        return
    if need := insight.bound:
        command = span(f'pip install "{need.package}{need.text}"')
        text = f"Run {command}, as {_file(need.path, insight)} asks. Yours lacks a name that the code uses."
        yield _statement("pinned", "requirements", text, settles=[f"{need.package}-version"])
    elif conflicts := insight.conflicts[:_MOST_CONFLICTS]:
        topics = [f"{conflict.package}-version" for conflict in conflicts]
        capped = {f"{c.package}-version" for c in conflicts if _CEILING.search(c.required)}
        ruled_out = None
        # A GPU that needs a newer build will not run the older one that the project asks for.
        if kind == "gpu-setup" and any(s.topic in capped for s in proposed):
            ruled_out = "the GPU needs another version"
        elif root and _FROM_PIP.search(root.message):
            ruled_out = "pip has said so"
        # Upper bounds are often stricter than they need be, so they have a record of their own.
        name = "requirements" if conflicts[0].is_too_old else "requirements/too-new"
        statement = _statement(name, "requirements", _install(conflicts, insight), settles=topics)
        yield replace(statement, ruled_out=ruled_out)


def _install(conflicts: Sequence["Conflict"], insight: "Insight") -> str:
    *others, last = (_mismatch(conflict, insight) for conflict in conflicts)
    mismatches = "; ".join([*others, f"and {last}"]) if others else last
    if insight.is_outdated:
        # The requirements are those of the default branch, and an older release may have had others.
        return f"Update the project together with its requirements. You have {mismatches}."
    if any(c.package == "python" or not _SPECIFIER.fullmatch(c.required) for c in conflicts):
        return f"Make an environment with the versions that the project supports. You have {mismatches}."
    wanted = " ".join(f'"{c.package}{c.required.replace(" ", "")}"' for c in conflicts)
    return f"Install what the project supports, with {span(f'pip install {wanted}')}. You have {mismatches}."


def _mismatch(conflict: "Conflict", insight: "Insight") -> str:
    file = _file(conflict.path, insight)
    wish = "the project is known to work with" if conflict.is_known_good else f"{file} asks for"
    return f"{span(f'{conflict.package} {conflict.stated}', 80)}, but {wish} {span(conflict.required, 80)}"


def _docs(insight: "Insight") -> Iterator[Statement]:
    if section := insight.section:
        heading = link(span(section.heading, 100), insight.section_url)
        text = f"The project's docs cover this error: see {heading} in {span(section.path)}."
        yield _statement("docs", "docs", text, "link")


def _for_a_maintainer(insight: "Insight") -> Iterator[Statement]:
    if insight.is_ours and insight.is_defect and (location := insight.location):
        place = link(span(f"{location.path}:{location.line}"), insight.line_url)
        text = (
            f"{place} is current code, and no data or setting can make {verbatim(location.code, 100)} work."
        )
        title = "This may be a bug in this project: a maintainer needs to look"
        yield replace(_statement("ours", "cause", text, "cause"), title=title, cause="project/ours")
    if regression := insight.regression:
        threads = (thread_link(span(f"#{t.number}"), t.url) for t in regression.threads[:_THREADS_SHOWN])
        text = (
            f"**Likely a regression:** {len(regression.threads)} other people have met this error "
            f"within {DAYS} days ({', '.join(threads)}), and nobody before."
        )
        commits = [
            f"{link(span(commit.key.removeprefix('commit/')[:7]), commit.url)} {span(commit.title, 60)}"
            for commit in regression.commits
        ]
        text += f" The file was last changed by {', '.join(commits)}." if commits else ""
        yield _statement("regression", "regression", text, "link")
