"""Whether a passage of documentation rewords an error's message, or names its key identifier."""

import builtins
import re
from dataclasses import dataclass
from functools import cached_property

from knowledge.project.docs.sections import Passage
from knowledge.project.quotes import MAX_SECTION, Message, stems_of, words_of

_MAX_STATEMENTS = 80
_MAX_STATEMENT = 300

_BREAK = re.compile(r"\A#.*|(?<=[^.][.!?])\**\s+|。|\n\s*\n|\n *(?:[-*] |\d+\. |```\w*)|\|")
_COMPLAINT = re.compile(
    r"error|exception|\b(?:fail|crash|complain|missing|can(?:no|')t|unable|not found|says)", re.IGNORECASE
)
_VERBATIM = re.compile(r"(?:Error|Exception|Check failed): +\S")
# Types that many unrelated errors share.
_BROAD_TYPES = frozenset(name.lower() for name in dir(builtins)) | frozenset(
    """error calledprocesserror childfailederror processexitedexception processraisedexception raytaskerror
    distbackenderror acceleratorerror invalidargumenterror internalerror unknownerror notfounderror
    failedpreconditionerror unimplementederror httperror urlerror validationerror configurationerror
    misconfigurationexception instantiationexception xlaruntimeerror fatalerror""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class _Statement:
    """A heading, a sentence or a table's cell."""

    text: str
    words: frozenset[str]
    stems: frozenset[str]
    is_heading: bool
    complains: bool
    # It quotes a message, so a word that differs makes it another error.
    is_verbatim: bool


class Mentioner:
    """A passage's statements about trouble, ready to be held against messages."""

    def __init__(self, passage: Passage) -> None:
        self._passage = passage

    def strength(self, message: Message) -> float:
        """From 0, when the passage does not speak of the message, to 0.7: a quote is worth more."""
        if message.is_commonplace:
            return 0
        found = (s for s in self._statements if self._names(s, message) or self._rewords(s, message))
        return next((0.7 if statement.is_heading else 0.6 for statement in found), 0)

    def _names(self, statement: _Statement, message: Message) -> bool:
        if message.codes & statement.words:
            return True
        if statement.is_verbatim:
            return False
        if message.subject:
            return _names_subject(statement, message)
        if self._passage.is_help and message.type in statement.words and message.type not in _BROAD_TYPES:
            return True
        # "I get an error about `pad_token_id`", and not "An error when I resume with `pad_token_id`".
        has_name = any("_" in word.strip("_") for word in statement.words & set(message.first_sentence))
        return statement.is_heading and statement.complains and has_name and statement.stems <= message.stems

    def _rewords(self, statement: _Statement, message: Message) -> bool:
        shared = len(statement.stems & message.stems)
        # A long sentence holds a few of the message's words by chance.
        least = 3 if self._passage.is_help or statement.is_heading else 4
        if message.subject or shared < least or shared < 0.4 * len(statement.stems):
            return False
        if shared == len(message.stems):
            return True
        if statement.is_heading and statement.complains and shared == len(statement.stems):
            return True
        return not statement.is_verbatim and shared >= max(
            0.75 * len(message.stems), len(statement.stems) / 2
        )

    @cached_property
    def _statements(self) -> list[_Statement]:
        heading = self._passage.section.heading
        parts = _BREAK.split(self._passage.text[:MAX_SECTION].replace("\\_", "_"))
        statements = []
        for number, text in enumerate([heading, *(part for part in parts if part.strip())]):
            complains = bool(_COMPLAINT.search(text))
            if len(text) <= _MAX_STATEMENT and (complains or self._passage.is_help):
                words, is_verbatim = words_of(text), bool(_VERBATIM.search(text))
                statements.append(
                    _Statement(text, frozenset(words), stems_of(words), not number, complains, is_verbatim)
                )
        return statements[:_MAX_STATEMENTS]


def _names_subject(statement: _Statement, message: Message) -> bool:
    """ "A KeyError for `mask_path`", or "libGL is missing"."""
    if not statement.words.issuperset(message.subject):
        return False
    name = r"\W+".join(message.subject)
    if re.search(rf"\b{name}\.so\b", statement.text, re.IGNORECASE):
        return statement.complains
    is_set_off = "_" in name or re.search(rf"[`'\"]{name}[`'\"]", statement.text, re.IGNORECASE)
    return bool(is_set_off) and message.type in statement.words
