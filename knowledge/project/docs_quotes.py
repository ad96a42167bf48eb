"""Whether a passage of documentation quotes an error's message."""

import re
from dataclasses import dataclass
from functools import cached_property

from classifier.logs.types import LoggedError

_MAX_WORDS = 60
_MAX_PLACES = 20

# Numbers are left out: sizes, ranks and line numbers differ from run to run.
_WORD = re.compile(r"(?<![a-z\d_])[a-z_][a-z\d_]*+|[\u4e00-\u9fff]")
_TYPE = re.compile(r"(?<![\w.])[\w.]{0,80}?(\w{0,60}(?:Error|Exception|Interrupt))(?::|$) *")
_FOLDERS = re.compile(r"(?<![^\s'\"(\[=])(?:[A-Za-z]:)?[\w.~-]*+(?:[/\\]++[\w.~@+-]++(?=[/\\]))++[/\\]++")
_LOG_PREFIX = re.compile(r"^(?:\[[^\]]{0,120}\]:? *|[EFW]\d{4} [^\]]{0,120}\] *)+")
_SENTENCE_END = re.compile(r"(?<=[a-z)'\"`\]]{2})[.!] +(?=[A-Z(])")
# Messages that many unrelated errors share, but for the name in them.
_NAMED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"no module named ['\"]?([\w.]+)",
        r"has no attribute ['\"]?(\w+)",
        r"cannot import name ['\"]?(\w+)",
        r"(?:unexpected keyword|multiple values for|required positional) arguments?:? ['\"](\w+)",
        r"name ['\"](\w+)['\"] is not defined",
        r"local variable ['\"](\w+)",
        r"KeyError: ['\"]([\w./-]+)['\"]",
        r"(?<![\w+-])(lib[\w+-]+)\.so[\d.]*: cannot open shared",
        r"no such file or directory: b?['\"]([^'\"]+)",
        r"unrecognized arguments: -*([\w-]+)",
        r"not implemented for (?:type )?['\"]?(\w+)",
    )
]
# What English and error messages are made of. A project's few pages cannot tell that these are common.
COMMON = frozenset(
    """a an the and or but if of to in on at by for from with as is are was were be been being it its this that
    these those not no t s can cannot could do does did don doesn has have had will would should must may you
    your i my we our please when while what why how which than then there so only all any one some more into
    out up use using used get got getting set see try run running make sure need needs error errors exception
    failed fail fails failure warning object type value values file files line name named module attribute
    argument arguments expected found given call called function check true false none py python self str int
    list dict tuple invalid unable during after before instead because following occurred like such new
    model models data train training input torch tensor""".split()  # noqa: SIM905
)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


@dataclass(frozen=True)
class Message:
    """An error's message, as it is looked for."""

    # Of its first sentences, without the exception's type and without folders.
    words: tuple[str, ...]
    # How many of the words make the first sentence.
    lead: int
    # Such as "keyerror", or "".
    type: str
    # The module, attribute or key that tells this error from others of its wording, as words.
    subject: tuple[str, ...]
    functions: frozenset[str]

    @cached_property
    def telling(self) -> frozenset[str]:
        return frozenset((*self.words, self.type)) - COMMON - {""}


def message_of(error: LoggedError) -> Message:
    text = _FOLDERS.sub("", _LOG_PREFIX.sub("", error.message[:600]))
    typed = _TYPE.search(text[:200])
    rest = text[typed.end() :] if typed else text
    named = next((found[1] for pattern in _NAMED if (found := pattern.search(text))), "")
    words = words_of(rest)[:_MAX_WORDS]
    lead = len(words_of(_SENTENCE_END.split(rest, maxsplit=1)[0]))
    return Message(
        tuple(words),
        min(lead, len(words)),
        typed[1].lower() if typed else "",
        tuple(words_of(named)),
        frozenset(frame.function for frame in error.frames[-3:]),
    )


def quote_strength(message: Message, text: str, spaced: str) -> float:
    """From 0, for no quote, to 1. `spaced` is the words of `text`, each with a space on both sides."""
    words = message.words
    if message.subject:
        return _named_strength(message, spaced)
    if len(words) < 3:
        whole = (message.type, *words) if message.type else words
        is_known_type = len(whole) == 1 and len(message.type) > 16
        return 0.6 if (len(whole) > 1 or is_known_type) and _holds(spaced, whole) else 0
    covered = {i + k for i in range(len(words) - 2) if _holds(spaced, words[i : i + 3]) for k in range(3)}
    if not covered:
        return 0
    lead = [i for i in range(message.lead) if words[i] not in COMMON]
    share = sum(i in covered for i in lead) / len(lead) if lead else float(_holds(spaced, words))
    start, end = _longest_run(words, spaced)
    telling = len(set(words[start:end]) - COMMON)
    if _shows_another_traceback(message, text) and len(message.telling) < 5:
        return 0
    if share == 1 and start < message.lead and (end - start >= min(4, message.lead)):
        return 0.8 + 0.2 * len(covered) / len(words)
    if share >= 0.7 and end - start >= 5 and telling >= 3 and start < message.lead:
        return 0.8 * share
    return 0.6 if _is_whole_quote(words[start:end], text) and start < message.lead else 0


def _named_strength(message: Message, spaced: str) -> float:
    """The name must stand in the quote, with the words before it."""
    words, subject = (message.type, *message.words), message.subject
    at = max((i for i in range(len(words)) if words[i : i + len(subject)] == subject), default=-1)
    if at < 0:
        return 0
    end = at + len(subject)
    if "attribute" in words[:at] and at >= 5:
        # 'NoneType' object has no attribute 'shape' is not 'list' object has no attribute 'shape'.
        return float(_holds(spaced, words[at - 5 + (words[at - 4] != "object") : end]))
    return float(
        _holds(spaced, words[max(0, at - 2) : end] if at > 1 or len(words) < 4 else words[at : end + 3])
    )


def _is_whole_quote(run: tuple[str, ...], text: str) -> bool:
    """Whether the passage sets off this part of the message as a quote, and goes on with no other words."""
    if len(run) < 3 or len(set(run) - COMMON) < 2:
        return False
    for quote in re.findall(
        r"[`\"“]([^`\"“”\n]{10,300})(?=[`\"”])|^#+ (.{10,300})|(?:Error: )(.{10,300})", text, re.M
    ):
        quoted = [word for word in words_of("".join(quote)) if not word.endswith(("error", "exception"))]
        if quoted == [word for word in run if not word.endswith(("error", "exception"))]:
            return True
    return False


def _shows_another_traceback(message: Message, text: str) -> bool:
    """A short message such as "list index out of range" is the same error only in the same place."""
    shown = set(re.findall(r'", line \d+, in (\w+)', text))
    return bool(shown and message.functions and not shown & message.functions)


def _longest_run(words: tuple[str, ...], spaced: str) -> tuple[int, int]:
    best = (0, 0)
    for start in range(len(words)):
        end = start + best[1] - best[0] + 1
        while end <= len(words) and _holds(spaced, words[start:end]):
            best = (start, end)
            end += 1
    return best


def _holds(spaced: str, words: tuple[str, ...]) -> bool:
    return f" {' '.join(words).strip()} " in spaced
