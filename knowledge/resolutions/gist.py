"""The part of a comment that states the fix, and the thread that it points to."""

import re
from textwrap import dedent

from knowledge.code_spans import marked_as_code, outside_code, shortened
from knowledge.resolutions.conversation import Turn, topic_words
from knowledge.resolutions.cues import cues_of
from knowledge.resolutions.sentences import Sentence
from knowledge.threads import Thread

MAX_CHARACTERS = 1200
_MAX_PROSE, _MAX_CODE, _MAX_LINE = 500, 700, 160
# A longer text gives the fix itself, whatever thread it names.
_MAX_POINTER = 400
# So many words tell something, also in a language that has no cues.
_TELLING_WORDS = 8

_WORTH = {
    "own fix": 2.5,
    "solved by": 1,
    "advice": 2,
    "shipped": 2.5,
    "change": 1.5,
    "cause": 2,
    "pointer": 1,
    "success": 0.5,
    "thanks": -1,
    "same": -1,
    "question": -1,
    "doubt": -1,
    "promise": -1,
    "failure": -1,
    "closing": -1.5,
    "request": -2.5,
}
_DETAIL = re.compile(r"[`=#]|\w_\w|--\w|\d\.\d|https?://|\.py\b")
_ASIDE = re.compile(
    r"let (?:me|us) know|keep posting|\bhope|feel free|please confirm|sorry|\bbtw\b|by the way"
    r"|another (?:error|issue|problem)",
    re.I,
)
_GREETING = re.compile(
    # Not a decorator, nor the start of `ok=True`.
    r"(?!@(?:staticmethod|classmethod|property|dataclass|autocast|jit|njit)\b)"
    r"^(?:(?:(?:@[\w-]{1,39}+|(?:hi|hello|hey|ok|okay)\b)(?![.=(-][a-z_(]|[=(])|[你您]好)[\s,，.。!！:]{0,4}){1,6}",
    re.IGNORECASE,
)
# **This**, and not 2**20, **kwargs or data/**/train.
_BOLD = re.compile(r"(?<![\w*/)\]])\*\*(?![\s/*\d])([^*]{1,400}?)(?<![\s/])\*\*(?![\w*/(])", re.ASCII)
_UNFINISHED = re.compile(r"(?:[:：]|\b(?:to|with|by|from|this|following|below)|[为成])$")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\((https?://[^()\s]{1,500})\)")
_MEANS = re.compile(r"\bby [a-z]{2,20}ing\b")
# An address, a person, or advice that stands elsewhere, as in "by using your clue".
_ELSEWHERE = re.compile(
    r"https?://\S+|[@#][\w-]+"
    r"|(?:\bby )?\b(?:us|follow|appl|tr)[a-z]{0,5} (?:your?|his|her|their|th(?:is|at)) "
    r"(?:clue|hint|tip|idea|code|fix|way|link|advice|answer|method|solution|suggestion)s?\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?<![\w&/`])#([1-9]\d{0,8})\b", re.ASCII)


def gist(turn: Turn) -> str:
    """At most `MAX_CHARACTERS` of the comment's own words, in its order and lines. Code is verbatim.

    Courtesy and asides are left out. A long comment keeps its best sentence, and the best of those near it.
    """
    sentences = turn.writing.sentences
    texts = [_plain(sentence) for sentence in sentences]
    worth = {n: _worth(sentences[n], cues) for n, cues in enumerate(turn.sentence_cues) if texts[n]}
    if not worth:
        return ""
    # People state the fix first and digress later.
    best = max(worth, key=lambda n: worth[n] - 0.15 * n)
    kept: set[int] = set()
    for n in sorted(worth, key=lambda n: (n != best, 0.5 * abs(n - best) - worth[n])):
        # "Do this:" says nothing without what follows.
        more = kept | {n, n + 1} if n + 1 in worth and _UNFINISHED.search(texts[n]) else kept | {n}
        fits = (
            sum(len(sentences[i].text) for i in more) <= _MAX_PROSE
            and sum(len(texts[i]) + 1 for i in more) <= MAX_CHARACTERS
        )
        is_near = worth[n] >= 1 or (worth[n] >= 0 and not kept.isdisjoint((n - 1, n + 1)))
        if n == best or (fits and is_near):
            kept = more
    quote = ""
    for n in sorted(kept):
        # A block of code has its lines to itself.
        is_apart = sentences[n].starts_line or quote.endswith("```")
        quote += ("\n" if is_apart else " ") + texts[n]
    return shortened(quote.strip(), MAX_CHARACTERS)


def says_something(text: str) -> bool:
    """Not so "I fixed it by your clue" or a bare "see #226", which leave the next reader none the wiser."""
    words = _ELSEWHERE.sub("", text)
    cues = cues_of(words)
    tells = bool(cues & {"advice", "change", "cause"} or _MEANS.search(words)) and "credit" not in cues
    return tells or bool(_DETAIL.search(words)) or len(topic_words(words)) >= _TELLING_WORDS


def pointed_to(text: str, thread: Thread) -> int | None:
    """The first other thread of the same repository that `text` names, as #226 or by its address."""
    if len(text) > _MAX_POINTER:
        return None
    address = re.compile(rf"/{re.escape(thread.repo)}/(?:issues|pull)/([1-9]\d{{0,8}})\b", re.IGNORECASE)
    found = sorted([*_NUMBER.finditer(text), *address.finditer(text)], key=re.Match.start)
    return next((int(match[1]) for match in found if int(match[1]) != thread.number), None)


def _worth(sentence: Sentence, cues: frozenset[str]) -> float:
    worth = sum(_WORTH.get(cue, 0) for cue in cues) - 2 * bool(_ASIDE.search(sentence.text))
    return worth + bool(_DETAIL.search(sentence.text)) + 1.5 * bool(sentence.code)


def _plain(sentence: Sentence) -> str:
    text = outside_code(_plain_words, sentence.text)
    lines = [line.rstrip() for line in dedent(sentence.code).split("\n") if line.strip()]
    if sum(len(line) + 1 for line in lines) > _MAX_CODE:
        # Of a long block, the line that the sentence speaks of; the rest is left to the link.
        topic = topic_words(text)
        line = max(lines, key=lambda line: len(topic & topic_words(line))).strip()
        shown = line if len(line) <= _MAX_LINE else line[:_MAX_LINE].rsplit(" ", 1)[0]
        return f"{text} {marked_as_code(shown)} …".lstrip()
    if len(lines) > 1:
        return "\n".join([text, marked_as_code("\n".join(lines))]).lstrip()
    return f"{text} {marked_as_code(lines[0].strip())}".lstrip() if lines else text


def _plain_words(text: str) -> str:
    return " ".join(_BOLD.sub(r"\1", _LINK.sub(_link_text, _GREETING.sub("", text))).split())


def _link_text(link: re.Match[str]) -> str:
    return link[2] if link[1].startswith("http") else f"{link[1]} ({link[2]})"
