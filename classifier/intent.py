"""What the reporter is after, from the turns of phrase that mark a crash, a question or a wish."""

import re

from classifier.anchors import Families
from classifier.report import Report

_PHRASES = {
    "failure": r"error|exception|crash|fail|abort|traceback|\boom\b|killed|\bdie[sd]\b"
    r"|broke|报错|错误|出错|失败|崩",
    "obstacle": r"\b(?:can ?not|can'?t|unable|couldn'?t|won'?t|doesn'?t work|not work"
    r"|not found|stuck|hang|freez)|无法|不能|不了|卡",
    "wish": r"feature|request|propos|\brfc\b|enhanc|\b(?:add|support|allow|option|implement|provide|enable)\b"
    r"|would be (?:nice|great|good|useful|helpful)|\bshould\b|\bdon'?t\b|建议|支持|希望",
    "question": r"\bhow (?:to|do|can|does)|\bwhat(?:'s| is| does| are)|question|\bis (?:it"
    r"|there|this)\b|\bcan (?:i|we)\b|请问|如何|怎么|吗",
    "quality": r"accura|\bmap\b|result|perform|slow|speed|converg|reproduc(?:e the|ing)|wrong"
    r"|incorrect|inconsisten|differen"
    r"|ignor|silently|warning|message|效果|精度|速度|结果",
    "upkeep": r"\bdoc(?:s|umentation|string)?\b|readme|wiki|typo|\bci\b|flaky|refactor|release"
    r"|benchmark|roadmap|link",
}
_FAMILIES = Families(_PHRASES.items())
_REQUEST = re.compile(
    r"feature[ -]request|^\W{0,3}(?:feat(?:ure)?|rfc|proposal|enhancement|suggestion"
    r"|request(?!\W+(?:for )?help)|功能建议|新功能|建议)\s?[\]】):：]"
)
_OPENING = 700
_LOG_LINES = 3

CUES = tuple(f"{name} in the {place}" for name in _PHRASES for place in ("title", "opening"))


def cues(report: Report) -> list[str]:
    """Those of `CUES` that the report shows, some more than once."""
    places = {"title": report.title[:200].lower(), "opening": report.prose[:_OPENING].lower()}
    return [f"{name} in the {place}" for place, text in places.items() for name, _ in _FAMILIES.matches(text)]


def is_request(report: Report) -> bool:
    """The title itself calls it a feature request or a proposal."""
    return bool(_REQUEST.search(report.title[:200].lower()))


def is_bare_log(report: Report) -> bool:
    """A program's output and nothing else: the few sentences in it are the program's own."""
    return (
        not report.title
        and report.text.count("\n") >= _LOG_LINES
        and len(report.prose) < len(report.text) / 3
    )
