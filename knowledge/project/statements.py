"""What a project's files propose, and which of the causes' steps they rule out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from knowledge.causes.assessment import Assessment
from knowledge.checks.finding import Finding
from knowledge.markdown import link, span, thread_link, verbatim
from knowledge.project.names.findings import Moved
from knowledge.project.regression import DAYS
from knowledge.project.relevance import OF_THE_MACHINE, OF_VERSIONS, OUTSIDE_REQUIREMENTS
from knowledge.releases.reading.syntax import HOLE
from knowledge.statement import THE_EDIT, THE_PIN, Role, Statement

if TYPE_CHECKING:
    from knowledge.project.docs.sections import Section
    from knowledge.project.insight import Insight
    from knowledge.project.options.reading import Option
    from knowledge.project.requirements.conflicts import Conflict

_MOST_CONFLICTS = 3
_THREADS_SHOWN = 3
_TITLE_LENGTH = 90
_HELP_LENGTH = 120
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)\.(?:\s|$)")
# Changelogs end their items in "([#52](https://...))".
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\(http[^()\s]{1,300}\)")
_SPECIFIER = re.compile(r"[<>=!~][\w.,<>=!~*+ -]*", re.ASCII)
_PIP_INSTALL = re.compile(r"`(?:python -m )?pip install [\w.-]++`")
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
        *_imports(proposed, assessment, insight),
        *_successor(proposed, insight),
        *_present(insight),
        *_option(assessment, insight),
        *_requirements(proposed, assessment, insight),
        *_of_its_day(insight),
        *_docs(insight),
        *_for_a_maintainer(insight),
    ]
    closed = {}
    if insight.version and insight.version.state == "current":
        closed["project-version"] = "the reporter has the latest"
    if any(statement.id == "project/own-module" and not statement.ruled_out for statement in own):
        closed["install"] = "the module is the project's own"
    if _is_gone(insight):
        closed |= dict.fromkeys(("install", "requirements", "project-version"), "the name has changed")
    others = (replace(s, ruled_out=s.ruled_out or closed.get(s.topic)) for s in proposed)
    return [*(_with_own_option(statement, insight) for statement in others), *own]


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


def _imports(
    proposed: Sequence[Statement], assessment: Assessment, insight: "Insight"
) -> Iterator[Statement]:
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
    if (package := insight.undeclared) and insight.location:
        file = link(span(insight.location.path), insight.line_url)
        # The causes know which package provides a module.
        steps = (s.text for s in proposed if s.topic == "install" and not s.ruled_out)
        known = _PIP_INSTALL.search(" ".join(steps))
        step = f"Run {known[0]}" if known else f"Install {span(package.name)}"
        if package.extra:
            command = span(f'pip install "{package.extra}"')
            text = f"{step}, or use {command}: {file} imports it, but only that extra declares it."
        else:
            text = f"{step}. The fault is the project's: {file} imports it, and no requirement declares it."
        topics = ["requirements", "install"] if known else ["requirements"]
        yield _statement("undeclared", "undeclared", text, settles=topics)


def _is_gone(insight: "Insight") -> bool:
    """The project shows that it has moved or renamed the name, so no install is at fault."""
    successor = insight.successor
    return isinstance(successor, Moved) or bool(successor and successor.notice)


def _successor(proposed: Sequence[Statement], insight: "Insight") -> Iterator[Statement]:
    if not (found := insight.successor):
        return
    is_said = any(THE_EDIT in statement.settles for statement in proposed)
    if isinstance(found, Moved):
        name, new = "moved-name", span(f"from {found.module} import {found.name}")
        text = f"Use {new}: {span(found.name)} is now in {_file(found.path, insight)}."
    elif found.notice:
        name, new = "renamed", span(found.new)
        source = link(span(_LINK.sub(r"\1", found.notice.place), _TITLE_LENGTH), found.notice.url)
        text = f"Use {new} in place of {span(found.old)}, which {span(found.owner)} no longer has ({source})."
    else:
        # Whatever the releases say of the name is better than a likeness.
        name, is_said = "nearest", any(statement.source == "release" for statement in proposed)
        text = f"Did you mean {span(found.new)}? {span(found.owner)} has that, and no {span(found.old)}."
    ruled_out = "the library's releases answer it" if is_said else None
    yield replace(_statement(name, "replacement", text + _see(insight)), ruled_out=ruled_out)


def _present(insight: "Insight") -> Iterator[Statement]:
    if not (found := insight.present) or insight.fix:
        return
    package, url = found.name.partition(".")[0], insight.snapshot.web_url
    update = span(f"pip install -U git+{url}") if url else "`pip install .` in a fresh clone"
    text = (
        f"The project's current code has {span(found.name)} ({_file(found.path, insight)}), so yours is an "
        f"older copy, or something else named {span(package)}: {span(f'print({package}.__file__)')} shows "
        f"which. Update a copy with {update}, and rename a file or folder of your own."
    )
    yield _statement("present", "project-version", text, settles=["install", "requirements"])


def _with_own_option(step: Statement, insight: "Insight") -> Statement:
    if step.source != "cause" or not (option := insight.usual_options.get(step.topic)):
        return step
    default = f", which defaults to {span(option.default, 100)}" if option.default not in (None, HOLE) else ""
    text = f"{step.text} The project's option is {_named(option, insight)}{default}."
    # Only the help says what to write for the CPU.
    return replace(step, text=text + _help(option) * (step.topic == "cpu-only"))


def _named(option: "Option", insight: "Insight") -> str:
    url = insight.snapshot.permalink(option.path, f"L{option.line}")
    return f"{span(option.spelling)} ({link(span(option.owner or option.path), url)})"


def _help(option: "Option") -> str:
    return f" Its help says {span(_SENTENCE_END.split(option.help)[0], _HELP_LENGTH)}." if option.help else ""


def _option(assessment: Assessment, insight: "Insight") -> Iterator[Statement]:
    if not (option := insight.option) or assessment.diagnosis.kind in OF_THE_MACHINE:
        return
    named = _named(option, insight)
    if option.default is None:
        name, text = "unset-option", f"Set {named}: it has no default, and the failing line needs it."
        topics = ["none-origin"]
    else:
        name, default = "option", span(option.default, 100)
        text = f"Set {named} to what you have. It defaults to {default}, which the failing code looks for."
        topics = ["column-name", "path", "data-path"]
    yield _statement(name, "option", text + _help(option) + _see(insight), settles=topics)


def _see(insight: "Insight") -> str:
    return f" See {_section(found.section, insight)}." if (found := insight.explanation) else ""


def _section(section: "Section", insight: "Insight") -> str:
    return f"{link(span(section.heading, 100), insight.url_of(section))} in {span(section.path)}"


def _requirements(
    proposed: Sequence[Statement], assessment: Assessment, insight: "Insight"
) -> Iterator[Statement]:
    kind, root = assessment.diagnosis.kind, assessment.report.root
    if insight.own_module or _is_gone(insight) or kind not in OF_VERSIONS - {"build"}:
        return
    if need := insight.bound:
        command = span(f'pip install "{need.package}{need.text}"')
        text = f"Run {command}, as {_file(need.path, insight)} asks. Yours lacks a name that the code uses."
        statement = _statement("pinned", "requirements", text, settles=[f"{need.package}-version"])
        fails_too = any(THE_PIN in s.settles for s in proposed)
        yield replace(statement, ruled_out="that version lacks it too" if fails_too else None)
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


def _of_its_day(insight: "Insight") -> Iterator[Statement]:
    if (still := insight.standstill) and not (insight.own_module or _is_gone(insight)):
        wanted = f"-r {still.path}" if still.path.endswith((".txt", ".in")) else "-e ."
        command = span(f"uv pip install --exclude-newer {still.day} {wanted}")
        text = (
            "The project pins no versions and has stood still, so try the libraries of its day, "
            f"in a new environment with a Python of that time: {command}."
        )
        yield _statement("of-its-day", "environment-of-its-day", text)


def _docs(insight: "Insight") -> Iterator[Statement]:
    if section := insight.section:
        text = f"The project's docs cover this error: see {_section(section, insight)}."
        yield _statement("docs", "docs", text, "link")
    elif (found := insight.explanation) and not (insight.successor or insight.option):
        names = " and ".join(map(span, found.names))
        text = f"The project's docs explain {names}: see {_section(found.section, insight)}."
        yield _statement("docs/name", "docs", text, "link")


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
