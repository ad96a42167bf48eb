"""Lines that stand next to an error and are none, whatever words of trouble they have."""

from classifier.lazy_regex import lazy_regex
from classifier.logs.lines import Line
from classifier.logs.progress_lines import is_progress_bar
from classifier.logs.signs import Reading

_VAGUE = ("failure", "logged-error", "exception-name")
# "I get the following error:", "Error message:", "报错如下："
_LEAD_IN = lazy_regex(
    r"(?:\b(?:i|we|my|me|here|this|these|below|following|follows|full|got|gets?|getting)\b.*"
    r"|\b(?:error|exception|output|log|traceback|fails?|failed|crashes)s?"
    r"(?: (?:message|log|output|info|text|report|is|was|with))* ?"
    r"|(?:如下|报错|错误).{0,4})[:：]$"
    r"|\b(?:following|below) (?:error|exception|message)s?(?: message)?\.?$|\b(?:as follows|is below)\.?$"
)
_SENTENCE_END = lazy_regex(r"[a-z][.!?] [A-Z]|[。`]")


def is_context(line: Line, reading: Reading, message: str) -> bool:
    """Whether it is a progress bar, or a sentence that only leads up to the error."""
    if reading.sign.name not in _VAGUE:
        return False
    if is_progress_bar(line.text):
        return True
    text = message.rstrip("*` ")
    # An earlier sentence may say what went wrong.
    return bool(_LEAD_IN.search(text[-300:].lower())) and not _SENTENCE_END.search(text, reading.start)
