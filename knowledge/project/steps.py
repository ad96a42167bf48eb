"""What a project's insight does to the findings, the checklist and the requests."""

import re
from dataclasses import replace

from knowledge.causes.advice import CauseAdvice
from knowledge.causes.checklist import MAX_STEPS
from knowledge.causes.requests import missing
from knowledge.checks.finding import Finding
from knowledge.markdown import link, span
from knowledge.project.fixes import Fix
from knowledge.project.insight import Insight
from knowledge.project.modules import own_module_step
from knowledge.project.relevance import OF_VERSIONS, OUTSIDE_REQUIREMENTS
from knowledge.project.requirements.conflicts import Conflict
from knowledge.project.requirements.syntax import spellings

_MOST_CONFLICTS = 3
# General advice that is left for when the project's own lead comes to nothing.
_STEPS_AFTER_A_LEAD = 2
_TITLE_LENGTH = 90
# Changelogs end their items in "([#52](https://...))".
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\(http[^()\s]{1,300}\)")
_SPECIFIER = re.compile(r"[<>=!~][\w.,<>=!~*+ -]*", re.ASCII)
# The general steps that guess at what the project's files have settled.
_ABOUT_OWN_VERSION = re.compile(
    r"project's latest version|latest version of the project|[Uu]pdate the project"
)
_ABOUT_REQUIREMENTS = re.compile(
    r"requirements|was written for|pip check|that the (?:model or )?project (?:names|lists|asks)"
)
_CHANGES_A_VERSION = re.compile(r"pip install|\b(?:[Uu]p|[Dd]own)grade\b|^Install ")
_NEEDS_NEWER = re.compile(r"\d or (?:newer|later)")


def with_steps(advice: CauseAdvice, insight: Insight) -> CauseAdvice:
    findings = [_finding(conflict, insight) for conflict in insight.conflicts[:_MOST_CONFLICTS]]
    advice = replace(advice, findings=(*advice.findings, *findings))
    if advice.diagnosis.action == "silent":
        return advice
    if insight.is_ours:
        return replace(advice, checklist=(), missing=_for_a_repro(advice, insight))
    leading, steps = [], list(advice.checklist)
    if own_module := own_module_step(advice, insight.snapshot):
        steps = [*(step for step in steps if "torch.load" in step), own_module]
    if insight.fix:
        leading.append(_update(insight.fix, insight))
    if insight.fix or (insight.version and insight.version.state == "current"):
        steps = [step for step in steps if not _ABOUT_OWN_VERSION.search(step)]
    if (
        insight.conflicts
        and advice.diagnosis.kind in OF_VERSIONS
        and not own_module
        and not _card_decides(advice, insight)
    ):
        leading.append(_install(insight))
        steps = [step for step in steps if not _is_settled(step, insight)]
    steps = [*leading, *steps[:_STEPS_AFTER_A_LEAD]] if leading else steps
    return replace(advice, checklist=tuple(steps[:MAX_STEPS]))


def _is_settled(step: str, insight: Insight) -> bool:
    """Whether the step that names the project's requirements repeats or contradicts this one."""
    is_about_one = any(_names(step, conflict) for conflict in insight.conflicts[:_MOST_CONFLICTS])
    return bool(_ABOUT_REQUIREMENTS.search(step) or (is_about_one and _CHANGES_A_VERSION.search(step)))


def _card_decides(advice: CauseAdvice, insight: Insight) -> bool:
    """A GPU that needs a newer build will not run the older one that the project asks for."""
    capped = [conflict for conflict in insight.conflicts if re.search("<|==|~=", conflict.required)]
    return advice.diagnosis.kind == "gpu-setup" and any(
        _NEEDS_NEWER.search(step) and _names(step, conflict)
        for step in advice.checklist
        for conflict in capped
    )


def _names(step: str, conflict: Conflict) -> bool:
    # "python -m pip install x" is not about Python's version.
    names = "|".join(map(re.escape, spellings(conflict.package)))
    return bool(re.search(rf"\b(?:{names})\b(?! -m)", step, re.IGNORECASE))


def _finding(conflict: Conflict, insight: Insight) -> Finding:
    return Finding(OUTSIDE_REQUIREMENTS, f"You have {_mismatch(conflict, insight)}.", OF_VERSIONS)


def _mismatch(conflict: Conflict, insight: Insight) -> str:
    file = link(span(conflict.path), insight.snapshot.permalink(conflict.path))
    wish = "the project is known to work with" if conflict.is_known_good else f"{file} asks for"
    return f"{span(f'{conflict.package} {conflict.stated}', 80)}, but {wish} {span(conflict.required, 80)}"


def _install(insight: Insight) -> str:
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


def _update(fix: Fix, insight: Insight) -> str:
    change, version = fix.change, insight.version
    label = span(_LINK.sub(r"\1", change.title), _TITLE_LENGTH)
    target = f"{span(fix.tag, 40)} or later" if fix.tag else "the latest commit of the default branch"
    theirs = f" (you have {span(version.stated, 40)})" if version and fix.is_surely_newer else ""
    opening = "Update" if fix.is_surely_newer else "If your copy is older, update"
    return f"{opening} to {target}{theirs}. This looks like the fix: {link(label, change.url)}."


def _for_a_repro(advice: CauseAdvice, insight: Insight) -> tuple[str, ...]:
    wanted = missing(("command",), advice.report)
    return wanted if insight.version else (*wanted, "the version or commit of this project that you ran")
