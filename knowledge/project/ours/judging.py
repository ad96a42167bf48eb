"""Telling a likely bug of the project's own from a reporter's mistake. In doubt, the checklist stays."""

import re

from knowledge.causes.assessment import Assessment
from knowledge.project.insight import Insight
from knowledge.project.ours.defects import CodeDefect, defect_at

_PROSE_LIMIT = 8000
# Without the source, a wrong call or an undeclared option is taken for one of these.
_LOOK_ALIKES = ("dependency", "config")
_OF_PYTHON_2 = re.compile(r"name '(?:xrange|unicode|basestring|long|raw_input|reload|reduce|file)' is")
_OWN_DATA = re.compile(
    r"\b(?:my|our|own|custom|new|private)(?: own)? (?:\w+ )?(?:data|images|labels|annotations|corpus|config)"
    r"|自己的数据|自定义"
)
_OWN_CODE = re.compile(
    r"(?<!not )(?<!n't )\b(?:i|we)(?: have|'ve)? (?:only |just |also )?"
    r"(?:changed|modified|edited|replaced|added|removed|rewrote|wrote|patched)\b"
    r"|\bmy (?:own|custom|modified)\b|\bcustom (?:model|loss|module|layer|code)\b|修改了"
)
_READS_DATA = re.compile(
    r"data_?(?:set|loader)|loader|collat|annot|transform|augment|tokeniz|preprocess|getitem|\bdata/"
    r"|imread|\b(?:img|image|sample|row|record|example|item|batch|labels?)\b",
    re.IGNORECASE,
)
_READS_SETTINGS = re.compile(r"\b(?:cfg|config|conf|args|opts?|hyp|hparams|params|settings|environ)\b")
# The value came from outside: an empty folder, a file that was not read, a line in another format.
_ABOUT_A_VALUE = re.compile(
    r"ZeroDivisionError|StopIteration|invalid literal|could not convert|Unicode\w+Error"
)


def may_be_ours(assessment: Assessment, insight: Insight) -> bool:
    """An ordinary exception in current, unmodified code, which nothing else in the report accounts for."""
    root, location = assessment.report.root, insight.location
    kind = assessment.diagnosis.kind
    if insight.undeclared and not insight.undeclared.extra:
        return not insight.fix
    if kind not in ("code", *_LOOK_ALIKES) or not root or root.sign != "exception" or not location:
        return False
    if location.state != "same" or not location.all_same or location.is_raise:
        return False
    if insight.is_outdated or insight.fix or insight.section or assessment.telling_findings:
        return False
    prose = f"{assessment.report.title}\n{assessment.report.prose[:_PROSE_LIMIT]}".lower()
    if _OWN_CODE.search(prose) or _OF_PYTHON_2.search(root.message):
        return False
    defect = defect_at(root.message, location, insight.snapshot.files)
    if defect is CodeDefect.CERTAIN:
        return True
    if defect is CodeDefect.EXCUSED or insight.conflicts or kind == "dependency":
        return False
    if defect is CodeDefect.PLAIN:
        return True
    return kind == "code" and location.is_innermost and not _may_be_their_input(root.message, prose, insight)


def _may_be_their_input(message: str, prose: str, insight: Insight) -> bool:
    location = insight.location
    assert location
    if location.called_from_outside or _OWN_DATA.search(prose) or _ABOUT_A_VALUE.search(message):
        return True
    if _READS_DATA.search(f"{location.path} {location.function} {location.code}"):
        return True
    runs_an_example = insight.comparison is not None and not insight.comparison.changes
    return not runs_an_example and bool(insight.settings or _READS_SETTINGS.search(location.code))
