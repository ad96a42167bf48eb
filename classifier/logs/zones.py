"""Who wrote a line: the reporter, an issue template, a programmer or a program."""

from typing import Literal

from classifier.lazy_regex import lazy_regex

Zone = Literal["prose", "template", "code", "output"]

_TEMPLATE = lazy_regex(
    r"#{2,6} ?(?!\[error)\S|[-*] \[[ xX]\]|_No response_|<em>|\*\*[^*]{1,120}\*\*:?$"
    r"|(?:[-*] )?\*\*[^*]{1,160}(?::\*\*|\*\* ?:)"
    r"|[-*] [A-Z][^:]{1,120}(?:\)|ersion|OS|GPU|memory|Platform):"
    r"|(?:\d\. |[-*] )?(?:A clear and concise|Please (?:make sure|provide|include|describe|paste"
    r"|fill|go to|note that|attach"
    r"|complete|ensure|search|share|only|do not|don't|specify|use th|copy|answer|select)"
    r"|If (?:applicable|including"
    r"|possible, |you (?:open|are|have|want|encounter|need)|this is a)|Provide (?:a|the) "
    r"|Include any|Describe (?:the|what)"
    r"|Steps to reproduce|Add any other|You can (?:collect|obtain|also obtain)"
    r"|Thanks? (?:you )?for (?:submitting|taking)"
    r"|Paste (?:the|your)|Before (?:submitting|opening|filing)|For example[:,]|E\.g\."
    r"|请(?:提供|描述|填写|在此)|欢迎您)"
)
_CODE = lazy_regex(
    r"(?:import [\w.]+(?:$|[ ,;])|from [\w.]+ import |def \w+\(|class \w+[(:]|raise\b|assert[ (]"
    r"|return\b|(?:In \[\d+\]|\.\.\.): |except\b.*:"
    r"|try:|else:|(?:el)?if .*:$|for .* in .*:$|while .*:$|with .*:$|print ?\(|@\w+[.(]|#include|# "
    r"|//|>>> |self\."
    r"|(?:logger|logging|log|warnings)\.\w+\(|(?:LOG|CHECK|TORCH_CHECK|printf|throw)\b[\w ]{0,20}\("
    r"|[a-zA-Z_][\w.]{0,60}(?:, ?[\w.]{1,40}){0,6} ?[+*-]?= ?\S|(?:-+> ?)?\d{1,5} {2,}[a-z#\"'])"
)
_LOGGED = lazy_regex(
    r"[\[(]?\d{2,4}[-/:]\d\d|\[?[IWEF]\d{3,4} |\[|[A-Z]{4,8}[:\] ]|File \"|Traceback"
    r"|[\w.]{1,120}(?:Error|Exception|Warning)\b"
    r"|[~.]{0,2}[/\\]\S|[A-Za-z]:[\\/]|[\w./\\-]{1,200}[:(]\d|[$@{|+=]|--"
    r"|(?:[\w.-]{1,40}: )?[Ee]rror ?:|Epoch|make(?:\[\d+\])?:"
    r"|Process finished with|Exited with|Program (?:received|terminated with) signal"
)
_PERSON = lazy_regex(
    r"\b(?:I|[Mm]y|me|[Ww]e|[Hh]i|[Hh]ello|[Tt]hanks?|[Aa]nyone|[Hh]ow (?:to|can|do)|i(?= (?:am|get"
    r"|got|have|use|tr|run|want)))\b(?![/:=.]\S| tensorflow/)"
)
_SMALL_WORDS = frozenset(
    [
        "a",
        "after",
        "an",
        "and",
        "any",
        "are",
        "as",
        "at",
        "be",
        "but",
        "by",
        "can",
        "do",
        "does",
        "for",
        "from",
        "get",
        "got",
        "has",
        "have",
        "how",
        "i",
        "if",
        "in",
        "is",
        "it",
        "me",
        "my",
        "no",
        "not",
        "of",
        "on",
        "or",
        "so",
        "that",
        "the",
        "then",
        "there",
        "this",
        "to",
        "using",
        "was",
        "we",
        "what",
        "when",
        "which",
        "while",
        "why",
        "with",
        "you",
    ]
)
_CHINESE = lazy_regex(r"[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af\u0400-\u04ff]")


def zone_of(text: str, indent: int, fenced: bool) -> Zone:
    """Judged by the line itself. A fence is only a hint, since many are missing or never closed."""
    text = text[:400]
    if not fenced and _TEMPLATE.match(text):
        return "template"
    if _CODE.match(text):
        return "code"
    if _LOGGED.match(text):
        return "output"
    if not text.isascii() and len(_CHINESE.findall(text)) > (len(text) / 2 if fenced else 3):
        return "prose"
    words = text.lower().split()
    small = sum(map(_SMALL_WORDS.__contains__, words))
    if fenced or indent > 3:
        return "prose" if small > 2 and _PERSON.search(text) else "output"
    if small >= max(1, len(words) / 8) or _PERSON.search(text):
        return "prose"
    return (
        "prose"
        if len(words) > 2 and text.rstrip(".?!:").replace(" ", "").replace(",", "").isalpha()
        else "output"
    )
