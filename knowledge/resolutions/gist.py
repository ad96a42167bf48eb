"""The sentence or two of a comment that state the fix, and the thread that they point to."""

import re
from textwrap import dedent

from knowledge.code_spans import marked_as_code, outside_code, shortened
from knowledge.resolutions.conversation import Turn, topic_words
from knowledge.resolutions.sentences import Sentence
from knowledge.threads import Thread

MAX_CHARACTERS = 400
_MAX_CODE = 160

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
_NUMBER = re.compile(r"(?<![\w&/`])#([1-9]\d{0,8})\b", re.ASCII)


def gist(turn: Turn) -> str:
    """Plain text of at most `MAX_CHARACTERS`, in the comment's own words and order. Code is verbatim."""
    sentences = turn.writing.sentences
    texts = [_plain(sentence) for sentence in sentences]
    worth = [
        # People state the fix first and digress later.
        _worth(sentence, cues) - 0.15 * place if text else -100
        for place, (sentence, cues, text) in enumerate(zip(sentences, turn.sentence_cues, texts, strict=True))
    ]
    best = max(range(len(texts)), key=worth.__getitem__)
    kept = [best]
    # "I solved it." and "Do this:" say nothing without what follows.
    if best + 1 < len(texts) and not sentences[best].code:
        if _UNFINISHED.search(texts[best]):
            worth[best + 1] += 10
        elif not _DETAIL.search(texts[best]):
            worth[best + 1] += 1
    others = [i for i in range(len(texts)) if i != best and len(texts[i]) + len(texts[best]) < MAX_CHARACTERS]
    if others and worth[second := max(others, key=worth.__getitem__)] >= 1:
        kept.append(second)
        if kept[-1] + 1 in others and _UNFINISHED.search(texts[second]):
            kept.append(second + 1)
    # A block of code has its lines to itself.
    pieces = (texts[index] + ("\n" if "\n" in texts[index] else " ") for index in sorted(kept))
    return shortened("".join(pieces).rstrip(), MAX_CHARACTERS)


def pointed_to(text: str, thread: Thread) -> int | None:
    """The first other thread of the same repository that `text` names, as #226 or by its address."""
    address = re.compile(rf"/{re.escape(thread.repo)}/(?:issues|pull)/([1-9]\d{{0,8}})\b", re.IGNORECASE)
    found = sorted([*_NUMBER.finditer(text), *address.finditer(text)], key=re.Match.start)
    return next((int(match[1]) for match in found if int(match[1]) != thread.number), None)


def _worth(sentence: Sentence, cues: frozenset[str]) -> float:
    worth = sum(_WORTH.get(cue, 0) for cue in cues) - 2 * bool(_ASIDE.search(sentence.text))
    return worth + bool(_DETAIL.search(sentence.text)) + 1.5 * bool(sentence.code)


def _plain(sentence: Sentence) -> str:
    text = outside_code(_plain_words, sentence.text)
    lines = [line.rstrip() for line in dedent(sentence.code).split("\n") if line.strip()]
    if sum(len(line.strip()) + 1 for line in lines) > _MAX_CODE:
        # Of a long block, the line that the sentence speaks of; the rest is left to the link.
        topic = topic_words(text)
        line = max(lines, key=lambda line: len(topic & topic_words(line))).strip()
        shown = line if len(line) <= _MAX_CODE else line[:_MAX_CODE].rsplit(" ", 1)[0]
        return f"{text} {marked_as_code(shown)} …".lstrip()
    if len(lines) > 1:
        return "\n".join([text, marked_as_code("\n".join(lines))]).lstrip()
    return f"{text} {marked_as_code(lines[0].strip())}".lstrip() if lines else text


def _plain_words(text: str) -> str:
    return " ".join(_BOLD.sub(r"\1", _LINK.sub(_link_text, _GREETING.sub("", text))).split())


def _link_text(link: re.Match[str]) -> str:
    return link[2] if link[1].startswith("http") else f"{link[1]} ({link[2]})"
