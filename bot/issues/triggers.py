"""The events and the words that the bot heeds. The Action asks before it installs any library."""

import re

ISSUE_EVENTS = ("issues.opened", "issues.edited")
COMMENT_EVENTS = ("issue_comment.created", "issue_comment.edited", "issue_comment.deleted")

_QUOTED_LINE = re.compile(r"^[ \t]{0,3}>.*", re.MULTILINE)
_MENTION = re.compile(r"(?<!\w)@[\w-]+")
_COURTESY = re.compile(
    r"thanks?|thx|ty|you|your|a|lot|so|very|much|many|for|the|help|reply|answer|quick|ok|okay|great|hi|hello|i"
    r"|will|ll|try|it|that|this|got|see|bump|ping|any|updates?|news|on|anyone|please|谢谢|感谢|好的"
)
_LONGEST_COURTESY = 200
# "same error", "the exact same CUDA issue", "me too", "I also get this problem"
_SAME = re.compile(
    r"\bsame\W{1,3}(?:\w{1,20} ){0,2}?(?:error|issue|problem|bug|crash|question|here|thing)"
    r"|\b(?:error|issue|problem)\w? (?:is )?(?:exactly )?the same\b|\bme too\b"
    r"|\b(?:also|too) \w{2,12} (?:into |with )?this (?:error|issue|problem|bug)"
    r"|\bthis (?:error|issue|problem|bug),? (?:too|as well|also)\b"
    r"|(?:同样|相同|一样)的?(?:问题|错误|报错)|也遇到",
    re.IGNORECASE,
)
_FAILURE = re.compile(
    r"\wError\b|[Ee]rror ?[:(]|Exception|Traceback|(?i:fault|killed|failed|out of memory|abort)"
)
# The claim comes before the log or after it.
_ENDS = 500


def is_courtesy(text: str) -> bool:
    """Such as "Thanks, I will try that!" and "Any updates?"."""
    if len(text) > _LONGEST_COURTESY:
        return False
    return all(_COURTESY.fullmatch(word) for word in re.findall(r"\w+", _MENTION.sub("", text).lower()))


def own_words(text: str) -> str:
    """Without the lines that are quoted."""
    return _QUOTED_LINE.sub("", text)


def claims_same_error(text: str) -> bool:
    return bool(the_claim(text) and _FAILURE.search(text))


def the_claim(text: str) -> str | None:
    """The words around "same error"."""
    words = own_words(text).strip()
    ends = f"{words[:_ENDS]}\n{words[-_ENDS:]}"
    found = _SAME.search(ends)
    return ends[max(0, found.start() - 100) : found.end() + 150] if found else None
