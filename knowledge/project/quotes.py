"""Whether a passage, of documentation or of a change, quotes an error's message."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from classifier.logs.types import LoggedError

MAX_SECTION = 12_000
_MAX_WORDS = 60
_MAX_QUOTES = 40
_OPENING_WORDS = 10

# Numbers are left out: sizes, ranks and line numbers differ from run to run.
_WORD = re.compile(r"(?<![a-z\d_])[a-z_][a-z\d_]*+|[\u4e00-\u9fff]")
_TYPE = re.compile(r"(?<![\w.])[\w.]{0,80}?(\w{0,60}(?:Error|Exception|Interrupt))(?::|$) *")
# A type of any name, such as `zipfile.BadZipFile`.
_DOTTED_TYPE = re.compile(r"(?:\w++\.)++([A-Z][a-z]++[A-Z]\w*+): *")
_BLANK = re.compile(r"\.\.\.|…|<[^<>]{1,40}>|\{[^{}]{0,40}\}|\b(?:[Xx]{3,}|XYZ|_{2,})\b")
# What Python and the system say of countless unrelated faults.
_COMMONPLACE = re.compile(
    r"connection (?:refused|reset|aborted)|broken pipe|permission denied|access is denied|timed out"
    r"|cannot find the (?:file|path)|index (?:\w+ )?out of range|division by zero|values to unpack"
    r"|object is not (?:iterable|subscriptable|callable)|unsupported operand|invalid literal|invalid syntax"
    r"|non-zero exit|not supported between instances",
    re.IGNORECASE,
)
_FOLDERS = re.compile(r"(?<![^\s'\"(\[=])(?:[A-Za-z]:)?[\w.~-]*+(?:[/\\]++[\w.~@+-]++(?=[/\\]))++[/\\]++")
_URL = re.compile(r"https?://\S+")
_LOG_PREFIX = re.compile(r"^\**(?:\[[^\]]{0,120}\]:? *|[EFW]\d{4} [^\]]{0,120}\] *)+")
_SENTENCE_END = re.compile(r"(?<=[a-z)'\"`\]]{2})[.!] +(?=[A-Z(])")
_QUOTE = re.compile(r'`([^`\n]{1,300}+)`|["“]([^"“”\n]{1,300}+)["”]|((?:Error|Exception): [^`"\n]{10,300}+)')
# What tells a quoted message from a quoted name or command.
_COMPLAINT = re.compile(
    r"\b(?:no|not|cannot|\w+n't|unable|invalid|illegal|undefined|unknown|unsupported|unexpected|expected|fail\w*"
    r"|missing|mismatch|too|already|must|out of|exceed\w*|denied|refused|triggered|killed|timed out|error)\b",
    re.IGNORECASE,
)
_CUES = frozenset(
    {"named", "attribute", "argument", "arguments", "variable", "keyerror", "directory", "for", "type"}
)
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
        r"(?<![\w+-])([\w+-]++)\.so[\d.]*: cannot open shared",
        r"no such file or directory: b?['\"]([^'\"]+)",
        r"unrecognized arguments: -*([\w-]+)",
        r"not implemented for (?:type )?['\"]?(\w+)",
    )
]
# What English and error messages are made of. A project's few pages cannot tell that these are common.
COMMON = frozenset(
    """a an the and or but if of to in on at by for from with as is are
    was were be been being it its this that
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
    is_commonplace: bool

    @property
    def first_sentence(self) -> tuple[str, ...]:
        return self.words[: self.lead]

    @cached_property
    def telling(self) -> frozenset[str]:
        return frozenset((*self.words, self.type)) - COMMON - {""}

    @cached_property
    def spaced(self) -> str:
        """The first sentence."""
        return _spaced(self.first_sentence)

    def holds(self, quote: str) -> bool:
        """Whether the first sentence holds the spaced words. Into a long quote, it may have gained a word."""
        return quote in self.spaced or (quote.count(" ") > 6 and any(quote in s for s in self._shortened))

    @cached_property
    def _shortened(self) -> list[str]:
        words = self.first_sentence
        return [_spaced(words[:at] + words[at + 1 :]) for at, word in enumerate(words) if word != "not"]


def message_of(error: LoggedError) -> Message:
    text = _FOLDERS.sub("", _LOG_PREFIX.sub("", _URL.sub("", error.message[:600])))
    typed = _DOTTED_TYPE.match(text) or _TYPE.search(text[:200])
    rest = text[typed.end() :] if typed else text
    named = next((found[1] for pattern in _NAMED if (found := pattern.search(text))), "")
    words = words_of(rest)[:_MAX_WORDS]
    lead = len(words_of(_SENTENCE_END.split(rest, maxsplit=1)[0]))
    # A message's next line starts a new sentence, though the first has no full stop.
    first_line, _, next_lines = error.text.partition("\n")
    if next_lines[:1].isupper() and len(ending := words_of(first_line)[-3:]) == 3:
        lead = next((end for end in range(4, lead) if words[end - 3 : end] == ending), lead)
    return Message(
        tuple(words),
        min(lead, len(words)),
        typed[1].lower() if typed else "",
        tuple(words_of(named)),
        frozenset(frame.function for frame in error.frames[-3:]),
        not named and bool(_COMMONPLACE.search(text)),
    )


class Quoter:
    """A passage, ready to be held against messages."""

    def __init__(self, text: str, heading: str = "") -> None:
        self._heading = heading
        self._text = text[:MAX_SECTION].replace("\\_", "_")

    @cached_property
    def spaced(self) -> str:
        return _spaced(words_of(self._text))

    def strength(self, message: Message) -> float:
        """From 0, when the passage does not quote the message, to 1."""
        if message.subject:
            return self._strength_of_named(message)
        if message.spaced.endswith(" no such file or directory ") and message.lead <= 6:
            return 0
        if _shows_another_traceback(message, self._text):
            return 0
        return self._strength_of_whole(message) or self._strength_of_part(message)

    def quotes_opening(self, message: Message) -> bool:
        """Whether most of the message's first words stand there in a row, as a title would cut it short."""
        opening = message.words[:_OPENING_WORDS]
        return len(_longest_run(opening, self.spaced)) >= max(3, round(0.7 * len(opening)))

    def _strength_of_named(self, message: Message) -> float:
        """The passage has the same name in the same words, or leaves a blank for it: "cannot open xxx.so"."""
        if _spaced(_naming_words(message)) in self.spaced:
            # The module `a` is not the module `a.b`.
            whole = r"\W++".join(message.subject) + r"(?!\w|\.(?!so\b)[a-z_])"
            return float("module" not in message.words or bool(re.search(whole, self._text, re.IGNORECASE)))
        return 0.6 * any(len(quote) > 1 and all(map(message.holds, quote)) for quote in self._quotes)

    def _strength_of_whole(self, message: Message) -> float:
        """The message's first sentence stands there, or nearly all of it."""
        words, spaced = message.words, self.spaced
        if message.lead < 4:
            # "division by zero" is also plain English, so it counts only after its type.
            whole = (message.type, *words[: message.lead])
            return 0.8 * bool(message.type and message.lead and _spaced(whole) in spaced)
        lead = words[: message.lead]
        if _spaced(lead) in spaced:
            return float(len(set(lead) - COMMON) > 1 or bool(message.type))
        covered = {
            i + k for i in range(len(lead) - 2) if _spaced(lead[i : i + 3]) in spaced for k in range(3)
        }
        telling = [i for i, word in enumerate(lead) if word not in COMMON]
        share = sum(i in covered for i in telling) / max(len(telling), 1)
        if share < 0.75:
            return 0
        run = _longest_run(lead, spaced)
        return 0.8 * share if len(run) >= 5 and len(set(run) - COMMON) >= 3 else 0

    def _strength_of_part(self, message: Message) -> float:
        """The passage sets off a part of the message as a quote: "invalid device function"."""
        return 0.7 * any(all(map(message.holds, quote)) for quote in self._quotes)

    @cached_property
    def _quotes(self) -> list[list[str]]:
        """Each in the pieces that blanks such as "..." and "<name>" leave of it."""
        quotes = []
        for text in [self._heading, *("".join(found) for found in _QUOTE.findall(self._text)[:_MAX_QUOTES])]:
            typed = _TYPE.search(text)
            pieces = [words_of(piece) for piece in _BLANK.split(text[typed.end() :] if typed else text)]
            if pieces[-1][-1:] == ["error"]:
                pieces[-1].pop()
            words = [word for piece in pieces for word in piece]
            is_message = typed or _COMPLAINT.search(text)
            size = len(words), len(set(words) - COMMON)
            least = [(2, 2), (3, 1)] if text.strip(" .") in self._heading else [(3, 2)]
            if is_message and any(size[0] >= length and size[1] >= telling for length, telling in least):
                quotes.append([_spaced(piece) for piece in pieces if piece])
        return quotes


def _naming_words(message: Message) -> tuple[str, ...]:
    """The subject with the words that make it an error: "module named apex"."""
    words, subject = (message.type, *message.words), message.subject
    at = next(
        (
            i
            for i in range(1, len(words))
            if words[i : i + len(subject)] == subject and _is_after_cue(words, i)
        ),
        0,
    )
    if not at:
        at = next((i for i in range(len(words)) if words[i : i + len(subject)] == subject), 0)
        return words[at : at + len(subject) + 3] if at else words
    # 'NoneType' object has no attribute 'shape' is not 'list' object has no attribute 'shape'.
    before = 4 + (words[at - 4] == "object") if words[at - 1] == "attribute" and at > 4 else 2
    return words[max(0, at - before) : at + len(subject)]


def _is_after_cue(words: tuple[str, ...], at: int) -> bool:
    return words[at - 1] in _CUES or words[at - 2 : at] == ("import", "name")


def _shows_another_traceback(message: Message, text: str) -> bool:
    """A short message such as "bad header" is the same error only in the same place."""
    shown = set(re.findall(r'", line \w+, in (\w+)', text))
    needs_place = len(message.telling) < 5 and message.functions
    return bool(shown and needs_place and not shown & message.functions)


def _longest_run(words: tuple[str, ...], spaced: str) -> tuple[str, ...]:
    best: tuple[str, ...] = ()
    for start in range(len(words)):
        while (
            start + len(best) < len(words) and _spaced(run := words[start : start + len(best) + 1]) in spaced
        ):
            best = run
    return best


def _spaced(words: Iterable[str]) -> str:
    """With a space on both sides of each word, so that `in` finds whole words only."""
    return f" {' '.join(words).strip()} "
